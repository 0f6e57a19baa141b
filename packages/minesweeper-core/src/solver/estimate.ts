import { firstPlace, sizeOf, withoutFirst } from './around.ts';
import { type Grid, Known } from './grid.ts';

const ROUNDS = 12;
/** An estimate never claims more confidence than this. */
const LEAST_DOUBT = 1e-6;

/**
 * Fills in rough chances for the unknown cells, in time linear in the board. The total of mines
 * and each number take turns to scale the odds of their cells to what they need. Returns the
 * chance of a cell that touches no number.
 */
export function estimateChances(grid: Grid, chances: Float64Array): number {
  const { known, steps, unknownCount, minesLeft } = grid;
  let interior = doubtful(minesLeft / unknownCount);
  chances.fill(interior);
  for (let round = 0; round < ROUNDS; round++) {
    let expected = 0;
    for (let cell = 0; cell < known.length; cell++) {
      if (known[cell] === Known.Nothing) expected += chances[cell];
    }
    const factor = oddsFactor(minesLeft, expected, unknownCount);
    interior = scaleOdds(interior, factor);
    for (let cell = 0; cell < known.length; cell++) {
      if (known[cell] === Known.Nothing) chances[cell] = scaleOdds(chances[cell], factor);
    }
    for (const clue of grid.clues) {
      const set = grid.unknownAround[clue];
      let around = 0;
      for (let rest = set; rest !== 0; rest = withoutFirst(rest)) {
        around += chances[clue + steps[firstPlace(rest)]];
      }
      const clueFactor = oddsFactor(grid.need[clue], around, sizeOf(set));
      for (let rest = set; rest !== 0; rest = withoutFirst(rest)) {
        const cell = clue + steps[firstPlace(rest)];
        chances[cell] = scaleOdds(chances[cell], clueFactor);
      }
    }
  }
  return interior;
}

function oddsFactor(needed: number, expected: number, cells: number): number {
  return (needed * (cells - expected)) / (expected * Math.max(cells - needed, LEAST_DOUBT));
}

function scaleOdds(chance: number, factor: number): number {
  return doubtful((chance * factor) / (chance * factor + 1 - chance));
}

function doubtful(chance: number): number {
  return Math.min(Math.max(chance, LEAST_DOUBT), 1 - LEAST_DOUBT);
}
