import type { Point } from '@games/kernel';
import { defaultNodes } from '../solver/budget.ts';
import { Known } from '../solver/grid.ts';
import { chooseGuess, type Effort } from '../solver/guess.ts';
import { COVERED, numberAt } from '../solver/position.ts';
import { Solver } from '../solver/solver.ts';
import type { MinesweeperView } from '../types.ts';

/** Keeps what it has worked out from one view to the next. */
export class Player {
  readonly #solver: Solver;
  readonly #mines: number;
  readonly #rows: string[];
  /** No cell before this one in the grid's trail is safe and still covered. */
  #firstUnplayed = 0;

  constructor(view: MinesweeperView) {
    const { width, height, mines } = view;
    this.#solver = new Solver(width, height, mines);
    this.#mines = mines;
    this.#rows = new Array<string>(height).fill('#'.repeat(width));
    this.follow(view);
  }

  /** Takes in the newly opened cells. Returns false if the view is not a later one of its game. */
  follow({ width, height, mines, rows }: MinesweeperView): boolean {
    const { grid } = this.#solver;
    if (width !== grid.width || height !== grid.height || mines !== this.#mines) return false;
    for (let y = 0; y < height; y++) {
      const row = rows[y];
      const old = this.#rows[y];
      if (row === old) continue;
      this.#rows[y] = row;
      for (let x = 0; x < width; x++) {
        if (row.charCodeAt(x) === old.charCodeAt(x)) continue;
        if (numberAt(old, x) !== COVERED) return false;
        const number = numberAt(row, x);
        if (number === COVERED) continue;
        if (grid.known[grid.cellAt(x, y)] === Known.Mine) return false;
        grid.open(grid.cellAt(x, y), number);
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
