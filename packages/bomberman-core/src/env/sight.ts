// The part of the map that one seat sees: in fog a square round its player, and otherwise all of it.

import type { Setup } from '../setup/setup.ts';
import { cellAt, cellCount, columnOf, rowOf } from '../state/layout.ts';
import { cellOfSeat, type State } from '../state/state.ts';

export const UNSEEN = -1;

export class Sight {
  left = 0;
  top = 0;
  right: number;
  bottom: number;
  readonly #setup: Setup;
  /** By cell, its column and its row, to save two divisions for each thing that is looked at. */
  readonly #columns: Int16Array;
  readonly #rows: Int16Array;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.right = setup.width - 1;
    this.bottom = setup.height - 1;
    const length = cellCount(setup);
    this.#columns = Int16Array.from({ length }, (_, cell) => columnOf(setup, cell));
    this.#rows = Int16Array.from({ length }, (_, cell) => rowOf(setup, cell));
  }

  lookFrom(state: State, seat: number): void {
    const { rules, width, height } = this.#setup;
    if (!rules.sight) return;
    const cell = cellOfSeat(state, seat);
    this.left = Math.max(this.#columns[cell] - rules.sight, 0);
    this.right = Math.min(this.#columns[cell] + rules.sight, width - 1);
    this.top = Math.max(this.#rows[cell] - rules.sight, 0);
    this.bottom = Math.min(this.#rows[cell] + rules.sight, height - 1);
  }

  /** `y * width + x` of a cell that is on the map and within `reach` of what is seen, or `UNSEEN`. */
  tileOf(cell: number, reach = 0): number {
    const x = this.#columns[cell];
    const y = this.#rows[cell];
    const isSeen =
      x >= this.left - reach &&
      x <= this.right + reach &&
      y >= this.top - reach &&
      y <= this.bottom + reach;
    return isSeen ? y * this.#setup.width + x : UNSEEN;
  }

  tileAt(x: number, y: number): number {
    return this.tileOf(cellAt(this.#setup, x, y));
  }
}
