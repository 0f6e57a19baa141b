// Parsers for flag values. Each error says what is allowed, and commander adds the flag's name.

import { InvalidArgumentError } from 'commander';
import { InputError } from '../errors.ts';
import { findName } from '../io/text.ts';

/** Parses an option that may be given many times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** A number may be written as 1_000_000 or 1e6. */
function toNumber(text: string): number {
  const isNumber = /^(\d+(_\d+)*(\.\d+)?|\.\d+)(e\d+)?$/i.test(text.trim());
  return isNumber ? Number(text.replaceAll('_', '')) : Number.NaN;
}

export function integer(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = toNumber(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export function decimal(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = toNumber(text);
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
  };
}

export function oneOf(names: readonly string[]): (text: string) => string {
  return (text) => {
    const name = findName(names, text);
    if (name) return name;
    throw new InvalidArgumentError(`It must be one of ${names.join(', ')}.`);
  };
}

/** A place in a replay: after so many steps, or after all of them. */
export type StepChoice = number | 'end';

export function parseStep(text: string): StepChoice {
  return findName(['end'] as const, text) ?? integer(0)(text);
}

/** The step that `--at` names. A viewer would take one past the end for the end. */
export function findStep({ length }: { length: number }, at: StepChoice): number {
  if (at === 'end') return length;
  if (at <= length) return at;
  throw new InputError(`--at must be from 0 to ${length}, the steps of the game, got ${at}`);
}

/** For a file that cannot be `-`, since the command prints something else on stdout. */
export function storedPath(text: string): string {
  if (text !== '-') return text;
  throw new InvalidArgumentError('It must be a file, not standard output.');
}
