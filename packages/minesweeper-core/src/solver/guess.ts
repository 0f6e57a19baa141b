import { firstPlace, withoutFirst } from './around.ts';
import { Budget } from './budget.ts';
import type { Census, Total } from './census.ts';
import { searchEndgame } from './endgame.ts';
import { isUnavoidable } from './fifty-fifty.ts';
import { type Grid, Known, NO_CELL } from './grid.ts';
import { listLayouts } from './layouts.ts';
import { lookAhead } from './look-ahead.ts';
import type { Region } from './regions.ts';
import { safestCell, TIE } from './safest.ts';
import type { Solver } from './solver.ts';
import { WhatIf } from './what-if.ts';

/** How hard to think about a guess. */
export interface Effort {
  /** How many cells to look ahead from. */
  readonly breadth: number;
  /** The most layouts for which to search the whole game tree. */
  readonly layouts: number;
  /** For that search, and as many again for looking ahead. */
  readonly nodes: number;
}

export const QUICK: Effort = { breadth: 1, layouts: 40, nodes: 30_000 };
export const THOROUGH: Effort = { breadth: 40, layouts: 600, nodes: 4_000_000 };

/** Picks a guess in a position whose survey left no safe cell, and decided nothing. */
export function chooseGuess(solver: Solver, census: Census, effort: Effort): number {
  const { total } = census;
  if (!total) return safestCell(solver);
  const budget = new Budget(effort.nodes);
  return (
    inPocket(solver.grid, census, effort, budget) ??
    inFiftyFifty(solver, census) ??
    inEndgame(solver.grid, census, total, effort, budget) ??
    orElse(
      lookAhead(new WhatIf(solver, census, total, new Budget(effort.nodes)), effort.breadth),
    ) ??
    safestCell(solver)
  );
}

function orElse(cell: number): number | undefined {
  return cell === NO_CELL ? undefined : cell;
}

/** Nothing outside a walled-in region with a fixed count of mines can ever help with it. */
function inPocket(grid: Grid, census: Census, effort: Effort, budget: Budget): number | undefined {
  for (const region of census.regions) {
    const { tally } = region;
    if (tally?.logWays.length !== 1) continue;
    const count = Math.round(Math.exp(tally.logWays[0]));
    if (count > effort.layouts || !isWalledIn(grid, region)) continue;
    const layouts = listLayouts(grid, cellsOf(region), tally.fewest, count, budget);
    const move = layouts && searchEndgame(layouts, budget);
    if (move) return move.cell;
  }
  return undefined;
}

function inFiftyFifty({ grid, chances }: Solver, census: Census): number | undefined {
  return census.regions
    .flatMap(cellsOf)
    .find((cell) => Math.abs(chances[cell] - 0.5) < TIE && isUnavoidable(grid, cell));
}

function inEndgame(
  grid: Grid,
  census: Census,
  total: Total,
  effort: Effort,
  budget: Budget,
): number | undefined {
  const count = Math.round(Math.exp(total.logLayouts));
  if (count > effort.layouts) return undefined;
  const interior = grid.cellsKnownAs(Known.Nothing).filter((cell) => !grid.touchesNumber(cell));
  const cells = [...census.regions.flatMap(cellsOf), ...interior];
  const layouts = listLayouts(grid, cells, grid.minesLeft, count, budget);
  const move = layouts && searchEndgame(layouts, budget);
  return move?.cell;
}

function cellsOf(region: Region): number[] {
  return region.groups.flatMap((group) => group.cells);
}

function isWalledIn(grid: Grid, region: Region): boolean {
  const cells = cellsOf(region);
  return cells.every((cell) => {
    for (let rest = grid.unknownAround[cell]; rest !== 0; rest = withoutFirst(rest)) {
      if (!cells.includes(cell + grid.steps[firstPlace(rest)])) return false;
    }
    return true;
  });
}
