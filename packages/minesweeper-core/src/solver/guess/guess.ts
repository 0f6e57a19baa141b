// Chooses a guess when no cell is provably safe. It takes a counted position and tries, in order:
// an isolated region, an unavoidable 50/50, an endgame search, and a score for each candidate cell,
// whose best few the value network then chooses among.

import { Budget } from '../budget.ts';
import { type BoardCount, interiorCells, type TotalCount } from '../count/probability-engine.ts';
import type { Region } from '../count/regions.ts';
import type { Grid } from '../grid.ts';
import { clearLowestBit, lowestBit } from '../neighbours.ts';
import type { Solver } from '../solver.ts';
import { bestByQuickScore, findCandidates, safestCell, TOLERANCE } from './candidates.ts';
import { listLayouts, searchEndgame } from './endgame.ts';
import { isUnavoidable } from './fifty-fifty.ts';
import { lookAhead, saferFirstStep } from './look-ahead.ts';
import { canValue, ValueSearch } from './value/search.ts';
import { WhatIf } from './what-if.ts';

/** How hard to think about a guess. */
export interface Effort {
  /** The most layouts for which to search the whole game tree. */
  readonly layouts: number;
  readonly searchBudget: number;
  readonly lookAheadBudget: number;
  /** The most work to spend on the value network. */
  readonly valueBudget: number;
}

export const QUICK: Effort = {
  layouts: 150,
  searchBudget: 1e5,
  lookAheadBudget: 0,
  valueBudget: 0,
};
export const THOROUGH: Effort = {
  layouts: 3000,
  searchBudget: 12e6,
  lookAheadBudget: 8e6,
  valueBudget: 12e6,
};

/** The value network chooses among this many of the look-ahead's best guesses, within a margin. */
export const SHORTLIST = 8;
export const SHORTLIST_MARGIN = 0.04;

/** `boardCount` must be up to date: no cell may have been decided since it was counted. */
export function chooseGuess(solver: Solver, boardCount: BoardCount, effort: Effort): number {
  const { total } = boardCount;
  if (!total) return safestCell(solver);
  const budget = new Budget(effort.searchBudget);
  return (
    guessInIsolatedRegion(solver.grid, boardCount, effort, budget) ??
    guessFiftyFifty(solver, boardCount) ??
    guessInEndgame(solver.grid, boardCount, total, effort, budget) ??
    guessByScore(solver, boardCount, total, effort) ??
    safestCell(solver)
  );
}

/** A region with a fixed number of mines and no unknown neighbour is a game of its own. */
function guessInIsolatedRegion(
  grid: Grid,
  { regions }: BoardCount,
  effort: Effort,
  budget: Budget,
): number | undefined {
  for (const region of regions) {
    const { counts } = region;
    if (counts?.logWays.length !== 1) continue;
    const count = Math.round(Math.exp(counts.logWays[0]));
    if (count > effort.layouts || !isIsolated(grid, region)) continue;
    const layouts = listLayouts(grid, region.cells, counts.fewest, count, budget);
    const cell = layouts && searchEndgame(layouts, budget);
    if (cell !== undefined) return cell;
  }
  return undefined;
}

function isIsolated({ unknownAround, steps }: Grid, { cells }: Region): boolean {
  const inside = new Set(cells);
  return cells.every((cell) => {
    for (let rest = unknownAround[cell]; rest !== 0; rest = clearLowestBit(rest)) {
      if (!inside.has(cell + steps[lowestBit(rest)])) return false;
    }
    return true;
  });
}

/** An unavoidable risk is best taken at once, since the number that it shows may help. */
function guessFiftyFifty({ grid, chances }: Solver, { regions }: BoardCount): number | undefined {
  for (const { cells } of regions) {
    for (const cell of cells) {
      if (Math.abs(chances[cell] - 0.5) < TOLERANCE && isUnavoidable(grid, cell)) return cell;
    }
  }
  return undefined;
}

function guessInEndgame(
  grid: Grid,
  boardCount: BoardCount,
  total: TotalCount,
  effort: Effort,
  budget: Budget,
): number | undefined {
  const count = Math.round(Math.exp(total.logLayouts));
  if (count > effort.layouts) return undefined;
  const layouts = listLayouts(grid, unknownCells(grid, boardCount), grid.minesLeft, count, budget);
  return layouts && searchEndgame(layouts, budget);
}

/** Every unknown cell, in the order that lists layouts soonest. */
export function unknownCells(grid: Grid, { regions }: BoardCount): number[] {
  return [...regions.flatMap((region) => region.cells), ...interiorCells(grid)];
}

function guessByScore(
  solver: Solver,
  boardCount: BoardCount,
  total: TotalCount,
  { lookAheadBudget, valueBudget }: Effort,
): number | undefined {
  const candidates = findCandidates(solver, boardCount.regions);
  if (lookAheadBudget === 0) return bestByQuickScore(solver, candidates);
  const whatIf = new WhatIf(solver, boardCount, total, new Budget(lookAheadBudget));
  const limit = valueBudget > 0 && canValue(solver.grid) ? SHORTLIST : 1;
  const guesses = lookAhead(whatIf, candidates, limit, SHORTLIST_MARGIN);
  if (guesses.length === 0) return bestByQuickScore(solver, candidates);
  const best =
    guesses.length > 1
      ? new ValueSearch(solver.grid, new Budget(valueBudget)).bestOf(whatIf, guesses)
      : guesses[0];
  return saferFirstStep(solver.chances, best);
}
