// Detects unavoidable 50/50s. It assumes a cell to be a mine and then safe, propagates both, and
// checks whether any number that could still be opened, or the mine total, tells the two apart.

import { CellState, type Grid } from '../grid.ts';

export function isUnavoidable(grid: Grid, cell: number): boolean {
  const flips = findFlips(grid, cell);
  let total = 0;
  for (const change of flips.values()) total += change;
  if (total !== 0) return false;
  for (const flipped of flips.keys()) {
    for (const observer of grid.cellsAround(flipped)) {
      if (grid.neverOpens(observer) || flips.has(observer)) continue;
      let seen = 0;
      for (const other of grid.cellsAround(observer)) seen += flips.get(other) ?? 0;
      if (seen !== 0) return false;
    }
  }
  return true;
}

/** The cells that this one decides both ways: 1 for those that are a mine when it is, else -1. */
function findFlips(grid: Grid, cell: number): Map<number, number> {
  const { known, history, decided } = grid;
  grid.decide(cell, true);
  grid.propagate();
  const flips = new Map<number, number>();
  for (let index = decided; index < grid.decided; index++) {
    flips.set(history[index], known[history[index]] === CellState.Mine ? 1 : -1);
  }
  grid.undoTo(decided);
  grid.decide(cell, false);
  grid.propagate();
  for (const [other, change] of flips) {
    if (known[other] !== (change > 0 ? CellState.Safe : CellState.Mine)) flips.delete(other);
  }
  grid.undoTo(decided);
  return flips;
}
