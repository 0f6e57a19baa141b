import { POWER_UPS, type PowerUpKind } from '@games/bomberman-core';
import type { VNode } from 'preact';
import { patch } from '../../../shell/storage/store.ts';
import { Button, Checkbox, Group, Slider } from '../../../shell/ui/index.ts';
import { Sprite } from '../../art/index.ts';
import {
  CUSTOM_RANGES,
  type CustomRules,
  DEFAULT_CUSTOM_RULES,
} from '../../play/battle-options.ts';
import { lobby } from '../../saves/settings.ts';
import { words } from '../../words/index.ts';
import { BackButton, Panel } from '../panel.tsx';

const KINDS = Object.keys(POWER_UPS) as PowerUpKind[];
const HEAVIEST = Math.max(...KINDS.map((kind) => POWER_UPS[kind].partyWeight));

export function CustomRulesMenu({ onBack }: { onBack(): void }): VNode {
  const t = words.value;
  const { custom = DEFAULT_CUSTOM_RULES } = lobby.value;
  return (
    <Panel title={t.custom.title} kind="lobby" onBack={onBack}>
      <RuleControls
        rules={custom}
        onChange={(changes) => patch(lobby, { custom: { ...custom, ...changes } })}
      />
      <div class="bomb-footer">
        <Button onClick={() => patch(lobby, { custom: undefined })}>{t.custom.reset}</Button>
        <BackButton onClick={onBack} />
      </div>
    </Panel>
  );
}

interface RuleControlsProps {
  rules: CustomRules;
  onChange(changes: Partial<CustomRules>): void;
  /** The rules to show no control for. */
  omit?: (keyof CustomRules)[];
}

/** Everything is a slider or a checkbox, since a gamepad cannot type a number. */
export function RuleControls({ rules, onChange, omit = [] }: RuleControlsProps): VNode {
  const t = words.value;
  const totalWeight = Object.values(rules.items).reduce((sum, weight) => sum + weight, 0);

  const checkbox = (rule: 'friendlyFire' | 'solidPlayers') =>
    !omit.includes(rule) && (
      <Checkbox
        label={t.custom[rule]}
        checked={rules[rule]}
        onChange={(checked) => onChange({ [rule]: checked })}
      />
    );
  const slider = (rule: keyof typeof CUSTOM_RANGES, unit = '', zero?: string) =>
    !omit.includes(rule) && (
      <Slider
        label={t.custom[rule]}
        {...CUSTOM_RANGES[rule]}
        value={rules[rule]}
        valueText={(rules[rule] === 0 && zero) || `${rules[rule]}${unit}`}
        onChange={(value) => onChange({ [rule]: value })}
      />
    );
  const weightSlider = (kind: PowerUpKind): VNode => {
    const weight = rules.items[kind] ?? 0;
    return (
      <div key={kind} class="bomb-weight">
        <Sprite name={`power-${kind}`} />
        <Slider
          label={t.powerUps[kind].name}
          min={0}
          max={HEAVIEST}
          value={weight}
          valueText={weight ? `${Math.round((100 * weight) / totalWeight)}%` : t.custom.never}
          onChange={(value) => onChange({ items: { ...rules.items, [kind]: value } })}
        />
      </div>
    );
  };

  return (
    <>
      <Group label={t.lobby.rules}>
        <div class="bomb-custom">
          {checkbox('friendlyFire')}
          {checkbox('solidPlayers')}
          {slider('sight', '', t.custom.noFog)}
          {slider('seconds', ' s')}
          {slider('lives')}
          {slider('bombs')}
          {slider('range')}
          {slider('blockPercent', '%')}
          {slider('dropPercent', '%')}
        </div>
      </Group>
      <Group label={t.custom.items}>
        <div class="bomb-custom">{KINDS.map(weightSlider)}</div>
      </Group>
    </>
  );
}
