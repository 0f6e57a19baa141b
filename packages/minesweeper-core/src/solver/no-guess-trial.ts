import type { Point, Rng } from '@games/kernel';
import { firstPlace, withoutFirst } from './around.ts';
import { defaultNodes } from './budget.ts';
import { type Grid, Known } from './grid.ts';
import { Solver } from './solver.ts';

export interface Plan {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly start: Point;
}

/** Plays a layout by logic alone. The layout only supplies the numbers of cells proved safe. */
export class Trial {
  readonly plan: Plan;
  readonly grid: Grid;
  /** 1 for a mine, by the grid's cells. */
  readonly layout: Uint8Array;
  /** The cells that may hold a mine: all but the start and those beside it. */
  readonly sites: number[] = [];
  readonly #solver: Solver;
  /** How much of the grid's trail has been looked at for cells to open. */
  #opened = 0;

  constructor(plan: Plan) {
    const { width, height, mines, start } = plan;
    this.plan = plan;
    this.#solver = new Solver(width, height, mines);
    this.grid = this.#solver.grid;
    this.layout = new Uint8Array(this.grid.known.length);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const isClear = Math.abs(x - start.x) <= 1 && Math.abs(y - start.y) <= 1;
        if (!isClear) this.sites.push(this.grid.cellAt(x, y));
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
    const { layout, sites } = this;
    layout.fill(0);
    for (let laid = 0; laid < this.plan.mines; laid++) {
      const pick = laid + rng.int(sites.length - laid);
      const site = sites[pick];
      sites[pick] = sites[laid];
      sites[laid] = site;
      layout[site] = 1;
    }
  }

  /**
   * Whether some mine could change places with a safe cell beside it, and alter no other number.
   * No logic can decide such a pair, and seeing it is far cheaper than playing up to it.
   */
  hasCoinToss(): boolean {
    const { layout, sites } = this;
    const { known, stride } = this.grid;
    const isMute = (cell: number): boolean => layout[cell] === 1 || known[cell] === Known.Outside;
    const isMuteLine = (cell: number, across: number): boolean =>
      isMute(cell) && isMute(cell - across) && isMute(cell + across);
    const canSwap = (mine: number, along: number, across: number): boolean =>
      !isMute(mine + along) &&
      isMuteLine(mine - along, across) &&
      isMuteLine(mine + 2 * along, across);
    // A shuffle leaves the mines first among the sites.
    for (let index = 0; index < this.plan.mines; index++) {
      const mine = sites[index];
      if (canSwap(mine, 1, stride) || canSwap(mine, -1, stride)) return true;
      if (canSwap(mine, stride, 1) || canSwap(mine, -stride, 1)) return true;
    }
    return false;
  }

  /** Forgets all but that the start is safe. */
  restart(): void {
    const { grid, plan } = this;
    grid.clear();
    this.#opened = 0;
    grid.decide(grid.cellAt(plan.start.x, plan.start.y), false);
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
        const cell = grid.trail[this.#opened++];
        if (grid.known[cell] === Known.Safe) this.open(cell);
      }
      this.#solver.useSingleNumbers();
    } while (this.#opened < grid.decided);
  }

  /** Counts layouts, which finds all that is certain. Returns whether that was anything. */
  useCounting(): boolean {
    const before = this.grid.decided;
    this.#solver.survey(defaultNodes(this.plan.width * this.plan.height));
    return this.grid.decided > before;
  }

  open(cell: number): void {
    const { grid, layout } = this;
    let unknownMines = 0;
    for (let rest = grid.unknownAround[cell]; rest !== 0; rest = withoutFirst(rest)) {
      unknownMines += layout[cell + grid.steps[firstPlace(rest)]];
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
