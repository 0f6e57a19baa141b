import { sizeOf } from './around.ts';
import { Known, NO_CELL } from './grid.ts';
import type { Solver } from './solver.ts';

/** Chances and scores that are closer than this are a tie, so that rounding never picks a move. */
export const TIE = 1e-9;

/**
 * The unknown cell that is least likely to be a mine. Among equals, one with few unknown
 * neighbours is the likeliest to decide them, and one with none tells nothing.
 */
export function safestCell({ grid, chances }: Solver): number {
  let safest = NO_CELL;
  let lowest = Number.POSITIVE_INFINITY;
  let fewest = 0;
  for (let cell = 0; cell < chances.length; cell++) {
    if (grid.known[cell] !== Known.Nothing || chances[cell] > lowest + TIE) continue;
    const neighbours = sizeOf(grid.unknownAround[cell]) || 9;
    if (chances[cell] < lowest - TIE || neighbours < fewest) {
      safest = cell;
      lowest = chances[cell];
      fewest = neighbours;
    }
  }
  return safest;
}
