// Checks values of unknown type, such as options and the fields of a replay.

import { badOption, GameError, type GameErrorCode, quote } from './error.ts';

export type Unchecked = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Unchecked {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** The error for the first key of `record` that is not among `keys`, if there is one. */
export function findUnknownKey(
  field: string,
  record: Unchecked,
  keys: readonly string[],
  code: GameErrorCode = 'bad-options',
): GameError | undefined {
  for (const key in record) {
    if (!keys.includes(key)) {
      const message = `unknown key ${quote(key)} in ${field}; allowed: ${keys.join(', ')}`;
      return new GameError(code, message, {
        reason: 'unknown-key',
        field,
        value: key,
        allowed: [...keys],
      });
    }
  }
  return undefined;
}

// Each reader returns the checked value or throws `bad-options`. Only `undefined` means "left out".

export function readRecord(field: string, value: unknown, keys: readonly string[]): Unchecked {
  if (value === undefined) return {};
  if (!isRecord(value)) throw badOption(field, 'an object', value);
  const unknownKey = findUnknownKey(field, value, keys);
  if (unknownKey) throw unknownKey;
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
    throw badOption(field, `an integer from ${min} to ${max}`, given, {
      reason: 'out-of-range',
      field,
      min,
      max,
    });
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
    const allowed = choices.map(String);
    throw badOption(field, `one of ${allowed.join(', ')}`, value, {
      reason: 'not-a-choice',
      field,
      allowed,
    });
  }
  return value as Choice;
}

export function readBoolean(field: string, value: unknown, fallback: boolean): boolean {
  return readChoice(field, value, [true, false], fallback);
}
