// Conditional probabilities for a counted position. It makes trial decisions on the grid, counts
// the regions that they change, compares the totals, and undoes the decisions.

import type { Budget } from '../budget.ts';
import { LOG_ZERO } from '../count/log-weights.ts';
import type { BoardCount, TotalCount } from '../count/probability-engine.ts';
import { CellState, type Grid, NO_CELL } from '../grid.ts';
import { clearLowestBit, lowestBit, sizeOf } from '../neighbours.ts';
import type { Solver } from '../solver.ts';
import { isDead } from './dead-cells.ts';

/** A covered cell to open. */
export interface Move {
  readonly cell: number;
  readonly safety: number;
  /** The numbers that it might show, roughly the likeliest first. */
  readonly numbers: readonly number[];
}

export function moveOn({ grid, chances }: Pick<WhatIf, 'grid' | 'chances'>, cell: number): Move {
  const numbers = [grid.minesAround(cell)];
  let mean = numbers[0];
  for (let rest = grid.unknownAround[cell]; rest !== 0; rest = clearLowestBit(rest)) {
    mean += chances[cell + grid.steps[lowestBit(rest)]];
    numbers.push(numbers[0] + numbers.length);
  }
  numbers.sort((a, b) => Math.abs(a - mean) - Math.abs(b - mean));
  return { cell, safety: 1 - chances[cell], numbers };
}

/** A supposed position, as it stands on the grid: counted, with its certain frontier cells decided. */
export interface Trial {
  /** The chance of getting there. */
  readonly chance: number;
  readonly boardCount: BoardCount;
  readonly total: TotalCount;
  readonly interiorChance: number;
}

/** Where a guess would leave the player if it showed a certain number. */
export interface Outcome {
  /** The chance that it is safe and shows that number. */
  readonly chance: number;
  /** The cells that would be proved safe, other than dead ones. */
  readonly newlySafe: number[];
  /** Whether any cell would be proved safe, or the game won. */
  readonly makesProgress: boolean;
  /** Roughly, the chance that play stalls: none of them proves all its own neighbours safe. */
  readonly stallChance: number;
  readonly next: NextGuesses;
}

/** The two safest unknown cells that are not dead. */
interface NextGuesses {
  /** The safest, unless it is in the interior. */
  cell: number;
  risk: number;
  secondRisk: number;
}

/** The rough chance that any one unknown cell is safe. */
const USUAL_SAFETY = 0.8;
/** The cost of finding out which regions are unchanged. */
const COST_PER_CLUE = 4;

export class WhatIf {
  readonly grid: Grid;
  readonly chances: Float64Array;
  readonly budget: Budget;
  readonly #solver: Solver;
  readonly #boardCount: BoardCount;
  readonly #logLayouts: number;

  constructor(solver: Solver, boardCount: BoardCount, total: TotalCount, budget: Budget) {
    this.grid = solver.grid;
    this.chances = solver.chances;
    this.budget = budget;
    this.#solver = solver;
    this.#boardCount = boardCount;
    this.#logLayouts = total.logLayouts;
  }

