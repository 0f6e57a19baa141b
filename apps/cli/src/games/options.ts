import { definitions } from '../../scenario.schema.json';
import type { GameTypes } from '../contract.ts';
import { InputError } from '../errors.ts';
import { isRecord } from '../io/json.ts';
import { findName } from '../io/names.ts';
import type { GamePlugin } from './plugin.ts';

/** The part of a JSON Schema that holds names. */
interface Names {
  properties?: Record<string, object>;
  items?: object;
  enum?: string[];
}

/**
 * Options with their keys and choices spelled as the engine has them, which the scenario schema
 * lists. What it does not list stays as it is, for the engine to refuse.
 */
export function spellOptions(
  { definition }: GamePlugin,
  options: Record<string, unknown>,
): Record<string, unknown> {
  const schemas: Record<string, object> = definitions;
  return spellFields(options, schemas[definition.name]);
}

function spell(value: unknown, names: Names = {}): unknown {
  if (typeof value === 'string') return findName(names.enum ?? [], value) ?? value;
  if (Array.isArray(value) && names.items) return value.map((item) => spell(item, names.items));
  return isRecord(value) && names.properties ? spellFields(value, names) : value;
}

function spellFields(
  fields: Record<string, unknown>,
  { properties = {} }: Names = {},
): Record<string, unknown> {
  const spelled = new Map<string, unknown>();
  for (const [given, value] of Object.entries(fields)) {
    const key = findName(Object.keys(properties), given);
    if (key && spelled.has(key)) throw new InputError(`${key} is given twice, in two spellings`);
    spelled.set(key ?? given, key ? spell(value, properties[key]) : value);
  }
  return Object.fromEntries(spelled);
}

/** The rows of a drawing that is given as one text, with spaces, commas or lines between them. */
export function splitRows(drawing: string): string[] {
  return drawing.split(/[\s,]+/).filter((row) => row !== '');
}

export function parseConfig(
  { definition, drawnOption }: GamePlugin,
  options: Record<string, unknown>,
): GameTypes['config'] {
  const drawing = options[drawnOption];
  return definition.parseOptions(
    typeof drawing === 'string' ? { ...options, [drawnOption]: splitRows(drawing) } : options,
  );
}
