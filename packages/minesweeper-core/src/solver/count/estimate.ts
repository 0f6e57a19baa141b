// Estimates each unknown cell's chance of a mine when counting would take too long, by iterative
// proportional fitting: the mine total and each number in turn scale their cells' odds to fit.

import { CellState, type Grid } from '../grid.ts';
import { clearLowestBit, lowestBit, sizeOf } from '../neighbours.ts';

const ROUNDS = 12;
/** An estimate stays at least this far from 0 and 1. */
const MIN_CHANCE = 1e-6;

/** Fills in `chances` in linear time, and returns the chance of a cell that touches no number. */
export function estimateChances(grid: Grid, chances: Float64Array): number {
  const { known, steps, unknownCount, minesLeft } = grid;
  let interior = clampChance(minesLeft / unknownCount);
  chances.fill(interior);
  for (let round = 0; round < ROUNDS; round++) {
    let expected = interior * grid.unknownElsewhere;
    for (let cell = 0; cell < known.length; cell++) {
      if (known[cell] === CellState.Unknown) expected += chances[cell];
    }
    const factor = oddsFactor(minesLeft, expected, unknownCount);
    interior = scaleOdds(interior, factor);
    for (let cell = 0; cell < known.length; cell++) {
      if (known[cell] === CellState.Unknown) chances[cell] = scaleOdds(chances[cell], factor);
    }
    for (const clue of grid.clues) {
      const set = grid.unknownAround[clue];
      let around = 0;
      for (let rest = set; rest !== 0; rest = clearLowestBit(rest)) {
        around += chances[clue + steps[lowestBit(rest)]];
      }
      const clueFactor = oddsFactor(grid.need[clue], around, sizeOf(set));
      for (let rest = set; rest !== 0; rest = clearLowestBit(rest)) {
        const cell = clue + steps[lowestBit(rest)];
        chances[cell] = scaleOdds(chances[cell], clueFactor);
      }
    }
  }
  return interior;
}

function oddsFactor(needed: number, expected: number, cells: number): number {
  return (needed * (cells - expected)) / (expected * Math.max(cells - needed, MIN_CHANCE));
}

function scaleOdds(chance: number, factor: number): number {
  return clampChance((chance * factor) / (chance * factor + 1 - chance));
}

function clampChance(chance: number): number {
  return Math.min(Math.max(chance, MIN_CHANCE), 1 - MIN_CHANCE);
}
