// Engine options as people type them in `--set` and in scenarios: any letter case, drawings as text.

import type { GameTypes } from '@games/kernel/contract';
import { InputError } from '../errors.ts';
import { isRecord } from '../io/json.ts';
import { findName } from '../io/text.ts';
import type { GamePlugin, OptionSchema, OptionSchemas } from './plugin.ts';

/** A list of integers may be typed without its brackets. */
const NUMBERS = /^\d+([\s,]+\d+)+$/;

/**
 * Options with their keys and choices spelled as the engine has them. Names that the plug-in does
 * not list stay as they are, for the engine to refuse.
 */
export function spellOptions(
  plugin: GamePlugin,
  options: Record<string, unknown>,
): Record<string, unknown> {
  return spellFields(options, { ...plugin.options, seed: {} });
}

function spell(value: unknown, schema: OptionSchema = {}): unknown {
  if (schema.anyOf) return schema.anyOf.reduce((spelled, form) => spell(spelled, form), value);
  if (typeof value === 'string' && schema.items?.type === 'integer' && NUMBERS.test(value)) {
    return value.split(/\D+/).map(Number);
  }
  if (typeof value === 'string') return findName(schema.enum ?? [], value) ?? value;
  if (Array.isArray(value) && schema.items) return value.map((item) => spell(item, schema.items));
  return isRecord(value) && schema.properties ? spellFields(value, schema.properties) : value;
}

function spellFields(
  fields: Record<string, unknown>,
  properties: OptionSchemas,
): Record<string, unknown> {
  const spelled = new Map<string, unknown>();
  for (const [given, value] of Object.entries(fields)) {
    const key = findName(Object.keys(properties), given);
    if (key && spelled.has(key)) throw new InputError(`${key} is given twice, in two spellings`);
    spelled.set(key ?? given, key ? spell(value, properties[key]) : value);
  }
  return Object.fromEntries(spelled);
}

/**
 * The rows of a drawing that is given as one text. They are its lines, or else commas or else
 * spaces separate them. A stray comma or space stays in its row, for the engine to refuse.
 */
export function splitRows(drawing: string): string[] {
  const separator = [/,?[\r\n]/, /,/].find((each) => each.test(drawing.trim())) ?? /\s/;
  return drawing
    .split(separator)
    .map((row) => row.trim())
    .filter((row) => row !== '');
}

export function parseConfig(
  { definition, drawnOption }: GamePlugin,
  options: Record<string, unknown>,
): GameTypes['config'] {
  const drawing = drawnOption && options[drawnOption];
  if (!drawnOption || typeof drawing !== 'string') return definition.parseOptions(options);
  return definition.parseOptions({ ...options, [drawnOption]: splitRows(drawing) });
}
