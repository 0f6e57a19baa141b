import { firstPlace, withoutFirst } from './around.ts';
import { Budget } from './budget.ts';
import { findCandidates, mostPromising } from './candidates.ts';
import type { Census, Total } from './census.ts';
import { searchEndgame } from './endgame.ts';
import { isUnavoidable } from './fifty-fifty.ts';
import { type Grid, Known } from './grid.ts';
import { listLayouts } from './layouts.ts';
import { lookAhead } from './look-ahead.ts';
import type { Region } from './regions.ts';
import { safestCell, TIE } from './safest.ts';
import type { Solver } from './solver.ts';
import { WhatIf } from './what-if.ts';

/** How hard to think about a guess. */
export interface Effort {
  /** The most layouts for which to search the whole game tree. */
  readonly layouts: number;
  readonly searchNodes: number;
  readonly lookAheadNodes: number;
}

export const QUICK: Effort = { layouts: 150, searchNodes: 1e5, lookAheadNodes: 0 };
export const THOROUGH: Effort = { layouts: 3000, searchNodes: 12e6, lookAheadNodes: 8e6 };

/** Picks a guess, given the census of a survey that decided nothing. */
export function chooseGuess(solver: Solver, census: Census, effort: Effort): number {
  const { total } = census;
  if (!total) return safestCell(solver);
  const budget = new Budget(effort.searchNodes);
  return (
    guessInPocket(solver.grid, census, effort, budget) ??
    guessFiftyFifty(solver, census) ??
    guessInEndgame(solver.grid, census, total, effort, budget) ??
    guessInTheOpen(solver, census, total, effort) ??
    safestCell(solver)
  );
}

/** Nothing outside a walled-in region with a fixed count of mines can ever help with it. */
function guessInPocket(
  grid: Grid,
  { regions }: Census,
  effort: Effort,
  budget: Budget,
): number | undefined {
  for (const region of regions) {
    const { tally } = region;
    if (tally?.logWays.length !== 1) continue;
    const count = Math.round(Math.exp(tally.logWays[0]));
    if (count > effort.layouts || !isWalledIn(grid, region)) continue;
    const layouts = listLayouts(grid, region.cells, tally.fewest, count, budget);
    const cell = layouts && searchEndgame(layouts, budget);
    if (cell !== undefined) return cell;
  }
  return undefined;
}

function isWalledIn({ unknownAround, steps }: Grid, { cells }: Region): boolean {
  const inside = new Set(cells);
  return cells.every((cell) => {
    for (let rest = unknownAround[cell]; rest !== 0; rest = withoutFirst(rest)) {
      if (!inside.has(cell + steps[firstPlace(rest)])) return false;
    }
    return true;
  });
}

/** A risk that must be taken some time is best taken now, for what it shows. */
function guessFiftyFifty({ grid, chances }: Solver, { regions }: Census): number | undefined {
  for (const { cells } of regions) {
    for (const cell of cells) {
      if (Math.abs(chances[cell] - 0.5) < TIE && isUnavoidable(grid, cell)) return cell;
    }
  }
  return undefined;
}

function guessInEndgame(
  grid: Grid,
  { regions }: Census,
  total: Total,
  effort: Effort,
  budget: Budget,
): number | undefined {
  const count = Math.round(Math.exp(total.logLayouts));
  if (count > effort.layouts) return undefined;
  const interior = grid.cellsKnownAs(Known.Nothing).filter((cell) => !grid.touchesNumber(cell));
  const cells = [...regions.flatMap((region) => region.cells), ...interior];
  const layouts = listLayouts(grid, cells, grid.minesLeft, count, budget);
  return layouts && searchEndgame(layouts, budget);
}

function guessInTheOpen(
  solver: Solver,
  census: Census,
  total: Total,
  { lookAheadNodes }: Effort,
): number | undefined {
  const candidates = findCandidates(solver, census.regions);
  if (lookAheadNodes === 0) return mostPromising(solver, candidates);
  const whatIf = new WhatIf(solver, census, total, new Budget(lookAheadNodes));
  return lookAhead(whatIf, candidates) ?? mostPromising(solver, candidates);
}
