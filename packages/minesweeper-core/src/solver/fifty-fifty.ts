import { type Grid, Known } from './grid.ts';

/**
 * Whether a cell is part of a 50/50 that nothing will ever settle: its being a mine or not flips a
 * set of cells, and neither the total nor any cell that can be opened would show the flip.
 */
export function isUnavoidable(grid: Grid, cell: number): boolean {
  const flips = findFlips(grid, cell);
  let total = 0;
  for (const change of flips.values()) total += change;
  if (total !== 0) return false;
  for (const flipped of flips.keys()) {
    for (const watcher of grid.cellsAround(flipped)) {
      if (grid.neverOpens(watcher) || flips.has(watcher)) continue;
      let seen = 0;
      for (const other of grid.cellsAround(watcher)) seen += flips.get(other) ?? 0;
      if (seen !== 0) return false;
    }
  }
  return true;
}

/** The cells that this one decides both ways: 1 for those that are a mine when it is, else -1. */
function findFlips(grid: Grid, cell: number): Map<number, number> {
  const { known, trail, decided } = grid;
  grid.decide(cell, true);
  grid.propagate();
  const flips = new Map<number, number>();
  for (let index = decided; index < grid.decided; index++) {
    flips.set(trail[index], known[trail[index]] === Known.Mine ? 1 : -1);
  }
  grid.undoTo(decided);
  grid.decide(cell, false);
  grid.propagate();
  for (const [other, change] of flips) {
    if (known[other] !== (change > 0 ? Known.Safe : Known.Mine)) flips.delete(other);
  }
  grid.undoTo(decided);
  return flips;
}
