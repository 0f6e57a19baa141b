// Detects dead cells: covered cells that can show only one number, so that opening them reveals
// nothing. It finds most of them, by covering a cell's unknown neighbours exactly with nearby
// clues.

import { CellState, type Grid } from '../grid.ts';
import {
  ALL_AROUND,
  beyond,
  clearLowestBit,
  lowestBit,
  seenFromCentre,
  sizeOf,
  withCentre,
} from '../neighbours.ts';

export function isDead(grid: Grid, cell: number): boolean {
  let unexplained = grid.unknownAround[cell];
  while (unexplained !== 0) {
    const explained = clueWithin(grid, cell, unexplained);
    if (explained === 0) return false;
    unexplained &= ~explained;
  }
  return true;
}

/** The cells of a clue that touches `set`'s first cell and only `set` or the centre; else 0. */
function clueWithin({ known, unknownAround, steps }: Grid, centre: number, set: number): number {
  const first = lowestBit(set);
  for (let rest = ALL_AROUND; rest !== 0; rest = clearLowestBit(rest)) {
    const second = lowestBit(rest);
    const clue = centre + steps[first] + steps[second];
    if (known[clue] !== CellState.Open) continue;
    const inside = seenFromCentre(unknownAround[clue], beyond(first, second)) & withCentre(set);
    if (sizeOf(inside) === sizeOf(unknownAround[clue])) return inside;
  }
  return 0;
}
