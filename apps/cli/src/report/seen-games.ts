// Tracks which games of a run have been read, from any number of files, to find those that are
// missing or duplicated. It takes five bytes a game.

import type { GameRecord } from '../results/run.ts';

enum Seen {
  Never,
  Once,
  Again,
}

const LISTED_RANGES = 10;

/** Some games of a run: how many, and the first few ranges of their indexes. */
export interface GameSet {
  count: number;
  ranges: [first: number, last: number][];
}

export interface Gaps {
  missing: GameSet;
  doubled: GameSet;
  /** How many duplicates disagree with their first copy. */
  conflicts: number;
}

export class SeenGames {
  readonly #seen: Uint8Array;
  readonly #fingerprints: Int32Array;
  #conflicts = 0;

  constructor(count: number) {
    this.#seen = new Uint8Array(count);
    this.#fingerprints = new Int32Array(count);
  }

  /** Returns whether the game is new. */
  add(record: GameRecord): boolean {
    const { index } = record;
    const isNew = !this.has(index);
    this.#seen[index] = isNew ? Seen.Once : Seen.Again;
    if (isNew) this.#fingerprints[index] = fingerprintOf(record);
    else if (this.#fingerprints[index] !== fingerprintOf(record)) this.#conflicts++;
    return isNew;
  }

  has(index: number): boolean {
    return Boolean(this.#seen[index]);
  }

  /** `count` is given for a run that ended early. */
  findGaps(count?: number): Gaps {
    return {
      missing: findGames(this.#seen.subarray(0, count), Seen.Never),
      doubled: findGames(this.#seen, Seen.Again),
      conflicts: this.#conflicts,
    };
  }
}

/** A 32-bit hash of how a game ended, to tell whether two copies of it agree. */
function fingerprintOf({ outcome, steps, digest }: GameRecord): number {
  const text = outcome + digest;
  let hash = steps | 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

function findGames(bytes: Uint8Array, value: number): GameSet {
  const found: GameSet = { count: 0, ranges: [] };
  for (let first = bytes.indexOf(value); first >= 0; ) {
    let last = first;
    while (bytes[last + 1] === value) last++;
    found.count += last - first + 1;
    if (found.ranges.length < LISTED_RANGES) found.ranges.push([first, last]);
    first = bytes.indexOf(value, last + 1);
  }
  return found;
}
