// Cheap heuristics for a guess. From each cell's chance of a mine, they pick the safest cell, list
// the cells worth a closer look, and score those by their safety and their chance of being a 0.

import type { Region } from '../count/regions.ts';
import { CellState, type Grid, NO_CELL } from '../grid.ts';
import { clearLowestBit, lowestBit, sizeOf } from '../neighbours.ts';
import type { Solver } from '../solver.ts';
import { isDead } from './dead-cells.ts';

/** Chances and scores that are closer than this are a tie, so that rounding never picks a move. */
export const TOLERANCE = 1e-9;

/**
 * The unknown cell that is least likely to be a mine. Among equals, one with few unknown
 * neighbours is the likeliest to decide them, but one with none reveals nothing.
 */
export function safestCell({ grid, chances }: Solver): number {
  let safest = NO_CELL;
  let lowest = Number.POSITIVE_INFINITY;
  let fewest = 0;
  for (let cell = 0; cell < chances.length; cell++) {
    if (grid.known[cell] !== CellState.Unknown || chances[cell] > lowest + TOLERANCE) continue;
    const neighbours = sizeOf(grid.unknownAround[cell]) || 9;
    if (chances[cell] < lowest - TOLERANCE || neighbours < fewest) {
      safest = cell;
      lowest = chances[cell];
      fewest = neighbours;
    }
  }
  return safest;
}

/** The number on a cell with more neighbours than this in the interior rarely decides anything. */
const MAX_INTERIOR_NEIGHBOURS = 6;
/** The bonus, as a share of its safety, for a cell whose unknown neighbours are surely all safe. */
const ZERO_BONUS = 0.1;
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
      if (chances[cell] < 0.5 + TOLERANCE) cells.push(cell);
      frontierAround[cell] += ON_FRONTIER;
      for (let rest = unknownAround[cell]; rest !== 0; rest = clearLowestBit(rest)) {
        frontierAround[cell + steps[lowestBit(rest)]]++;
      }
    }
  }
  let farCell = NO_CELL;
  let fewest = 9;
  for (let cell = 0; cell < known.length; cell++) {
    if (known[cell] !== CellState.Unknown || frontierAround[cell] >= ON_FRONTIER) continue;
    const interiorAround = sizeOf(unknownAround[cell]) - frontierAround[cell];
    if (frontierAround[cell] > 0) {
      if (interiorAround <= MAX_INTERIOR_NEIGHBOURS) cells.push(cell);
    } else if (interiorAround > 0 && interiorAround < fewest) {
      farCell = cell;
      fewest = interiorAround;
    }
  }
  if (farCell !== NO_CELL) cells.push(farCell);
  return cells;
}

/** A guess's safety, with a small bonus for the chance that it proves all its neighbours safe. */
export function quickScore(grid: Grid, chances: Float64Array, cell: number): number {
  let allSafe = 1;
  for (let rest = grid.unknownAround[cell]; rest !== 0; rest = clearLowestBit(rest)) {
    allSafe *= 1 - chances[cell + grid.steps[lowestBit(rest)]];
  }
  return (1 - chances[cell]) * (1 + ZERO_BONUS * allSafe);
}

/** The cell with the highest quick score, leaving out dead cells. */
export function bestByQuickScore(
  { grid, chances }: Solver,
  cells: readonly number[],
): number | undefined {
  let best: number | undefined;
  let highest = 0;
  for (const cell of cells) {
    if ((1 - chances[cell]) * (1 + ZERO_BONUS) < highest) continue;
    const score = quickScore(grid, chances, cell);
    if (score > highest + TOLERANCE && !isDead(grid, cell)) {
      best = cell;
      highest = score;
    }
  }
  return best;
}
