import { createBomberman } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { patch } from '../../shell/store.ts';
import { Button, Select } from '../../shell/ui/index.ts';
import { type BattleSetup, SEATS, type Seat } from '../play/match.ts';
import { MOST_WINS } from '../saves/schemas.ts';
import { lobby } from '../saves/settings.ts';
import { words } from '../words/index.ts';
import { BackButton, Panel } from './panel.tsx';
import { SeatRow, useDeviceNames } from './seat-row.tsx';

interface LobbyProps {
  /** From the editor. It has a seat for each of its starts. */
  map?: readonly string[];
  onStart(setup: BattleSetup): void;
  onBack(): void;
}

const WIN_COUNTS = Array.from({ length: MOST_WINS }, (_, index) => index + 1);

export function Lobby({ map, onStart, onBack }: LobbyProps): VNode {
  const t = useLive(words);
  const { seats: allSeats, firstTo } = useLive(lobby);
  const starts = useMemo(() => createBomberman({ mode: 'battle', map }).config.players, [map]);
  const seats = allSeats.slice(0, starts);
  const devices = useDeviceNames(seats);

  const tooFew = seats.filter((who) => who !== 'empty').length < 2;
  const needsPad = devices.some((names) => names?.length === 0);
  const problem = (tooFew && t.lobby.tooFew) || (needsPad && t.lobby.needsPad);
  const sit = (seat: number, who: Seat): void =>
    lobby.update((current) => ({ ...current, seats: current.seats.with(seat, who) }));

  return (
    <Panel title={map ? t.lobby.ownMap : t.start.battle} kind="wide" onBack={onBack}>
      <ul class="bomb-seats">
        {seats.map((who, seat) => (
          <SeatRow key={seat} seat={seat} isEmpty={who === 'empty'} devices={devices[seat]}>
            <Select
              label={t.players[seat] ?? ''}
              value={who}
              options={SEATS.map((value) => ({ value, label: t.seats[value] }))}
              onChange={(chosen) => sit(seat, chosen)}
            />
          </SeatRow>
        ))}
      </ul>
      <p class="bomb-problem" role="alert">
        {problem}
      </p>
      <div class="bomb-footer">
        <Select
          label={t.lobby.firstTo}
          value={firstTo}
          options={WIN_COUNTS.map((count) => ({ value: count, label: t.lobby.wins(count) }))}
          onChange={(count) => patch(lobby, { firstTo: count })}
        />
        <Button
          primary
          data-default
          disabled={!!problem}
          onClick={() => onStart({ seats, firstTo, map })}
        >
          {t.lobby.fight}
        </Button>
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}