  /** The chance that some unknown cells are all mines while others are all safe. */
  chanceThat(mines: readonly number[], safe: readonly number[]): number {
    const { grid } = this;
    const before = grid.decided;
    for (const cell of mines) grid.decide(cell, true);
    for (const cell of safe) grid.decide(cell, false);
    const logLayouts = this.#count()?.total?.logLayouts ?? LOG_ZERO;
    grid.undoTo(before);
    return Math.exp(logLayouts - this.#logLayouts);
  }

  /** Nothing if the cell cannot show that number, or if the budget has run out. */
  reveal(cell: number, number: number): Outcome | undefined {
    const firstDecided = this.grid.decided + 1;
    return this.suppose(cell, number, (trial) => this.#describe(trial, firstDecided));
  }

  /** Has `read` look at the position in which a cell shows a number, if `reveal` finds one. */
  suppose<Result>(
    cell: number,
    number: number,
    read: (trial: Trial) => Result,
  ): Result | undefined {
    const { grid } = this;
    const before = grid.decided;
    grid.open(cell, number);
    const boardCount = this.#count();
    let result: Result | undefined;
    if (boardCount?.total && boardCount.total.logLayouts !== LOG_ZERO) {
      const { total } = boardCount;
      const { interiorChance } = this.#solver.probabilityEngine.computeChances(boardCount, total);
      decideCertain(grid, boardCount);
      const chance = Math.exp(total.logLayouts - this.#logLayouts);
      result = read({ chance, boardCount, total, interiorChance });
    }
    grid.close(cell, number);
    grid.undoTo(before);
    return result;
  }

  /**
   * Does so for each number of a move, until those left have a `negligible` chance in all. Their
   * chance is shared out among the others.
   */
  eachOutcome<Result>(
    { cell, safety, numbers }: Move,
    negligible: number,
    read: (trial: Trial) => Result,
  ): { number: number; chance: number; result: Result }[] {
    const outcomes: { number: number; chance: number; result: Result }[] = [];
    let tried = 0;
    for (const number of numbers) {
      this.suppose(cell, number, (trial) => {
        outcomes.push({ number, chance: trial.chance, result: read(trial) });
        tried += trial.chance;
      });
      if (tried > 0 && safety - tried < negligible) break;
    }
    for (const outcome of outcomes) outcome.chance *= safety / tried;
    return outcomes;
  }

  /** Goes on from a supposed position, while it stands. `chances` stay those of the real one. */
  from({ boardCount, total }: Trial): WhatIf {
    return new WhatIf(this.#solver, boardCount, total, this.budget);
  }

  #count(): BoardCount | undefined {
    const { grid, budget } = this;
    if (!grid.propagate() || !budget.spend(COST_PER_CLUE * grid.clues.length)) return undefined;
    return this.#solver.probabilityEngine.count(budget, this.#boardCount);
  }

  #describe({ chance, boardCount, total, interiorChance }: Trial, firstDecided: number): Outcome {
    const { grid } = this;
    const newlySafe: number[] = [];
    let stallChance = 1;
    let makesProgress =
      grid.minesLeft === grid.unknownCount || (boardCount.interior > 0 && interiorChance === 0);
    for (let index = firstDecided; index < grid.decided; index++) {
      const cell = grid.history[index];
      if (grid.known[cell] !== CellState.Safe) continue;
      makesProgress = true;
      if (isDead(grid, cell)) continue;
      newlySafe.push(cell);
      stallChance *= 1 - USUAL_SAFETY ** sizeOf(grid.unknownAround[cell]);
    }
    const next = nextGuesses(grid, boardCount, boardCount.interior > 0 ? interiorChance : 1);
    // With only dead cells left, the game is won if one layout remains, and otherwise down to luck.
    if (next.risk === 1) next.risk = total.logLayouts < Math.LN2 / 2 ? 0 : 0.5;
    if (next.secondRisk === 1) next.secondRisk = next.risk;
    return { chance, newlySafe, makesProgress, stallChance, next };
  }
}

export function decideCertain(grid: Grid, { regions }: BoardCount): void {
  for (const { groups } of regions) {
    for (const { cells, chance } of groups) {
      if (chance === 0 || chance === 1) for (const cell of cells) grid.decide(cell, chance === 1);
    }
  }
  grid.propagate();
}

function nextGuesses(grid: Grid, { regions }: BoardCount, interiorRisk: number): NextGuesses {
  const next = { cell: NO_CELL, risk: interiorRisk, secondRisk: interiorRisk };
  for (const { groups } of regions) {
    for (const { cells, chance } of groups) {
      for (const cell of cells) {
        if (chance === 0 || chance >= next.secondRisk || isDead(grid, cell)) continue;
        next.secondRisk = Math.max(next.risk, chance);
        if (chance < next.risk) next.cell = cell;
        next.risk = Math.min(next.risk, chance);
      }
    }
  }
  return next;
}
