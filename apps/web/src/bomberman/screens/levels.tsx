import type { VNode } from 'preact';
import { Button } from '../../shell/ui/index.ts';
import { Sprite, worldForLevel } from '../art/index.ts';
import { progress, type Team } from '../saves/records.ts';
import { words } from '../words/index.ts';
import { BackButton, Panel } from './panel.tsx';
import { SeatRow, useDeviceNames } from './seat-row.tsx';

/** Enough to show every world. The list grows by a row whenever its end is reached. */
const FEWEST_SHOWN = 8;
const ROW_LENGTH = 4;

export interface LevelsProps {
  team: Team;
  onStart(level: number): void;
  onBack(): void;
}

export function LevelsMenu({ team, onStart, onBack }: LevelsProps): VNode {
  const t = words.value;
  const reached = progress.value[team].length + 1;
  const shown = Math.max(FEWEST_SHOWN, Math.ceil((reached + 1) / ROW_LENGTH) * ROW_LENGTH);
  const levels = Array.from({ length: shown }, (_, index) => index + 1);

  return (
    <Panel title={team === 'solo' ? t.start.levels : t.start.coop} kind="wide" onBack={onBack}>
      {team === 'coop' && <CoopSeats />}
      <div class="bomb-levels">
        {levels.map((level) => (
          <Button
            key={level}
            disabled={level > reached}
            data-default={level === reached || undefined}
            onClick={() => onStart(level)}
          >
            <Sprite name={worldForLevel(level)} />
            {t.level(level)} <small>{t.worlds[worldForLevel(level)]}</small>
          </Button>
        ))}
      </div>
      <div class="bomb-footer">
        <p class="bomb-note">{t.levels.note}</p>
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}

export function CoopSeats(): VNode {
  const t = words.value;
  return (
    <ul class="bomb-seats">
      {useDeviceNames(['person', 'person']).map((devices, seat) => (
        <SeatRow key={seat} seat={seat} devices={devices}>
          <span>{t.players[seat]}</span>
        </SeatRow>
      ))}
    </ul>
  );
}
