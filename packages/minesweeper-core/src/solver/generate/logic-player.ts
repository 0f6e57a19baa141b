// Plays a candidate layout from its start cell by logic alone, to find out whether it needs a
// guess. The solver proves cells safe, and the layout only supplies the numbers that they show.

import type { Point, Rng } from '@games/kernel';
import { defaultBudget } from '../budget.ts';
import { CellState, type Grid } from '../grid.ts';
import { clearLowestBit, lowestBit } from '../neighbours.ts';
import { Solver } from '../solver.ts';

export interface BoardSpec {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly start: Point;
}

export class LogicPlayer {
  readonly spec: BoardSpec;
  readonly grid: Grid;
  /** 1 for a mine, by the grid's cells. */
  readonly layout: Uint8Array;
  /** The cells that may hold a mine: all but the start and those beside it. */
  readonly mineCells: number[] = [];
  /** How often a layout has been played from its start, as a measure of the work done. */
  passes = 0;
  readonly #solver: Solver;
  /** How many of the grid's decided cells have been checked, and opened if safe. */
  #opened = 0;

  constructor(spec: BoardSpec) {
    const { width, height, mines, start } = spec;
    this.spec = spec;
    this.#solver = new Solver(width, height, mines);
    this.grid = this.#solver.grid;
    this.layout = new Uint8Array(this.grid.known.length);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const isClear = Math.abs(x - start.x) <= 1 && Math.abs(y - start.y) <= 1;
        if (!isClear) this.mineCells.push(this.grid.cellAt(x, y));
      }
    }
  }

  /** Whether the mine count alone decides every cell that is left. */
  get isSolved(): boolean {
    const { minesLeft, unknownCount } = this.grid;
    return minesLeft === 0 || minesLeft === unknownCount;
  }

  /** Lays the mines afresh, every layout being equally likely. */
  shuffle(rng: Rng): void {
    const { layout, mineCells } = this;
    layout.fill(0);
    for (let laid = 0; laid < this.spec.mines; laid++) {
      const pick = laid + rng.int(mineCells.length - laid);
      const cell = mineCells[pick];
      mineCells[pick] = mineCells[laid];
      mineCells[laid] = cell;
      layout[cell] = 1;
    }
  }

  /**
   * Whether some mine could change places with a safe cell beside it, and alter no other number.
   * No logic can decide such a pair, and seeing it is far cheaper than playing up to it.
   */
  hasFiftyFifty(): boolean {
    const { layout, mineCells } = this;
    const { known, stride } = this.grid;
    const showsNoNumber = (cell: number): boolean =>
      layout[cell] === 1 || known[cell] === CellState.Outside;
    const hasNoNumberInLine = (cell: number, across: number): boolean =>
      showsNoNumber(cell) && showsNoNumber(cell - across) && showsNoNumber(cell + across);
    const canSwap = (mine: number, along: number, across: number): boolean =>
      !showsNoNumber(mine + along) &&
      hasNoNumberInLine(mine - along, across) &&
      hasNoNumberInLine(mine + 2 * along, across);
    // A shuffle leaves the mines first in `mineCells`.
    for (let index = 0; index < this.spec.mines; index++) {
      const mine = mineCells[index];
      if (canSwap(mine, 1, stride) || canSwap(mine, -1, stride)) return true;
      if (canSwap(mine, stride, 1) || canSwap(mine, -stride, 1)) return true;
    }
    return false;
  }

  /** Forgets all but that the start is safe. */
  restart(): void {
    this.passes++;
    const { grid, spec } = this;
    grid.clear();
    this.#opened = 0;
    grid.decide(grid.cellAt(spec.start.x, spec.start.y), false);
  }

  /** Goes on for as long as one number, or two together, decide anything. */
  useSimpleLogic(): void {
    const { grid } = this;
    do {
      this.useSingleNumbers();
      this.#solver.usePairs();
    } while (this.#opened < grid.decided);
  }

  useSingleNumbers(): void {
    const { grid } = this;
    do {
      while (this.#opened < grid.decided) {
        const cell = grid.history[this.#opened++];
        if (grid.known[cell] === CellState.Safe) this.open(cell);
      }
      this.#solver.useSingleNumbers();
    } while (this.#opened < grid.decided);
  }

  /** Counts layouts, which finds every certain cell. Returns whether there was any. */
  useCounting(): boolean {
    const before = this.grid.decided;
    this.#solver.countLayouts(defaultBudget(this.spec.width * this.spec.height));
    return this.grid.decided > before;
  }

  open(cell: number): void {
    const { grid, layout } = this;
    let unknownMines = 0;
    for (let rest = grid.unknownAround[cell]; rest !== 0; rest = clearLowestBit(rest)) {
      unknownMines += layout[cell + grid.steps[lowestBit(rest)]];
    }
    // Counted against what the grid knows, the number stays right after a repair moves a mine.
    grid.open(cell, unknownMines - grid.need[cell]);
  }

  toRows(): string[] {
    const { grid, layout } = this;
    return Array.from({ length: grid.height }, (_, y) => {
      const row = layout.subarray(grid.cellAt(0, y), grid.cellAt(grid.width, y));
      return Array.from(row, (mine) => (mine ? '*' : '.')).join('');
    });
  }
}
