import { type BombermanOptions, definition } from '@games/bomberman-core';
import { type BattleOptions, SEATS } from '@games/bomberman-core/match';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { patch } from '../../../shell/storage/store.ts';
import { Button, Select } from '../../../shell/ui/index.ts';
import { battleOptions, seatingOf, seatingProblem, TEAM_COUNT } from '../../play/battle-options.ts';
import { lobby } from '../../saves/settings.ts';
import { words } from '../../words/index.ts';
import { BackButton, Panel } from '../panel.tsx';
import { SeatRow, useDeviceNames } from '../seat-row.tsx';
import { ArenaPicker } from './arena-picker.tsx';
import { BattleRules, TeamButton } from './battle-rules.tsx';
import { CustomRulesMenu } from './custom-rules.tsx';

interface LobbyProps {
  /** From the editor: a map, which has a seat for each of its starts, and its rules. */
  ownMap?: BombermanOptions;
  onStart(options: BattleOptions): void;
  onBack(): void;
}

export function Lobby({ ownMap, onStart, onBack }: LobbyProps): VNode {
  const t = words.value;
  const choices = lobby.value;
  const [isEditingRules, setEditingRules] = useState(false);
  const starts = ownMap && definition.parseOptions({ ...ownMap, mode: 'battle' }).players;
  const options = battleOptions(choices, ownMap && { ...ownMap, players: starts });
  const { seats, teams } = seatingOf(choices);
  const devices = useDeviceNames(options.seats);
  if (isEditingRules) return <CustomRulesMenu onBack={() => setEditingRules(false)} />;

  const needsPad = devices.some((names) => names?.length === 0);
  const problem = seatingProblem(options) ?? (needsPad ? 'needsPad' : undefined);
  const teamButton = (seat: number, team: number): VNode => (
    <TeamButton
      seat={seat}
      team={team}
      disabled={ownMap?.teams !== undefined}
      onClick={() => patch(lobby, { teams: teams.with(seat, (team + 1) % TEAM_COUNT) })}
    />
  );

  return (
    <Panel title={ownMap ? t.lobby.ownMap : t.start.battle} kind="lobby" onBack={onBack}>
      <BattleRules
        choices={choices}
        ownMap={ownMap}
        onChange={(changes) => patch(lobby, changes)}
        onEditRules={() => setEditingRules(true)}
      />
      <ul class="bomb-seats">
        {seats.slice(0, starts).map((who, seat) => (
          <SeatRow key={seat} seat={seat} isEmpty={who === 'empty'} devices={devices[seat]}>
            <Select
              label={t.players[seat] ?? ''}
              value={who}
              options={SEATS.map((value) => ({ value, label: t.seats[value] }))}
              onChange={(chosen) => patch(lobby, { seats: seats.with(seat, chosen) })}
            />
            {options.teams && who !== 'empty' && teamButton(seat, options.teams[seat] ?? 0)}
          </SeatRow>
        ))}
      </ul>
      {!ownMap && (
        <ArenaPicker
          value={choices.arena}
          players={options.seats.length}
          onChange={(arena) => patch(lobby, { arena })}
        />
      )}
      <div class="bomb-footer">
        <p class="bomb-problem" role="alert">
          {problem && t.lobby[problem]}
        </p>
        <Button primary data-default disabled={!!problem} onClick={() => onStart(options)}>
          {t.lobby.fight}
        </Button>
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}
