import { sizeOf } from './around.ts';
import type { Budget } from './budget.ts';
import type { Census, Total } from './census.ts';
import { isDead } from './dead.ts';
import { type Grid, Known, NO_CELL } from './grid.ts';
import type { Solver } from './solver.ts';
import { NONE } from './weights.ts';

/** Where a guess would leave the player if it showed a certain number. */
export interface Outcome {
  /** The chance that it is safe and shows that number. */
  readonly chance: number;
  /** The cells that would be proven safe and could tell something. */
  readonly freed: number[];
  /** Roughly, the chance that none of them would free all its neighbours in turn. */
  readonly stallChance: number;
  readonly next: NextGuesses;
}

/** The two safest of the unknown cells that could tell something. */
interface NextGuesses {
  /** The safest, unless it is in the interior. */
  cell: number;
  risk: number;
  secondRisk: number;
}

const USUAL_SAFETY = 0.8;
/** For finding out which regions a question leaves as they were. */
const NODES_PER_CLUE = 4;

/** Answers questions about a position that has been counted, and leaves it as it was. */
export class WhatIf {
  readonly grid: Grid;
  readonly chances: Float64Array;
  readonly budget: Budget;
  readonly #solver: Solver;
  readonly #census: Census;
  readonly #logLayouts: number;

  constructor(solver: Solver, census: Census, total: Total, budget: Budget) {
    this.grid = solver.grid;
    this.chances = solver.chances;
    this.budget = budget;
    this.#solver = solver;
    this.#census = census;
    this.#logLayouts = total.logLayouts;
  }

  /** The chance that some unknown cells are all mines while others are all safe. */
  chanceThat(mines: readonly number[], safe: readonly number[]): number {
    const { grid } = this;
    const before = grid.decided;
    for (const cell of mines) grid.decide(cell, true);
    for (const cell of safe) grid.decide(cell, false);
    const logLayouts = this.#count()?.total?.logLayouts ?? NONE;
    grid.undoTo(before);
    return Math.exp(logLayouts - this.#logLayouts);
  }

  /** Nothing if the cell cannot show that number, or if the budget has run out. */
  reveal(cell: number, number: number): Outcome | undefined {
    const { grid } = this;
    const before = grid.decided;
    grid.open(cell, number);
    const census = this.#count();
    const isPossible = census?.total && census.total.logLayouts !== NONE;
    const outcome = isPossible ? this.#describe(census, census.total, before + 1) : undefined;
    grid.close(cell, number);
    grid.undoTo(before);
    return outcome;
  }

  #count(): Census | undefined {
    const { grid, budget } = this;
    if (!grid.propagate() || !budget.spend(NODES_PER_CLUE * grid.clues.length)) return undefined;
    return this.#solver.counter.count(budget, this.#census);
  }

  #describe(census: Census, total: Total, firstDecided: number): Outcome {
    const { grid } = this;
    const { interiorChance } = this.#solver.counter.weigh(census, total);
    decideCertain(grid, census);
    const freed: number[] = [];
    let stallChance = 1;
    for (let index = firstDecided; index < grid.decided; index++) {
      const cell = grid.trail[index];
      if (grid.known[cell] !== Known.Safe || isDead(grid, cell)) continue;
      freed.push(cell);
      stallChance *= 1 - USUAL_SAFETY ** sizeOf(grid.unknownAround[cell]);
    }
    const next = nextGuesses(grid, census, census.interior > 0 ? interiorChance : 1);
    // With nothing left that could tell anything, the game is won or is down to luck.
    if (next.risk === 1) next.risk = total.logLayouts < Math.LN2 / 2 ? 0 : 0.5;
    if (next.secondRisk === 1) next.secondRisk = next.risk;
    return { chance: Math.exp(total.logLayouts - this.#logLayouts), freed, stallChance, next };
  }
}

function decideCertain(grid: Grid, { regions }: Census): void {
  for (const { groups } of regions) {
    for (const { cells, chance } of groups) {
      if (chance === 0 || chance === 1) for (const cell of cells) grid.decide(cell, chance === 1);
    }
  }
  grid.propagate();
}

function nextGuesses(grid: Grid, { regions }: Census, interiorRisk: number): NextGuesses {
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
