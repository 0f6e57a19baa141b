import type { Budget } from './budget.ts';
import { type Grid, Known } from './grid.ts';

/** What a mine shows in `Layouts`, next to the numbers 0 to 8. */
export const MINE = 9;

/** Every way to fill some unknown cells. */
export interface Layouts {
  readonly cells: readonly number[];
  readonly count: number;
  /** For each of `cells`, what it would show in each layout. */
  readonly shows: readonly Uint8Array[];
}

const NODES_PER_DECISION = 16;
/** Listing and searching both recurse once for each cell, and must not run out of stack. */
const MAX_CELLS = 512;

/**
 * Lists the `count` layouts of `mines` mines in `cells`, which must touch no other unknown cell.
 * It is quickest with the cells that touch numbers first.
 */
export function listLayouts(
  grid: Grid,
  cells: readonly number[],
  mines: number,
  count: number,
  budget: Budget,
): Layouts | undefined {
  if (cells.length > MAX_CELLS || !budget.spend(cells.length * count)) return undefined;
  const table = new Uint8Array(cells.length * count);
  const shows = cells.map((_, index) => table.subarray(index * count, (index + 1) * count));
  const minesElsewhere = grid.minesLeft - mines;
  const cellsElsewhere = grid.unknownCount - cells.length;
  let found = 0;

  const fillFrom = (first: number): void => {
    const minesLeft = grid.minesLeft - minesElsewhere;
    if (minesLeft < 0 || minesLeft > grid.unknownCount - cellsElsewhere) return;
    let next = first;
    while (next < cells.length && grid.known[cells[next]] !== Known.Nothing) next++;
    if (next < cells.length) {
      tryCell(next, false);
      tryCell(next, true);
      return;
    }
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      shows[index][found] = grid.known[cell] === Known.Mine ? MINE : grid.minesAround(cell);
    }
    found++;
  };
  const tryCell = (index: number, isMine: boolean): void => {
    if (found === count || !budget.spend(NODES_PER_DECISION)) return;
    const before = grid.decided;
    grid.decide(cells[index], isMine);
    if (grid.propagate()) fillFrom(index + 1);
    grid.undoTo(before);
  };

  fillFrom(0);
  return found === count ? { cells, count, shows } : undefined;
}
