import { type Preset, presets } from '@games/minesweeper-core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { Checkbox, NumberField, RadioGroup } from '../../shell/ui/index.ts';
import { mostMines } from '../play/deal.ts';
import { type Choice, MAX_CUSTOM_SIDE } from '../settings.ts';
import { type Words, words } from '../words/index.ts';

const PRESETS = Object.keys(presets) as Preset[];
const FIELDS = ['width', 'height', 'mines'] as const;

type Field = (typeof FIELDS)[number];
type Faults = Partial<Record<Field, string>>;

interface ChooserProps {
  choice: Choice;
  faults: Faults;
  onChange(choice: Choice): void;
}

export function BoardChooser({ choice, faults, onChange }: ChooserProps): VNode {
  const t = useLive(words);
  // "Custom" stays chosen while its numbers happen to be those of a preset.
  const [custom, setCustom] = useState(false);
  const matching = PRESETS.find((name) =>
    FIELDS.every((key) => presets[name][key] === choice[key]),
  );

  const choose = (name: Preset | 'custom'): void => {
    setCustom(name === 'custom');
    if (name !== 'custom') onChange({ ...choice, ...presets[name] });
  };
  const kindSwitch = (kind: Choice['kind'], label: string): VNode => (
    <Checkbox
      label={label}
      checked={choice.kind === kind}
      onChange={(on) => onChange({ ...choice, kind: on ? kind : 'uniform' })}
    />
  );

  return (
    <>
      <div class="mines-presets">
        <RadioGroup<Preset | 'custom'>
          row
          label={t.start.size}
          value={custom ? 'custom' : (matching ?? 'custom')}
          options={[
            ...PRESETS.map((value) => ({ value, label: t.presets[value] })),
            { value: 'custom', label: t.start.custom },
          ]}
          onChange={choose}
        />
      </div>
      <div class="mines-fields">
        {FIELDS.map((field) => (
          <NumberField
            key={field}
            label={t.start[field]}
            value={choice[field]}
            {...limitsOf(field, choice)}
            error={faults[field]}
            onChange={(value) => onChange({ ...choice, [field]: value })}
          />
        ))}
      </div>
      <div class="mines-switches">
        {kindSwitch('spread', t.start.spread)}
        {kindSwitch('no-guess', t.start.noGuess)}
      </div>
    </>
  );
}

export function faultsOf(choice: Choice, t: Words): Faults {
  const faults: Faults = {};
  for (const field of FIELDS) {
    const { min, max } = limitsOf(field, choice);
    if (!isBetween(choice[field], min, max)) faults[field] = t.start.between(min, max);
  }
  return faults;
}

function limitsOf(field: Field, choice: Choice): { min: number; max: number } {
  if (field !== 'mines') return { min: 1, max: MAX_CUSTOM_SIDE };
  const sized = [choice.width, choice.height].every((side) => isBetween(side, 1, MAX_CUSTOM_SIDE));
  return { min: 0, max: sized ? mostMines(choice) : MAX_CUSTOM_SIDE ** 2 - 1 };
}

function isBetween(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
