import type { Point } from '@games/kernel';
import {
  ALL_AROUND,
  firstPlace,
  only,
  opposite,
  sizeOf,
  stepsFor,
  withoutFirst,
} from './around.ts';

export enum Known {
  /** Off the board. */
  Outside,
  Nothing,
  Mine,
  /** Free of mines, but not open yet. */
  Safe,
  Open,
}

export const NO_CELL = -1;

/** Cells of padding on each side, so that looking two cells away needs no bounds check. */
const MARGIN = 2;

/**
 * What is known about a board. A cell is an index into its arrays. A clue is an open cell that
 * still has unknown neighbours. Decisions can be taken back, which is how to ask "what if".
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** From a cell to its neighbour at each place. */
  readonly steps: Int32Array;
  readonly known: Uint8Array;
  /** For each cell, the set of its neighbours about which nothing is known. */
  readonly unknownAround: Uint16Array;
  /** For each cell, its number (0 until it is open) less the known mines around it. */
  readonly need: Int8Array;
  /** The cells that have been decided, oldest first. The first `decided` entries count. */
  readonly trail: Int32Array;
  decided = 0;
  /** Every clue, and some cells that have ceased to be one. */
  readonly clues: number[] = [];
  /** How many mines the unknown cells hold. */
  minesLeft: number;
  /** The number that `propagate` last found it could not satisfy. */
  conflict = NO_CELL;
  readonly #pending: number[] = [];

  constructor(width: number, height: number, mines: number) {
    this.width = width;
    this.height = height;
    this.minesLeft = mines;
    this.stride = width + MARGIN;
    this.steps = stepsFor(this.stride);
    const size = (height + 2 * MARGIN) * this.stride + MARGIN;
    this.known = new Uint8Array(size);
    this.unknownAround = new Uint16Array(size).fill(ALL_AROUND);
    this.need = new Int8Array(size);
    this.trail = new Int32Array(width * height);
    for (let y = 0; y < height; y++) {
      this.known.fill(Known.Nothing, this.cellAt(0, y), this.cellAt(width, y));
      this.#hideFromNeighbours(this.cellAt(-1, y));
      this.#hideFromNeighbours(this.cellAt(width, y));
    }
    for (let x = -1; x <= width; x++) {
      this.#hideFromNeighbours(this.cellAt(x, -1));
      this.#hideFromNeighbours(this.cellAt(x, height));
    }
  }

  get unknownCount(): number {
    return this.trail.length - this.decided;
  }

  cellAt(x: number, y: number): number {
    return (y + MARGIN) * this.stride + x + MARGIN;
  }

  locate(cell: number): Point {
    const index = cell - this.cellAt(0, 0);
    return { x: index % this.stride, y: Math.floor(index / this.stride) };
  }

  /** Row by row. */
  cellsKnownAs(known: Known): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.known.length; cell++) {
      if (this.known[cell] === known) cells.push(cell);
    }
    return cells;
  }

  /** How many known mines lie around a cell that is not open. */
  minesAround(cell: number): number {
    return 0 - this.need[cell];
  }

  neverOpens(cell: number): boolean {
    return this.known[cell] === Known.Mine || this.known[cell] === Known.Outside;
  }

  touchesNumber(cell: number): boolean {
    for (let rest = ALL_AROUND; rest !== 0; rest = withoutFirst(rest)) {
      if (this.known[cell + this.steps[firstPlace(rest)]] === Known.Open) return true;
    }
    return false;
  }

  /** Settles an unknown cell. Call `propagate` to draw the consequences. */
  decide(cell: number, isMine: boolean): void {
    const { known, unknownAround, need, steps } = this;
    const mines = isMine ? 1 : 0;
    known[cell] = isMine ? Known.Mine : Known.Safe;
    this.trail[this.decided++] = cell;
    this.minesLeft -= mines;
    for (let rest = ALL_AROUND; rest !== 0; rest = withoutFirst(rest)) {
      const place = firstPlace(rest);
      const neighbour = cell + steps[place];
      unknownAround[neighbour] &= ~only(opposite(place));
      need[neighbour] -= mines;
      if (known[neighbour] === Known.Open) this.#notice(neighbour);
    }
  }

  /** Settles a set of unknown cells around `centre`. */
  decideAround(centre: number, set: number, isMine: boolean): void {
    for (let rest = set; rest !== 0; rest = withoutFirst(rest)) {
      this.decide(centre + this.steps[firstPlace(rest)], isMine);
    }
  }

  /** Gives a safe or unknown cell its number. */
  open(cell: number, number: number): void {
    if (this.known[cell] === Known.Nothing) this.decide(cell, false);
    this.known[cell] = Known.Open;
    this.need[cell] += number;
    this.clues.push(cell);
    this.#notice(cell);
  }

  /** Takes back the latest `open`, and leaves its cell safe. */
  close(cell: number, number: number): void {
    this.known[cell] = Known.Safe;
    this.need[cell] -= number;
    this.clues.pop();
  }

  /** Takes back decisions until only the first `decided` stand. */
  undoTo(decided: number): void {
    const { known, unknownAround, need, steps } = this;
    while (this.decided > decided) {
      const cell = this.trail[--this.decided];
      const mines = known[cell] === Known.Mine ? 1 : 0;
      known[cell] = Known.Nothing;
      this.minesLeft += mines;
      for (let rest = ALL_AROUND; rest !== 0; rest = withoutFirst(rest)) {
        const place = firstPlace(rest);
        unknownAround[cell + steps[place]] |= only(opposite(place));
        need[cell + steps[place]] += mines;
      }
    }
  }

  /** Decides all that single numbers decide. Returns false if one cannot be satisfied. */
  propagate(): boolean {
    const pending = this.#pending;
    for (let clue = pending.pop(); clue !== undefined; clue = pending.pop()) {
      const set = this.unknownAround[clue];
      const need = this.need[clue];
      if (need < 0 || need > sizeOf(set)) {
        this.conflict = clue;
        pending.length = 0;
        return false;
      }
      this.decideAround(clue, set, need > 0);
    }
    return true;
  }

  /** Shortens `clues`. What has been decided so far can no longer be taken back. */
  dropSpentClues(): void {
    let kept = 0;
    for (const clue of this.clues) {
      if (this.unknownAround[clue] !== 0) this.clues[kept++] = clue;
    }
    this.clues.length = kept;
  }

  /** Queues a number that decides all its neighbours, or that cannot be satisfied. */
  #notice(clue: number): void {
    const need = this.need[clue];
    const set = this.unknownAround[clue];
    if (need === 0 ? set !== 0 : need < 0 || need >= sizeOf(set)) this.#pending.push(clue);
  }

  #hideFromNeighbours(cell: number): void {
    for (let rest = ALL_AROUND; rest !== 0; rest = withoutFirst(rest)) {
      const place = firstPlace(rest);
      this.unknownAround[cell + this.steps[place]] &= ~only(opposite(place));
    }
  }
}
