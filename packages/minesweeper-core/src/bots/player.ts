import type { Point } from '@games/kernel';
import { defaultNodes } from '../solver/budget.ts';
import { Known } from '../solver/grid.ts';
import { chooseGuess, type Effort } from '../solver/guess.ts';
import { COVERED, numberOf } from '../solver/position.ts';
import { Solver } from '../solver/solver.ts';
import type { MinesweeperView } from '../types.ts';

const UNTOUCHED = '#'.charCodeAt(0);

/** Keeps what it has worked out from one view to the next. */
export class Player {
  readonly #solver: Solver;
  readonly #rows: string[] = [];
  /** The characters of `#rows`, which are quicker to compare than the text. */
  readonly #codes: Uint8Array;
  /** No cell before this one in the grid's trail is safe and still covered. */
  #firstUnplayed = 0;

  constructor(view: MinesweeperView) {
    const { width, height, mines } = view;
    this.#solver = new Solver(width, height, mines);
    this.#codes = new Uint8Array(width * height).fill(UNTOUCHED);
    this.follow(view);
  }

  /** Takes in the newly opened cells. Returns false if the view is not a later one of its game. */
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
        if (grid.known[cell] === Known.Open) return false;
        codes[index] = code;
        const number = numberOf(code);
        if (number === COVERED) continue;
        if (grid.known[cell] === Known.Mine) return false;
        grid.open(cell, number);
      }
    }
    return true;
  }

  /** The safe cells that the cheapest sufficient step finds, or else one guess. */
  nextCells(effort: Effort): Point[] {
    const solver = this.#solver;
    const { grid } = solver;
    solver.useSingleNumbers();
    if (!this.#knowsSafeCell()) solver.usePairs();
    while (!this.#knowsSafeCell()) {
      const before = grid.decided;
      const { census } = solver.survey(defaultNodes(grid.width * grid.height));
      if (grid.decided > before) continue;
      return grid.unknownCount > 0 ? [grid.locate(chooseGuess(solver, census, effort))] : [];
    }
    const cells: Point[] = [];
    for (let index = this.#firstUnplayed; index < grid.decided; index++) {
      if (grid.known[grid.trail[index]] === Known.Safe) cells.push(grid.locate(grid.trail[index]));
    }
    return cells;
  }

  #knowsSafeCell(): boolean {
    const { known, trail, decided } = this.#solver.grid;
    while (this.#firstUnplayed < decided && known[trail[this.#firstUnplayed]] !== Known.Safe) {
      this.#firstUnplayed++;
    }
    return this.#firstUnplayed < decided;
  }
}
