import { createRng } from '@games/kernel';
import { expect, test } from 'vitest';
import { analyze } from '../analyze.ts';
import { allLayouts, neighbours, scatter, winsByCell } from '../boards.fixture.ts';
import { rankGuesses } from './ranking.ts';

/** The share of layouts in which a cell is safe, and then proves another safe or wins. */
function progressByBruteForce(layouts, cell, { rows, mines }) {
  const around = neighbours(cell, rows[0].length, rows.length);
  const others = [...rows.join('')].flatMap((symbol, at) =>
    symbol === '#' && at !== cell ? [at] : [],
  );
  const numberIn = (layout) => around.filter((other) => layout[other]).length;
  const safe = layouts.filter((layout) => !layout[cell]);
  const progresses = (layout) => {
    const alike = safe.filter((other) => numberIn(other) === numberIn(layout));
    return others.length === mines || others.some((at) => alike.every((other) => !other[at]));
  };
  return safe.filter(progresses).length / layouts.length;
}

function* smallPositions(seed, count) {
  const rng = createRng(seed);
  for (let made = 0; made < count; ) {
    const [width, height] = [2 + rng.int(4), 2 + rng.int(3)];
    const { rows, mines } = scatter(rng, width, height, 0.35, 0.6);
    if (rows.join('').replace(/\d/g, '').length > 11) continue;
    const layouts = allLayouts({ rows, mines });
    if (layouts.length < 2 || layouts.length > 40) continue;
    made++;
    yield { position: { rows, mines }, layouts, width, height };
  }
}

test('every figure of an endgame matches brute force', () => {
  const seen = { guesses: 0, withSafeCell: 0 };
  for (const { position, layouts, width, height } of smallPositions('ranking', 500)) {
    const symbols = position.rows.join('');
    const wins = winsByCell(layouts, width, height);
    const sorted = wins
      .filter((won, cell) => symbols[cell] === '#' && won > 0)
      .sort((a, b) => b - a);
    const { guesses, winChance, layouts: count } = rankGuesses(position, { limit: 3 });
    expect([count, winChance], symbols).toEqual([layouts.length, sorted[0] / layouts.length]);
    if (analyze(position).safe.length > 0) {
      expect(guesses).toEqual([]);
      seen.withSafeCell++;
      continue;
    }
    const best = sorted.slice(0, 3).map((won) => won / layouts.length);
    expect(
      guesses.map((guess) => guess.winChance),
      symbols,
    ).toEqual(best);
    for (const { x, y, safety, progress, winChance } of guesses) {
      const cell = y * width + x;
      expect(winChance).toBe(wins[cell] / layouts.length);
      expect(safety).toBeCloseTo(
        layouts.filter((layout) => !layout[cell]).length / layouts.length,
        9,
      );
      expect(progress, symbols).toBeCloseTo(progressByBruteForce(layouts, cell, position), 9);
      seen.guesses++;
    }
  }
  expect(seen.guesses).toBeGreaterThan(300);
  expect(seen.withSafeCell).toBeGreaterThan(100);
});

test('without a search, it lists every cell that may be safe, with exact progress', () => {
  for (const { position, layouts, width } of smallPositions('look-ahead', 200)) {
    if (analyze(position).safe.length > 0) continue;
    const { guesses, winChance } = rankGuesses(position, { limit: 20, searchBudget: 0 });
    const cells = guesses.map(({ x, y }) => y * width + x);
    const open = [...position.rows.join('')].flatMap((symbol, cell) =>
      symbol === '#' && layouts.some((layout) => !layout[cell]) ? [cell] : [],
    );
    expect(winChance).toBeNull();
    expect(cells.toSorted((a, b) => a - b)).toEqual(open);
    guesses.forEach(({ progress }, index) => {
      expect(progress).toBeCloseTo(progressByBruteForce(layouts, cells[index], position), 9);
    });
  }
});

test("the first guess of a large position is the `best` bot's", () => {
  const position = { rows: ['1', '#', '#', '#'].map((row) => row.padEnd(20, '#')), mines: 16 };
  const { guesses, winChance } = rankGuesses(position);
  expect(guesses).toHaveLength(5);
  expect(guesses[0]).toMatchObject({ ...analyze(position, { lookAhead: true }).best, winChance });
  expect(winChance).toBeNull();
});

test('a position with one layout is won, and a wrong option is refused', () => {
  const position = { rows: ['121', '###'], mines: 2 };
  expect(rankGuesses(position)).toEqual({ guesses: [], winChance: 1, layouts: 1 });
  expect(() => rankGuesses(position, { limit: 0 })).toThrow('limit must be');
});
