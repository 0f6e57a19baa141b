// A random stream is sfc32 on four words of a caller's array. An engine keeps its streams inside
// its state, so that copying a state copies its future too.

import { avalanche } from './digest.ts';

export const STREAM_WORDS = 4;

const WARM_UP_DRAWS = 8;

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
  absorb(words, at, text.length);
  for (let index = 0; index < text.length; index++) absorb(words, at, text.charCodeAt(index));
}

function absorb(words: Int32Array, at: number, value: number): void {
  const mixed = avalanche(words[at] ^ value) + words[at + 3];
  words[at] = words[at + 1] ^ mixed;
  words[at + 1] = words[at + 2] + mixed;
  words[at + 2] = words[at + 3];
  words[at + 3] = avalanche(mixed | 0);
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

/** The largest bound of a draw, 2³⁰. Thirty bits stay a small integer on every JavaScript engine. */
export const MAX_BOUND = 0x4000_0000;

/** An integer from 0 to `bound` − 1, each equally likely. */
export function nextBelow(words: Int32Array, at: number, bound: number): number {
  for (;;) {
    const draw = nextWord(words, at) >>> 2;
    const value = draw % bound;
    // A draw in the last, incomplete run of `bound` values would favour the low ones.
    if (draw - value <= MAX_BOUND - bound) return value;
  }
}
