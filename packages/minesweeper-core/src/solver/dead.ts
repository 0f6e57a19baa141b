import {
  ALL_AROUND,
  beyond,
  firstPlace,
  seenFromCentre,
  sizeOf,
  withCentre,
  withoutFirst,
} from './around.ts';
import { type Grid, Known } from './grid.ts';

/**
 * Whether a covered cell can show only one number, and so would tell nothing. It finds those whose
 * unknown neighbours are exactly the cells of some numbers, which is most of them.
 */
export function isDead(grid: Grid, cell: number): boolean {
  let unexplained = grid.unknownAround[cell];
  while (unexplained !== 0) {
    const explained = clueWithin(grid, cell, unexplained);
    if (explained === 0) return false;
    unexplained &= ~explained;
  }
  return true;
}

/** The cells of a number that touches the first of `set`, and none but those and the centre. */
function clueWithin({ known, unknownAround, steps }: Grid, centre: number, set: number): number {
  const first = firstPlace(set);
  for (let rest = ALL_AROUND; rest !== 0; rest = withoutFirst(rest)) {
    const second = firstPlace(rest);
    const clue = centre + steps[first] + steps[second];
    if (known[clue] !== Known.Open) continue;
    const inside = seenFromCentre(unknownAround[clue], beyond(first, second)) & withCentre(set);
    if (sizeOf(inside) === sizeOf(unknownAround[clue])) return inside;
  }
  return 0;
}
