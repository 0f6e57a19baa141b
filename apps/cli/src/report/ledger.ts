import { type GameRecord, placeOf, type Run } from '../results/run.ts';
import { addGame, createTally, increase, type Tally } from '../results/tally.ts';

/** What is kept of each game: one byte. From `WonByPlace` up it also tells whose win it was. */
enum Mark {
  Missing,
  NotWon,
  WonByAll,
  WonByPlace,
}

const LISTED_RANGES = 10;

/** Some games of a run: how many, and the first few stretches of their indexes. */
export interface GameSet {
  count: number;
  ranges: [first: number, last: number][];
}

/** The games of one run, gathered from any number of files, each counted once. */
export class Ledger {
  readonly tally: Tally;
  /** How many games took each number of steps. */
  readonly lengths = new Map<number, number>();
  readonly winsBySeat: number[];
  /** Doubled games whose copies do not agree. */
  conflicts = 0;
  readonly #marks: Uint8Array;
  readonly #doubled: Uint8Array;
  readonly #fingerprints: Int32Array;

  constructor(readonly run: Run) {
    this.tally = createTally(run);
    this.winsBySeat = run.bots.map(() => 0);
    this.#marks = new Uint8Array(run.count);
    this.#doubled = new Uint8Array(run.count);
    this.#fingerprints = new Int32Array(run.count);
  }

  add(record: GameRecord): void {
    const { index, outcome, steps, winner } = record;
    if (this.has(index)) {
      this.#doubled[index] = 1;
      if (this.#fingerprints[index] !== fingerprintOf(record)) this.conflicts++;
      return;
    }
    if (winner === null) {
      this.#marks[index] = outcome === 'won' ? Mark.WonByAll : Mark.NotWon;
    } else {
      this.#marks[index] = Mark.WonByPlace + placeOf(this.run, index, winner);
      increase(this.winsBySeat, winner, 1);
    }
    this.#fingerprints[index] = fingerprintOf(record);
    this.lengths.set(steps, (this.lengths.get(steps) ?? 0) + 1);
    addGame(this.tally, this.run, record);
  }

  has(index: number): boolean {
    return Boolean(this.#marks[index]);
  }

  /** Whether an item of the run's `bots` won a game. */
  isWonBy(index: number, place: number): boolean {
    const mark = this.#marks[index];
    return mark === Mark.WonByAll || mark === Mark.WonByPlace + place;
  }

  missing(): GameSet {
    return find(this.#marks, Mark.Missing);
  }

  doubled(): GameSet {
    return find(this.#doubled, 1);
  }
}

function fingerprintOf({ outcome, steps, digest }: GameRecord): number {
  const text = outcome + digest;
  let hash = steps | 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

function find(bytes: Uint8Array, value: number): GameSet {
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
