import { firstPlace, sizeOf, withoutFirst } from './around.ts';
import { isDead } from './dead.ts';
import { type Grid, Known, NO_CELL } from './grid.ts';
import type { Region } from './regions.ts';
import { TIE } from './safest.ts';
import type { Solver } from './solver.ts';

/** The number on a cell with more neighbours than this in the interior rarely decides anything. */
const MOST_INTERIOR_NEIGHBOURS = 6;
/** How much safety a cell that is sure to show no new mine is worth. */
const PROMISE_OF_A_ZERO = 0.1;
const ON_FRONTIER = 16;

/**
 * The cells that are worth a guess: those that touch a number, those just behind them, and one to
 * stand for all that are further away.
 */
export function findCandidates({ grid, chances }: Solver, regions: readonly Region[]): number[] {
  const { known, unknownAround, steps } = grid;
  const cells: number[] = [];
  // For each cell, how many of its neighbours touch a number, or else `ON_FRONTIER` and more.
  const frontierAround = new Uint8Array(known.length);
  for (const region of regions) {
    for (const cell of region.cells) {
      if (chances[cell] < 0.5 + TIE) cells.push(cell);
      frontierAround[cell] += ON_FRONTIER;
      for (let rest = unknownAround[cell]; rest !== 0; rest = withoutFirst(rest)) {
        frontierAround[cell + steps[firstPlace(rest)]]++;
      }
    }
  }
  let remote = NO_CELL;
  let fewest = 9;
  for (let cell = 0; cell < known.length; cell++) {
    if (known[cell] !== Known.Nothing || frontierAround[cell] >= ON_FRONTIER) continue;
    const interiorAround = sizeOf(unknownAround[cell]) - frontierAround[cell];
    if (frontierAround[cell] > 0) {
      if (interiorAround <= MOST_INTERIOR_NEIGHBOURS) cells.push(cell);
    } else if (interiorAround > 0 && interiorAround < fewest) {
      remote = cell;
      fewest = interiorAround;
    }
  }
  if (remote !== NO_CELL) cells.push(remote);
  return cells;
}

/** A rough worth of a guess: its safety, and a little more the likelier it is to free others. */
export function promiseOf(grid: Grid, chances: Float64Array, cell: number): number {
  let allSafe = 1;
  for (let rest = grid.unknownAround[cell]; rest !== 0; rest = withoutFirst(rest)) {
    allSafe *= 1 - chances[cell + grid.steps[firstPlace(rest)]];
  }
  return (1 - chances[cell]) * (1 + PROMISE_OF_A_ZERO * allSafe);
}

/** The most promising of some cells that could tell something. */
export function mostPromising(
  { grid, chances }: Solver,
  cells: readonly number[],
): number | undefined {
  let best: number | undefined;
  let highest = 0;
  for (const cell of cells) {
    if ((1 - chances[cell]) * (1 + PROMISE_OF_A_ZERO) < highest) continue;
    const promise = promiseOf(grid, chances, cell);
    if (promise > highest + TIE && !isDead(grid, cell)) {
      best = cell;
      highest = promise;
    }
  }
  return best;
}
