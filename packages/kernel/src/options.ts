import { GameError, mustBe, quote } from './error.ts';

export type Unchecked = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Unchecked {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function badOption(field: string, allowed: string, value: unknown): GameError {
  return new GameError('bad-options', mustBe(field, allowed, value));
}

/** Why `record` has a key that is not among `keys`, if it has one. */
export function findUnknownKey(
  field: string,
  record: Unchecked,
  keys: readonly string[],
): string | undefined {
  for (const key in record) {
    if (!keys.includes(key)) {
      return `unknown key ${quote(key)} in ${field}; allowed: ${keys.join(', ')}`;
    }
  }
  return undefined;
}

// Each reader takes `undefined`, and nothing else, as "left out".

export function readRecord(field: string, value: unknown, keys: readonly string[]): Unchecked {
  if (value === undefined) return {};
  if (!isRecord(value)) throw badOption(field, 'an object', value);
  const unknownKey = findUnknownKey(field, value, keys);
  if (unknownKey) throw new GameError('bad-options', unknownKey);
  return value;
}

export function readInteger(
  field: string,
  value: unknown,
  min: number,
  max: number,
  fallback?: number,
): number {
  const given = value === undefined ? fallback : value;
  if (!isIntegerIn(given, min, max)) {
    throw badOption(field, `an integer from ${min} to ${max}`, given);
  }
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return given + 0;
}

export function readChoice<const Choice extends string | boolean>(
  field: string,
  value: unknown,
  choices: readonly Choice[],
  fallback: NoInfer<Choice>,
): Choice {
  if (value === undefined) return fallback;
  if (!choices.includes(value as Choice)) {
    throw badOption(field, `one of ${choices.join(', ')}`, value);
  }
  return value as Choice;
}

export function readBoolean(field: string, value: unknown, fallback: boolean): boolean {
  return readChoice(field, value, [true, false], fallback);
}

/** A copy of a rectangle of text, `minSide` to `maxSide` a side, drawn only with `symbols`. */
export function readRows(
  field: string,
  value: unknown,
  symbols: string,
  minSide: number,
  maxSide: number,
): string[] {
  const sides = `${minSide} to ${maxSide}`;
  if (!Array.isArray(value) || !isIntegerIn(value.length, minSide, maxSide)) {
    throw badOption(field, `a list of ${sides} rows of text`, value);
  }
  return Array.from(value, (row: unknown, y) => {
    const name = `${field} row ${y}`;
    if (typeof row !== 'string' || !isIntegerIn(row.length, minSide, maxSide)) {
      throw badOption(name, `text of ${sides} characters`, row);
    }
    if (row.length !== value[0].length) {
      throw badOption(name, `${value[0].length} characters wide, like row 0`, row.length);
    }
    for (let x = 0; x < row.length; x++) {
      if (!symbols.includes(row[x])) {
        throw badOption(`${name}, column ${x}`, `one of ${[...symbols].join(' ')}`, row[x]);
      }
    }
    return row;
  });
}

/** Freezes checked options all the way down, so that a game can share them. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
