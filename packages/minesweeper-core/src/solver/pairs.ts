// Deduction from pairs of overlapping numbers, such as the 1-1 and 1-2 patterns. It decides cells
// on a grid until no pair decides more, which is far cheaper than counting layouts.

import { CellState, type Grid } from './grid.ts';
import {
  ALL_AROUND,
  clearLowestBit,
  FAR_OFFSET,
  lowestBit,
  opposite,
  seenFromCentre,
  sizeOf,
  touching,
} from './neighbours.ts';

/**
 * `work` lists the numbers to start from, and is used up. Returns false if a number cannot be
 * satisfied.
 */
export function deduceFromPairs(grid: Grid, work = grid.clues.slice()): boolean {
  for (let clue = work.pop(); clue !== undefined; clue = work.pop()) {
    const before = grid.decided;
    if (grid.unknownAround[clue] === 0 || !decideWithPartner(grid, clue)) continue;
    if (!grid.propagate()) return false;
    work.push(clue);
    listCluesNearDecided(grid, before, work);
  }
  return true;
}

/** Adds to `clues` those beside the cells that were decided from `history[first]` on. */
export function listCluesNearDecided(grid: Grid, first: number, clues: number[]): void {
  const { known, unknownAround, steps } = grid;
  for (let index = first; index < grid.decided; index++) {
    for (let rest = ALL_AROUND; rest !== 0; rest = clearLowestBit(rest)) {
      const neighbour = grid.history[index] + steps[lowestBit(rest)];
      if (known[neighbour] === CellState.Open && unknownAround[neighbour] !== 0)
        clues.push(neighbour);
    }
  }
}

/**
 * If one number needs as many more mines than another as it has cells of its own, then those are
 * mines and the other's own cells are safe. Applies the first such pair that `clue` is in.
 */
function decideWithPartner(grid: Grid, clue: number): boolean {
  const { known, unknownAround, need, farSteps } = grid;
  const set = unknownAround[clue];
  for (let rest = touching(set); rest !== 0; rest = clearLowestBit(rest)) {
    const partner = clue + farSteps[lowestBit(rest)];
    if (known[partner] !== CellState.Open) continue;
    const partnerSet = unknownAround[partner];
    const place = lowestBit(rest) - FAR_OFFSET;
    const own = set & ~seenFromCentre(partnerSet, place);
    const partnerOwn = partnerSet & ~seenFromCentre(set, opposite(place));
    if (own === 0 && partnerOwn === 0) continue;
    const surplus = need[clue] - need[partner];
    const ownAreMines = surplus === sizeOf(own);
    if (!ownAreMines && -surplus !== sizeOf(partnerOwn)) continue;
    grid.decideAround(clue, own, ownAreMines);
    grid.decideAround(partner, partnerOwn, !ownAreMines);
    return true;
  }
  return false;
}
