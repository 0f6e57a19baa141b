/** MurmurHash3's finaliser: every bit of the input reaches every bit of the output. */
export function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function formatWord(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}

/** A 64-bit hash over a list of 32-bit integers. It catches accidents; it is not cryptographic. */
export class Digest {
  // Held in a typed array, since V8 would box a 32-bit field on every write.
  readonly #lanes = Int32Array.of(0x811c9dc5, 0x9e3779b9);

  add(word: number): this {
    const lanes = this.#lanes;
    const high = Math.imul(lanes[0] ^ word, 0x85ebca6b);
    lanes[0] = high ^ (high >>> 15);
    const low = Math.imul(lanes[1] + lanes[0], 0xc2b2ae35);
    lanes[1] = low ^ (low >>> 13);
    return this;
  }

  /** Sixteen hexadecimal digits. */
  toString(): string {
    const [high, low] = this.#lanes;
    return formatWord(avalanche(high ^ avalanche(low))) + formatWord(avalanche(low));
  }
}
