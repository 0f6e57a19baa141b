// The start screen's form for a board's size, mine count and kind, and its validation.

import { type Preset, presets } from '@games/minesweeper-core';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox, NumberField, RadioGroup, TextField } from '../../shell/ui/index.ts';
import { maxMines } from '../play/new-game.ts';
import { type BoardChoice, MAX_CUSTOM_SIDE } from '../saves/settings.ts';
import { type Words, words } from '../words/index.ts';

const PRESETS = Object.keys(presets) as Preset[];
const FIELDS = ['width', 'height', 'mines'] as const;

type Field = (typeof FIELDS)[number];
type FieldErrors = Partial<Record<Field | 'bbbv', string>>;
export type Limits = (field: Field, choice: BoardChoice) => { min: number; max: number };

interface ChooserProps {
  choice: BoardChoice;
  errors: FieldErrors;
  onChange(choice: BoardChoice): void;
}

export function BoardChooser({ choice, errors, onChange }: ChooserProps): VNode {
  const t = words.value;
  const { bbbv } = choice;
  const [rangeText, setRangeText] = useState(bbbv ? `${bbbv.min ?? ''}-${bbbv.max ?? ''}` : '');
  const kindSwitch = (kind: BoardChoice['kind'], label: string): VNode => (
    <Checkbox
      label={label}
      checked={choice.kind === kind}
      onChange={(on) => onChange({ ...choice, kind: on ? kind : 'uniform' })}
    />
  );

  return (
    <>
      <SizeChooser choice={choice} errors={errors} limits={limitsOf} onChange={onChange}>
        <TextField
          label={t.end.bbbv}
          value={rangeText}
          placeholder={t.start.anyRange}
          error={errors.bbbv}
          onChange={(text) => {
            setRangeText(text);
            onChange({ ...choice, bbbv: parseRange(text) });
          }}
        />
      </SizeChooser>
      <div class="mines-switches">
        {kindSwitch('spread', t.start.spread)}
        {kindSwitch('no-guess', t.start.noGuess)}
      </div>
    </>
  );
}

/** The presets, and the three numbers. An online room has other `limits`. */
export function SizeChooser(
  props: ChooserProps & { limits: Limits; children?: ComponentChildren },
): VNode {
  const t = words.value;
  const { choice, errors, limits, onChange } = props;
  // "Custom" stays chosen while its numbers happen to be those of a preset.
  const [custom, setCustom] = useState(false);
  const matching = PRESETS.find((name) =>
    FIELDS.every((key) => presets[name][key] === choice[key]),
  );

  const choose = (name: Preset | 'custom'): void => {
    setCustom(name === 'custom');
    if (name !== 'custom') onChange({ ...choice, ...presets[name] });
  };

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
            {...limits(field, choice)}
            error={errors[field]}
            onChange={(value) => onChange({ ...choice, [field]: value })}
          />
        ))}
        {props.children}
      </div>
    </>
  );
}

export function validateChoice(
  choice: BoardChoice,
  t: Words,
  limits: Limits = limitsOf,
): FieldErrors {
  const errors: FieldErrors = {};
  for (const field of FIELDS) {
    const { min, max } = limits(field, choice);
    if (!isBetween(choice[field], min, max)) errors[field] = t.start.between(min, max);
  }
  const { min = 0, max = Infinity } = choice.bbbv ?? {};
  if (!(min <= max)) errors.bbbv = t.start.badRange;
  return errors;
}

/** Reads `120-150`, `120`, `120-` or `-150`. Other text gives NaN, as in a number field. */
function parseRange(text: string): BoardChoice['bbbv'] {
  const match = /^(\d{0,9})(?: *([-–+ ,]|\.\.) *(\d{0,9}))?$/.exec(text.trim());
  if (!match) return { min: Number.NaN };
  const [min, max] = [match[1], match[2] ? match[3] : match[1]].map((end) =>
    end ? Number(end) : undefined,
  );
  return (min ?? max) === undefined ? undefined : { min, max };
}

function limitsOf(field: Field, choice: BoardChoice): { min: number; max: number } {
  if (field !== 'mines') return { min: 1, max: MAX_CUSTOM_SIDE };
  const sized = [choice.width, choice.height].every((side) => isBetween(side, 1, MAX_CUSTOM_SIDE));
  return { min: 0, max: sized ? maxMines(choice) : MAX_CUSTOM_SIDE ** 2 - 1 };
}

function isBetween(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
