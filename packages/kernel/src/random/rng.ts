// Seeds, and the random number generator that bots and other users get.

import { MAX_BOUND, STREAM_WORDS } from '../constants.ts';
import { formatWord } from '../digest.ts';
import { badOption } from '../error.ts';
import { isIntegerIn } from '../validate.ts';
import { nextBelow, nextWord, seedStream } from './stream.ts';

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

/** A repeatable stream of random numbers. */
export interface Rng {
  /** An integer from 0 to `bound` − 1, each equally likely. `bound` is at most 2³⁰. */
  int(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
  /** One item of a list that is not empty. */
  pick<Item>(items: ArrayLike<Item>): Item;
}

class StreamRng implements Rng {
  readonly #words = new Int32Array(STREAM_WORDS);

  constructor(seed: string, label: string) {
    seedStream(this.#words, 0, seed, label);
  }

  int(bound: number): number {
    if (!isIntegerIn(bound, 1, MAX_BOUND)) {
      throw badOption('bound', `an integer from 1 to ${MAX_BOUND}`, bound);
    }
    return nextBelow(this.#words, 0, bound);
  }

  float(): number {
    return (nextWord(this.#words, 0) >>> 0) / 2 ** 32;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    if (!(items?.length > 0)) throw badOption('items', 'a list that is not empty', items);
    return items[this.int(items.length)];
  }
}

/** The same seed and label give the same stream everywhere; other labels give unrelated ones. */
export function createRng(seed: Seed, label = ''): Rng {
  if (typeof label !== 'string') throw badOption('label', 'a string', label);
  return new StreamRng(parseSeed(seed), label);
}
