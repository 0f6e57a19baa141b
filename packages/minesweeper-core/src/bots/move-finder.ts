import type { Point } from '@games/kernel';
import { defaultBudget } from '../solver/budget.ts';
import { CellState } from '../solver/grid.ts';
import { COVERED, numberOf } from '../solver/position.ts';
import { Solver } from '../solver/solver.ts';
import type { MinesweeperView } from '../types.ts';
import type { Guesser } from './guesser.ts';

const COVERED_SYMBOL = '#'.charCodeAt(0);
const EXPLODED_SYMBOL = 'X'.charCodeAt(0);

/** Finds the cells to open next. It keeps its deductions from one view to the next. */
export class MoveFinder {
  readonly #solver: Solver;
  readonly #rows: string[] = [];
  /** The characters of `#rows`, which are quicker to compare than the text. */
  readonly #codes: Uint8Array;
  /** No cell before this one in the grid's history is safe and still covered. */
  #firstUnplayed = 0;

  constructor(view: MinesweeperView) {
    const { width, height, mines } = view;
    this.#solver = new Solver(width, height, mines);
    this.#codes = new Uint8Array(width * height).fill(COVERED_SYMBOL);
    this.follow(view);
  }

  /** Reads the newly opened cells. Returns false if the view does not follow from the last one. */
  follow({ width, height, mines, rows }: MinesweeperView): boolean {
    const { grid } = this.#solver;
    if (width !== grid.width || height !== grid.height || mines !== grid.mines) return false;
    const codes = this.#codes;
    for (let y = 0; y < height; y++) {
      const row = rows[y];
      if (row === this.#rows[y]) continue;
      this.#rows[y] = row;
      for (let x = 0, index = y * width; x < width; x++, index++) {
        const code = row.charCodeAt(x);
        if (code === codes[index]) continue;
        const cell = grid.cellAt(x, y);
        if (grid.known[cell] === CellState.Open || codes[index] === EXPLODED_SYMBOL) return false;
        codes[index] = code;
        if (code === EXPLODED_SYMBOL) {
          if (grid.known[cell] === CellState.Safe) return false;
          if (grid.known[cell] === CellState.Unknown) grid.decide(cell, true);
        }
        const number = numberOf(code);
        if (number === COVERED) continue;
        if (grid.known[cell] === CellState.Mine) return false;
        grid.open(cell, number);
      }
    }
    return true;
  }

  /** The safe cells from the cheapest technique that finds any, or else one guess. */
  nextCells(guesser: Guesser): Point[] {
    const solver = this.#solver;
    const { grid } = solver;
    solver.useSingleNumbers();
    if (!this.#knowsSafeCell()) solver.usePairs();
    while (!this.#knowsSafeCell()) {
      const before = grid.decided;
      const { boardCount } = solver.countLayouts(defaultBudget(grid.width * grid.height));
      if (grid.decided > before) continue;
      return grid.unknownCount > 0 ? [grid.locate(guesser.choose(solver, boardCount))] : [];
    }
    const cells: Point[] = [];
    for (let index = this.#firstUnplayed; index < grid.decided; index++) {
      if (grid.known[grid.history[index]] === CellState.Safe)
        cells.push(grid.locate(grid.history[index]));
    }
    return cells;
  }

  #knowsSafeCell(): boolean {
    const { known, history, decided } = this.#solver.grid;
    while (
      this.#firstUnplayed < decided &&
      known[history[this.#firstUnplayed]] !== CellState.Safe
    ) {
      this.#firstUnplayed++;
    }
    return this.#firstUnplayed < decided;
  }
}
