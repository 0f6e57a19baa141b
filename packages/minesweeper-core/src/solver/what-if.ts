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
  /** The safest of the cells that are then unknown and could tell something. */
  nextCell: number;
  nextRisk: number;
  secondRisk: number;
}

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
    const interiorRisk = census.interior > 0 ? interiorChance : 1;
    const outcome: Outcome = {
      chance: Math.exp(total.logLayouts - this.#logLayouts),
      freed: [],
      nextCell: NO_CELL,
      nextRisk: interiorRisk,
      secondRisk: interiorRisk,
    };
    for (const { groups } of census.regions) {
      for (const { cells, chance } of groups) {
        if (chance === 0 || chance === 1) for (const cell of cells) grid.decide(cell, chance === 1);
      }
    }
    grid.propagate();
    for (let index = firstDecided; index < grid.decided; index++) {
      const cell = grid.trail[index];
      if (grid.known[cell] === Known.Safe && !isDead(grid, cell)) outcome.freed.push(cell);
    }
    for (const { groups } of census.regions) {
      for (const { cells, chance } of groups) {
        if (chance === 0 || chance >= outcome.secondRisk) continue;
        for (const cell of cells) {
          if (!isDead(grid, cell)) rank(outcome, cell, chance);
        }
      }
    }
    // With nothing left that could tell anything, the game is won or is down to luck.
    if (outcome.nextRisk === 1) outcome.nextRisk = Math.min(0.5, Math.max(0, total.logLayouts));
    if (outcome.secondRisk === 1) outcome.secondRisk = outcome.nextRisk;
    return outcome;
  }
}

function rank(outcome: Outcome, cell: number, risk: number): void {
  if (risk < outcome.nextRisk) {
    outcome.secondRisk = outcome.nextRisk;
    outcome.nextRisk = risk;
    outcome.nextCell = cell;
  } else if (risk < outcome.secondRisk) {
    outcome.secondRisk = risk;
  }
}
