// Solves a position with three techniques of rising cost: single numbers, pairs of numbers, and
// counting every layout. Each marks the cells it proves on the grid; counting also gives the
// chances.

import { type ErrorDetails, GameError } from '@games/kernel';
import { Budget } from './budget.ts';
import { computeGroupChances } from './count/count-region.ts';
import { estimateChances } from './count/estimate.ts';
import { fromLogs, LOG_ZERO } from './count/log-weights.ts';
import { type BoardCount, ProbabilityEngine } from './count/probability-engine.ts';
import type { Region } from './count/regions.ts';
import { CellState, Grid } from './grid.ts';
import { deduceFromPairs } from './pairs.ts';

/** What counting found out about a position. */
export interface CountResult {
  readonly boardCount: BoardCount;
  readonly exact: boolean;
  /** How much of the budget it took. */
  readonly cost: number;
}

/** Each technique throws `impossible` if it finds that no layout fits. */
export class Solver {
  readonly grid: Grid;
  readonly probabilityEngine: ProbabilityEngine;
  /** Each unknown cell's chance of a mine, as of the latest count. */
  readonly chances: Float64Array;

  constructor(width: number, height: number, mines: number) {
    this.grid = new Grid(width, height, mines);
    this.probabilityEngine = new ProbabilityEngine(this.grid);
    this.chances = new Float64Array(this.grid.known.length);
  }

  useSingleNumbers(): void {
    if (!this.grid.propagate()) throw this.#conflictAt(this.grid.conflict);
  }

  usePairs(): void {
    this.grid.dropSolvedClues();
    if (!deduceFromPairs(this.grid)) throw this.#conflictAt(this.grid.conflict);
  }

  /** Counts layouts within a budget, sets `chances`, and decides every cell that is certain. */
  countLayouts(maxWork: number): CountResult {
    const { grid, probabilityEngine } = this;
    if (grid.minesLeft < 0 || grid.minesLeft > grid.unknownCount) throw this.#wrongTotal();
    const budget = new Budget(maxWork);
    const boardCount = probabilityEngine.count(budget);
    for (const { counts } of boardCount.regions) {
      if (counts?.logWays.length === 0) throw this.#conflictAt(counts.groups[0].clues[0].cell);
    }
    if (boardCount.total?.logLayouts === LOG_ZERO) throw this.#wrongTotal();

    let exact = false;
    if (boardCount.total) {
      const { interiorChance, isPrecise } = probabilityEngine.computeChances(
        boardCount,
        boardCount.total,
      );
      this.chances.fill(interiorChance);
      exact = isPrecise;
    } else {
      this.#estimate(boardCount.regions);
    }
    for (const { counts } of boardCount.regions) {
      for (const group of counts?.groups ?? []) {
        for (const cell of group.cells) this.chances[cell] = group.chance;
      }
    }
    this.#decideCertain();
    return { boardCount, exact, cost: maxWork - Math.max(budget.left, 0) };
  }

  /** For when the budget ran out. It assumes no total of mines, so what a region proves holds. */
  #estimate(regions: readonly Region[]): void {
    const interior = estimateChances(this.grid, this.chances);
    const logOdds = Math.log(interior / (1 - interior));
    for (const { counts } of regions) {
      if (!counts) continue;
      const weights = fromLogs(counts.logWays.map((_, extra) => extra * logOdds));
      computeGroupChances(counts, weights, this.probabilityEngine.trellis);
    }
  }

  #decideCertain(): void {
    const { grid, chances } = this;
    for (let cell = 0; cell < chances.length; cell++) {
      const isCertain = chances[cell] === 0 || chances[cell] === 1;
      if (isCertain && grid.known[cell] === CellState.Unknown)
        grid.decide(cell, chances[cell] === 1);
    }
    this.useSingleNumbers();
  }

  #conflictAt(cell: number): GameError {
    const { x: column, y: row } = this.grid.locate(cell);
    return this.#impossible(cell, 'shows a number that its surroundings rule out', {
      reason: 'wrong-number',
      row,
      column,
    });
  }

  /** No one number is to blame, so this names the first that has a covered neighbour, or any. */
  #wrongTotal(): GameError {
    const { grid } = this;
    const open = grid.cellsKnownAs(CellState.Open);
    const isCovered = (cell: number): boolean =>
      grid.known[cell] !== CellState.Open && grid.known[cell] !== CellState.Outside;
    const cell = open.find((cell) => grid.steps.some((step) => isCovered(cell + step))) ?? open[0];
    const fault = `and the other open cells rule out a mine count of ${grid.mines}`;
    return this.#impossible(cell, fault, { reason: 'bad-value', field: 'mines' });
  }

  #impossible(cell: number, fault: string, details: ErrorDetails): GameError {
    const { x, y } = this.grid.locate(cell);
    return new GameError(
      'impossible',
      `no layout fits: the cell at x ${x}, y ${y} ${fault}`,
      details,
    );
  }
}
