// The solver's board, with constraint propagation and a history for undo, as in a SAT solver.
// Callers open and decide cells; `propagate` then decides all that single numbers force.

import type { Point } from '@games/kernel';
import {
  ALL_AROUND,
  clearLowestBit,
  farStepsFor,
  lowestBit,
  maskOf,
  movedRight,
  opposite,
  placeAt,
  sizeOf,
  stepsFor,
} from './neighbours.ts';
import { COVERED, type ParsedPosition } from './position.ts';

export enum CellState {
  /** Off the board. */
  Outside,
  Unknown,
  Mine,
  /** Free of mines, but not open yet. */
  Safe,
  Open,
}

/** `Open` is the only value with that bit. */
function oneIfOpen(known: CellState): number {
  return known >> 2;
}

export const NO_CELL = -1;

/** Cells of padding on each side, so that looking two cells away needs no bounds check. */
const MARGIN = 2;

/**
 * A cell is an index into the grid's arrays. A clue is an open cell that still has unknown
 * neighbours. A set of neighbours is a bit mask, as in neighbours.ts.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly stride: number;
  /** From a cell to its neighbour at each place. */
  readonly steps: Int32Array;
  /** The same for the 5×5 square around a cell. */
  readonly farSteps: readonly number[];
  readonly known: Uint8Array;
  /** For each cell, the set of its neighbours about which nothing is known. */
  readonly unknownAround: Uint16Array;
  /** For each cell, its number (0 until it is open) less the known mines around it. */
  readonly need: Int8Array;
  /** The cells that have been decided, oldest first. The first `decided` entries count. */
  readonly history: Int32Array;
  decided = 0;
  /** Every clue, and former clues until `dropSolvedClues` is called. */
  readonly clues: number[] = [];
  /** How many mines the unknown cells hold. */
  minesLeft: number;
  /** If the grid is a window on a larger board: how many unknown cells lie outside it. */
  unknownElsewhere = 0;
  /** The number that `propagate` last found it could not satisfy. */
  conflict = NO_CELL;
  readonly #pending: number[] = [];

  constructor(width: number, height: number, mines: number) {
    this.width = width;
    this.height = height;
    this.mines = mines;
    this.minesLeft = mines;
    this.stride = width + MARGIN;
    this.steps = stepsFor(this.stride);
    this.farSteps = farStepsFor(this.stride);
    const size = (height + 2 * MARGIN) * this.stride + MARGIN;
    this.known = new Uint8Array(size);
    this.unknownAround = new Uint16Array(size);
    this.need = new Int8Array(size);
    this.history = new Int32Array(width * height);
    this.clear();
  }

  /** Forgets everything. */
  clear(): void {
    const { width, height } = this;
    this.decided = 0;
    this.minesLeft = this.mines;
    this.unknownElsewhere = 0;
    this.clues.length = 0;
    this.need.fill(0);
    for (let y = 0; y < height; y++) {
      this.known.fill(CellState.Unknown, this.cellAt(0, y), this.cellAt(width, y));
    }
    for (let y = 0; y < height; y++) {
      // The rows between the first and the last are all alike.
      if (y < 2 || y === height - 1) this.#findUnknownAround(y);
      else
        this.unknownAround.copyWithin(this.cellAt(0, y), this.cellAt(0, 1), this.cellAt(width, 1));
    }
  }

  /** Opens all of a board's numbers on a clear grid, far faster than one by one. */
  openAll({ width, height, numbers }: ParsedPosition): void {
    const { known, unknownAround, need, history } = this;
    for (let y = 0; y < height; y++) {
      for (let x = 0, cell = this.cellAt(0, y); x < width; x++, cell++) {
        if (numbers[y * width + x] === COVERED) continue;
        known[cell] = CellState.Open;
        need[cell] = numbers[y * width + x];
        history[this.decided++] = cell;
      }
    }
    for (let y = 0; y < height; y++) this.#findUnknownAround(y);
    for (let index = 0; index < this.decided; index++) {
      if (unknownAround[history[index]] !== 0) this.clues.push(history[index]);
      this.#queueIfForced(history[index]);
    }
  }

  get unknownCount(): number {
    return this.history.length - this.decided + this.unknownElsewhere;
  }

  cellAt(x: number, y: number): number {
    return (y + MARGIN) * this.stride + x + MARGIN;
  }

  locate(cell: number): Point {
    const index = cell - this.cellAt(0, 0);
    return { x: index % this.stride, y: Math.floor(index / this.stride) };
  }

  /** Row by row. */
  cellsKnownAs(known: CellState): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.known.length; cell++) {
      if (this.known[cell] === known) cells.push(cell);
    }
    return cells;
  }

  /** The cells of a set around `centre`, row by row. */
  cellsAround(centre: number, set = ALL_AROUND): number[] {
    const cells: number[] = [];
    for (let rest = set; rest !== 0; rest = clearLowestBit(rest)) {
      cells.push(centre + this.steps[lowestBit(rest)]);
    }
    return cells;
  }

  /** How many known mines lie around a cell that is not open. */
  minesAround(cell: number): number {
    return 0 - this.need[cell];
  }

  /** Whether a cell is a known mine or off the board, and so will never show a number. */
  neverOpens(cell: number): boolean {
    return this.known[cell] === CellState.Mine || this.known[cell] === CellState.Outside;
  }

  touchesNumber(cell: number): boolean {
    for (let rest = ALL_AROUND; rest !== 0; rest = clearLowestBit(rest)) {
      if (this.known[cell + this.steps[lowestBit(rest)]] === CellState.Open) return true;
    }
    return false;
  }

  /** Marks an unknown cell as a mine or as safe. Call `propagate` to draw the consequences. */
  decide(cell: number, isMine: boolean): void {
    const { known, unknownAround, steps, stride } = this;
    known[cell] = isMine ? CellState.Mine : CellState.Safe;
    this.history[this.decided++] = cell;
    if (isMine) this.#countMine(cell, 1);
    // Row by row and without branches, since a bot spends most of its time here.
    let open = 0;
    for (let dy = -1; dy <= 1; dy++) {
      const middle = cell + dy * stride;
      // This cell's bit in the set of the row's right cell. It is one higher for each step left.
      const seenFromRight = maskOf(placeAt(-1, -dy));
      unknownAround[middle + 1] &= ~seenFromRight;
      unknownAround[middle] &= ~(seenFromRight << 1);
      unknownAround[middle - 1] &= ~(seenFromRight << 2);
      const left = placeAt(-1, dy);
      open |= oneIfOpen(known[middle - 1]) << left;
      open |= oneIfOpen(known[middle]) << (left + 1);
      open |= oneIfOpen(known[middle + 1]) << (left + 2);
    }
    for (; open !== 0; open = clearLowestBit(open))
      this.#queueIfForced(cell + steps[lowestBit(open)]);
  }

  /** Decides a set of unknown cells around `centre`. */
  decideAround(centre: number, set: number, isMine: boolean): void {
    for (let rest = set; rest !== 0; rest = clearLowestBit(rest)) {
      this.decide(centre + this.steps[lowestBit(rest)], isMine);
    }
  }

  /** Gives a safe or unknown cell its number. */
  open(cell: number, number: number): void {
    if (this.known[cell] === CellState.Unknown) this.decide(cell, false);
    this.known[cell] = CellState.Open;
    this.need[cell] += number;
    this.clues.push(cell);
    this.#queueIfForced(cell);
  }

  /** Takes back the latest `open`, and leaves its cell safe. */
  close(cell: number, number: number): void {
    this.known[cell] = CellState.Safe;
    this.need[cell] -= number;
    this.clues.pop();
  }

  /** Takes back decisions until only the first `decided` stand. */
  undoTo(decided: number): void {
    const { known, unknownAround, steps } = this;
    while (this.decided > decided) {
      const cell = this.history[--this.decided];
      if (known[cell] === CellState.Mine) this.#countMine(cell, -1);
      known[cell] = CellState.Unknown;
      for (let rest = ALL_AROUND; rest !== 0; rest = clearLowestBit(rest)) {
        const place = lowestBit(rest);
        unknownAround[cell + steps[place]] |= maskOf(opposite(place));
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

  /** Removes clues with no unknown neighbour. Earlier decisions can no longer be undone. */
  dropSolvedClues(): void {
    let kept = 0;
    for (const clue of this.clues) {
      if (this.unknownAround[clue] !== 0) this.clues[kept++] = clue;
    }
    this.clues.length = kept;
  }

  #countMine(cell: number, count: 1 | -1): void {
    const { need, steps } = this;
    this.minesLeft -= count;
    for (let rest = ALL_AROUND; rest !== 0; rest = clearLowestBit(rest)) {
      need[cell + steps[lowestBit(rest)]] -= count;
    }
  }

  /** Queues a number that decides all its neighbours, or that cannot be satisfied. */
  #queueIfForced(clue: number): void {
    const need = this.need[clue];
    const set = this.unknownAround[clue];
    if (need === 0 ? set !== 0 : need < 0 || need >= sizeOf(set)) this.#pending.push(clue);
  }

  #findUnknownAround(y: number): void {
    const { known, stride } = this;
    const bit = (cell: number): number => (known[cell] === CellState.Unknown ? 1 : 0);
    const end = this.cellAt(this.width, y);
    for (let ahead = this.cellAt(0, y), square = 0; ahead <= end; ahead++) {
      square = movedRight(square, bit(ahead - stride), bit(ahead), bit(ahead + stride));
      this.unknownAround[ahead - 1] = square & ALL_AROUND;
    }
  }
}
