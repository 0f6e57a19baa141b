import { formatWord } from './digest.ts';
import { badOption } from './options.ts';

/** A string, or an integer taken as its decimal string. */
export type Seed = string | number;

// The one host facility that an engine uses, and only when no seed is given.
declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array } | undefined;

export function parseSeed(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Number.isSafeInteger(value)) return String(value);
  throw badOption('seed', 'a string or a safe integer', value);
}

/** The seed that was given, or else 128 fresh bits. */
export function readSeed(value: unknown): string {
  if (value !== undefined) return parseSeed(value);
  if (typeof crypto === 'undefined')
    throw badOption('seed', 'given on a host with no crypto', value);
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), formatWord).join('');
}
