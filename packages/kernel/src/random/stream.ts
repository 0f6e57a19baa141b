// The sfc32 generator, seeded from a seed and a label. Its state is four words of the caller's
// array, so an engine keeps its streams inside its own state, and a copy draws the same numbers.

import { MAX_BOUND, WARM_UP_DRAWS } from '../constants.ts';
import { avalanche } from '../digest.ts';

/** Starts the stream at `words[at]` from a seed and a label. Allocates nothing. */
export function seedStream(words: Int32Array, at: number, seed: string, label: string): void {
  words[at] = 0x6a09e667;
  words[at + 1] = 0xbb67ae85;
  words[at + 2] = 0x3c6ef372;
  words[at + 3] = 0xa54ff53a;
  absorbText(words, at, seed);
  absorbText(words, at, label);
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) nextWord(words, at);
}

function absorbText(words: Int32Array, at: number, text: string): void {
  // The length goes first, so that ('ab', 'c') and ('a', 'bc') differ.
  for (let index = -1; index < text.length; index++) {
    const value = index < 0 ? text.length : text.charCodeAt(index);
    const mixed = avalanche(words[at] ^ value) + words[at + 3];
    words[at] = words[at + 1] ^ mixed;
    words[at + 1] = words[at + 2] + mixed;
    words[at + 2] = words[at + 3];
    words[at + 3] = avalanche(mixed | 0);
  }
}

/** The next 32 bits, as a signed integer. */
export function nextWord(words: Int32Array, at: number): number {
  const b = words[at + 1];
  const c = words[at + 2];
  const counter = words[at + 3];
  const word = (words[at] + b + counter) | 0;
  words[at] = b ^ (b >>> 9);
  words[at + 1] = c + (c << 3);
  words[at + 2] = ((c << 21) | (c >>> 11)) + word;
  words[at + 3] = counter + 1;
  return word;
}

/** An integer from 0 to `bound` − 1, each equally likely. */
export function nextBelow(words: Int32Array, at: number, bound: number): number {
  for (;;) {
    const draw = nextWord(words, at) >>> 2;
    const value = draw % bound;
    // A draw in the last, incomplete run of `bound` values would favour the low ones.
    if (draw - value <= MAX_BOUND - bound) return value;
  }
}
