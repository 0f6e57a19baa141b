import { ALL_AROUND, firstPlace, withoutFirst } from './around.ts';
import { type Grid, Known } from './grid.ts';

/**
 * Whether a cell is part of a 50/50 that nothing will ever settle: its being a mine or not flips a
 * set of cells, and neither the total nor any cell that can be opened would show the flip.
 */
export function isUnavoidable(grid: Grid, cell: number): boolean {
  const ifMine = consequences(grid, cell, true);
  const ifSafe = consequences(grid, cell, false);
  const flipped = [...ifMine].filter(([other, isMine]) => ifSafe.get(other) === !isMine);
  const changes = new Map<number, number>();
  let total = 0;
  for (const [other, isMine] of flipped) {
    const change = isMine ? 1 : -1;
    total += change;
    for (let rest = ALL_AROUND; rest !== 0; rest = withoutFirst(rest)) {
      const neighbour = other + grid.steps[firstPlace(rest)];
      changes.set(neighbour, (changes.get(neighbour) ?? 0) + change);
    }
  }
  for (const [other] of flipped) changes.delete(other);
  return total === 0 && [...changes].every(([other, change]) => !change || grid.neverOpens(other));
}

/** Whether each cell that would be decided along with this one is a mine. */
function consequences(grid: Grid, cell: number, isMine: boolean): Map<number, boolean> {
  const before = grid.decided;
  const decisions = new Map<number, boolean>();
  grid.decide(cell, isMine);
  grid.propagate();
  for (let index = before; index < grid.decided; index++) {
    decisions.set(grid.trail[index], grid.known[grid.trail[index]] === Known.Mine);
  }
  grid.undoTo(before);
  return decisions;
}
