import { badOption, isIntegerIn } from './options.ts';
import { parseSeed, type Seed } from './seed.ts';
import { MAX_BOUND, nextBelow, nextWord, STREAM_WORDS, seedStream } from './stream.ts';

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
