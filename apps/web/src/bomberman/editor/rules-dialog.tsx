// The rules that are saved with a map. Most of the controls are those of the lobby's custom rules.

import { POWER_UPS, type Rules } from '@games/bomberman-core';
import { TICKS_PER_SECOND } from '@games/bomberman-core/match';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formatNumber } from '../../shell/i18n/language.ts';
import { Button, Checkbox, Dialog, Group, Select, Slider } from '../../shell/ui/index.ts';
import type { CustomRules } from '../play/battle-options.ts';
import { RuleControls } from '../screens/lobby/custom-rules.tsx';
import { words as gameWords } from '../words/index.ts';
import type { Draft } from './draft.ts';
import { configOf, teamsOf } from './options.ts';
import { editorStore } from './store.ts';
import { words } from './words.ts';

/** The sliders' ranges, in ticks. A map's text may go beyond them. */
const TIMERS = {
  moveTicks: { min: 6, max: 30 },
  fuseTicks: { min: 30, max: 360, step: 15 },
  flameTicks: { min: 6, max: 120, step: 6 },
  invulnerableTicks: { min: 0, max: 300, step: 15 },
  closeTicks: { min: 3, max: 60, step: 3 },
} satisfies Partial<Record<keyof Rules, object>>;

function toControls(draft: Draft): CustomRules {
  const config = configOf(draft);
  const { friendlyFire = true, solidPlayers = false, sight = 0, ...numbers } = config.rules;
  // Without `items`, the usual ones are equally likely.
  const usual = Object.entries(POWER_UPS)
    .filter(([, { dropsIn }]) => numbers.dropPercent > 0 && dropsIn(config))
    .map(([kind]) => [kind, 1]);
  const items = config.items ?? Object.fromEntries(usual);
  const seconds = Math.round(numbers.suddenDeathTick / TICKS_PER_SECOND);
  return { ...numbers, friendlyFire, solidPlayers, sight, seconds, items };
}

function withChanges(draft: Draft, { items, seconds, ...changes }: Partial<CustomRules>): Draft {
  const rules = { ...draft.rules, ...changes };
  if (rules.sight === 0) delete rules.sight;
  if (seconds) rules.suddenDeathTick = seconds * TICKS_PER_SECOND;
  if (!items || Object.values(items).some(Boolean)) {
    return { ...draft, rules, items: items ?? draft.items };
  }
  return { ...draft, rules: { ...rules, dropPercent: 0 }, items: undefined };
}

export function RulesDialog({ onClose }: { onClose(): void }): VNode {
  const t = words.value;
  const editor = editorStore();
  const { draft } = editor;
  const isBattle = draft.mode === 'battle';
  const { rules } = configOf(draft);
  const opened = useRef(draft);
  // A slider changes many times as it is dragged, so one visit to the dialog is one step of undo.
  const edit = (changed: Draft): void => editor.edit(changed, editor.draft !== opened.current);

  const timer = (rule: keyof typeof TIMERS): VNode => (
    <Slider
      label={t.timers[rule]}
      {...TIMERS[rule]}
      value={rules[rule]}
      valueText={`${formatNumber(rules[rule] / TICKS_PER_SECOND, 2)} s`}
      onChange={(ticks) => edit({ ...draft, rules: { ...draft.rules, [rule]: ticks } })}
    />
  );
  const actions = (
    <Button primary onClick={onClose}>
      {t.close}
    </Button>
  );

  return (
    <Dialog title={t.rulesTitle} class="bomb-editor-rules" onClose={onClose} actions={actions}>
      <div class="row">
        <Button onClick={() => edit({ ...draft, items: 'party' })}>{t.allItems}</Button>
        <Button onClick={() => edit({ ...draft, rules: undefined, items: undefined })}>
          {gameWords.value.custom.reset}
        </Button>
      </div>
      {isBattle && <Teams draft={draft} onChange={(teams) => edit({ ...draft, teams })} />}
      <RuleControls
        rules={toControls(draft)}
        omit={isBattle ? ['blockPercent'] : ['blockPercent', 'seconds']}
        onChange={(changes) => edit(withChanges(draft, changes))}
      />
      <Group label={t.timing}>
        <div class="bomb-custom">
          {timer('moveTicks')}
          {timer('fuseTicks')}
          {timer('flameTicks')}
          {timer('invulnerableTicks')}
          {isBattle && timer('closeTicks')}
        </div>
      </Group>
    </Dialog>
  );
}

function Teams({ draft, onChange }: { draft: Draft; onChange(teams?: number[]): void }): VNode {
  const t = words.value;
  const { teamNames, lobby } = gameWords.value;
  const teams = teamsOf(draft);
  const options = teamNames.map((label, value) => ({ value, label }));
  return (
    <Group label={lobby.teams}>
      <Checkbox
        label={t.inTeams}
        checked={draft.teams !== undefined}
        onChange={(checked) => onChange(checked ? teams : undefined)}
      />
      <div class="bomb-editor-teams">
        {draft.teams &&
          teams.map((team, seat) => (
            <Select
              key={seat}
              label={t.start(seat + 1)}
              value={team}
              options={options}
              onChange={(chosen) => onChange(teams.with(seat, chosen))}
            />
          ))}
      </div>
    </Group>
  );
}
