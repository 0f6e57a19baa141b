import {
  ALL_AROUND,
  FAR,
  firstPlace,
  opposite,
  seenFromCentre,
  sizeOf,
  touching,
  withoutFirst,
} from './around.ts';
import { type Grid, Known } from './grid.ts';

/**
 * Decides all that two numbers decide together, which is far cheaper than counting layouts.
 * Returns false if a number cannot be satisfied.
 */
export function deduceFromPairs(grid: Grid): boolean {
  const { known, unknownAround, steps } = grid;
  const work = grid.clues.slice();
  for (let clue = work.pop(); clue !== undefined; clue = work.pop()) {
    const before = grid.decided;
    if (unknownAround[clue] === 0 || !decideWithPartner(grid, clue)) continue;
    if (!grid.propagate()) return false;
    work.push(clue);
    for (let index = before; index < grid.decided; index++) {
      for (let rest = ALL_AROUND; rest !== 0; rest = withoutFirst(rest)) {
        const neighbour = grid.trail[index] + steps[firstPlace(rest)];
        if (known[neighbour] === Known.Open && unknownAround[neighbour] !== 0) work.push(neighbour);
      }
    }
  }
  return true;
}

/**
 * If one number needs as many more mines than another as it has cells of its own, then those are
 * mines and the other's own cells are safe. Applies the first such pair that `clue` is in.
 */
function decideWithPartner(grid: Grid, clue: number): boolean {
  const { known, unknownAround, need, farSteps } = grid;
  const set = unknownAround[clue];
  for (let rest = touching(set); rest !== 0; rest = withoutFirst(rest)) {
    const partner = clue + farSteps[firstPlace(rest)];
    if (known[partner] !== Known.Open) continue;
    const partnerSet = unknownAround[partner];
    const place = firstPlace(rest) - FAR;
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
