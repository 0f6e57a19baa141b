// The controls that a battle's lobby has both on one screen and online.

import type { BombermanOptions } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { Button, Checkbox, Select } from '../../../shell/ui/index.ts';
import { type LobbyChoices, RULE_SETS } from '../../play/battle-options.ts';
import { MOST_WINS } from '../../saves/settings.ts';
import { words } from '../../words/index.ts';
import { TeamBadge } from '../game/badges.tsx';

export type RuleChoices = Pick<LobbyChoices, 'firstTo' | 'inTeams' | 'ruleSet'>;

interface BattleRulesProps {
  choices: RuleChoices;
  /** A drawn map brings its rules, and may bring its teams. */
  ownMap?: Pick<BombermanOptions, 'teams'>;
  onChange(changes: Partial<RuleChoices>): void;
  onEditRules(): void;
}

const WIN_COUNTS = Array.from({ length: MOST_WINS }, (_, index) => index + 1);

export function BattleRules({ choices, ownMap, onChange, onEditRules }: BattleRulesProps): VNode {
  const t = words.value;
  const { firstTo, inTeams = false, ruleSet = 'classic' } = choices;
  return (
    <div class="bomb-lobby-rules">
      {!ownMap?.teams && (
        <Checkbox
          label={t.lobby.teams}
          checked={inTeams}
          onChange={(checked) => onChange({ inTeams: checked })}
        />
      )}
      <Select
        label={t.lobby.firstTo}
        value={firstTo}
        options={WIN_COUNTS.map((count) => ({ value: count, label: t.lobby.wins(count) }))}
        onChange={(count) => onChange({ firstTo: count })}
      />
      {!ownMap && (
        <Select
          label={t.lobby.rules}
          value={ruleSet}
          options={RULE_SETS.map((value) => ({ value, label: t.ruleSets[value].name }))}
          onChange={(chosen) => onChange({ ruleSet: chosen })}
        />
      )}
      {!ownMap && ruleSet === 'custom' ? (
        <Button onClick={onEditRules}>{t.lobby.editRules}</Button>
      ) : (
        <p class="bomb-note">{ownMap ? t.lobby.ownRules : t.ruleSets[ruleSet].about}</p>
      )}
    </div>
  );
}

interface TeamButtonProps {
  seat: number;
  team: number;
  disabled?: boolean;
  onClick(): void;
}

export function TeamButton({ seat, team, ...button }: TeamButtonProps): VNode {
  const t = words.value;
  const label = t.lobby.teamOf(t.players[seat] ?? '', t.teamNames[team] ?? '');
  return (
    <Button class="square" label={label} {...button}>
      <TeamBadge team={team} size={27} />
    </Button>
  );
}
