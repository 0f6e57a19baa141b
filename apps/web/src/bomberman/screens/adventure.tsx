import { ADVENTURE, WORLDS } from '@games/bomberman-core/match';
import type { VNode } from 'preact';
import { Button } from '../../shell/ui/index.ts';
import { Sprite } from '../art/index.ts';
import { stageName } from '../play/adventure.ts';
import { goTo } from '../routes.ts';
import { adventureRecords, TEAMS, type Team } from '../saves/records.ts';
import { words } from '../words/index.ts';
import { introductionOf } from './introductions.ts';
import { CoopSeats, type LevelsProps } from './levels.tsx';
import { BackButton, Panel } from './panel.tsx';

const PATHS = { solo: 'adventure', coop: 'adventure/coop' } as const satisfies Record<Team, string>;

/** A row of levels for each world. Each shows the item, tile or boss that it brings in. */
export function AdventureMenu({ team, onStart, onBack }: LevelsProps): VNode {
  const t = words.value;
  const { cleared } = adventureRecords.value[team];
  const isComplete = cleared >= ADVENTURE.length;
  const suggested = isComplete ? 1 : cleared + 1;
  const levels = ADVENTURE.map((place, index) => ({ ...place, level: index + 1 }));

  const levelButton = ({ level, introduces }: (typeof levels)[number]): VNode => {
    const { sprite, name } = introductionOf(introduces);
    return (
      <Button
        key={level}
        label={`${t.level(stageName(level))}: ${name}`}
        disabled={level > cleared + 1}
        data-default={level === suggested || undefined}
        onClick={() => onStart(level)}
      >
        <Sprite name={sprite} size={48} />
        {stageName(level)}
      </Button>
    );
  };

  return (
    <Panel title={t.start.adventure} kind="wide" onBack={onBack}>
      <div class="bomb-switch">
        {TEAMS.map((one) => (
          <Button
            key={one}
            pressed={one === team}
            onClick={() => goTo(PATHS[one], { replace: true })}
          >
            {t.teams[one]}
          </Button>
        ))}
      </div>
      {team === 'coop' && <CoopSeats />}
      <div class="bomb-worlds">
        {WORLDS.map((world) => (
          <section key={world} aria-label={t.worlds[world]}>
            <h3>{t.worlds[world]}</h3>
            <div class="bomb-levels">
              {levels.filter((place) => place.world === world).map(levelButton)}
            </div>
          </section>
        ))}
      </div>
      <div class="bomb-footer">
        <p class="bomb-note">{isComplete ? t.adventure.complete : t.adventure.note}</p>
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}
