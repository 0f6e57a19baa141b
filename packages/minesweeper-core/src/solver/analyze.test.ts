import { readFileSync } from 'node:fs';
import { createRng, GameError } from '@games/kernel';
import { describe, expect, test } from 'vitest';
import { analyze } from './analyze.ts';
import { allLayouts, scatter } from './boards.fixture.ts';

function largestError(actual, expected) {
  const wanted = expected.flat();
  return actual.flat().reduce((largest, chance, cell) => {
    if ((chance === null) !== (wanted[cell] === null)) return Number.POSITIVE_INFINITY;
    return Math.max(largest, Math.abs(chance - wanted[cell]));
  }, 0);
}

function cellsAt(probabilities, value) {
  return probabilities.flatMap((row, y) => row.flatMap((p, x) => (p === value ? [{ x, y }] : [])));
}

function bruteForce(position, layouts) {
  return position.rows.map((row, y) =>
    [...row].map((symbol, x) =>
      symbol === '#'
        ? layouts.filter((layout) => layout[y * row.length + x]).length / layouts.length
        : null,
    ),
  );
}

function* smallPositions(seed, count) {
  const rng = createRng(seed);
  while (count > 0) {
    const position = scatter(rng, 1 + rng.int(7), 1 + rng.int(5), rng.float() / 2, rng.float());
    if (position.rows.join('').replace(/\d/g, '').length > 14) continue;
    count--;
    yield position;
  }
}

function expectSound({ rows, isMine }, { safe, mines, probabilities, best }) {
  const width = rows[0].length;
  expect(safe.filter(({ x, y }) => isMine[y * width + x])).toEqual([]);
  expect(mines.filter(({ x, y }) => !isMine[y * width + x])).toEqual([]);
  expect(cellsAt(probabilities, 0)).toEqual(safe);
  expect(cellsAt(probabilities, 1)).toEqual(mines);
  expect(probabilities.flat().every((p) => p >= 0 && p <= 1)).toBe(true);
  if (best) expect(rows[best.y][best.x]).toBe('#');
}

test('a 1-2-1 is solved', () => {
  expect(analyze({ rows: ['121', '###'], mines: 2 })).toEqual({
    safe: [{ x: 1, y: 1 }],
    mines: [
      { x: 0, y: 1 },
      { x: 2, y: 1 },
    ],
    probabilities: [
      [null, null, null],
      [1, 0, 1],
    ],
    exact: true,
    best: { x: 1, y: 1 },
  });
});

test.each([
  ['an untouched board', ['##', '##'], 1, [0.25, 0.25, 0.25, 0.25], { x: 0, y: 0 }],
  ['the count clears the rest', ['#1###'], 1, [0.5, null, 0.5, 0, 0], { x: 3, y: 0 }],
  ['the count picks a layout', ['#1#1#'], 2, [1, null, 0, null, 1], { x: 2, y: 0 }],
  ['marks are not trusted', ['F1?1F'], 1, [0, null, 1, null, 0], { x: 0, y: 0 }],
  ['only mines are left', ['1#'], 1, [null, 1], null],
  ['nothing is covered', ['00'], 0, [null, null], null],
])('%s', (_, rows, mines, chances, best) => {
  const analysis = analyze({ rows, mines });
  expect(analysis.probabilities.flat()).toEqual(chances);
  expect(analysis.best).toEqual(best);
});

test('a finished game is taken as the player last saw it', () => {
  const view = { status: 'lost', rows: ['X10'], finalRows: ['#1#'], mines: 1 };
  expect(analyze(view).probabilities).toEqual([[0.5, null, 0.5]]);
});

test('small positions match brute force', () => {
  for (const position of smallPositions('brute force', 4000)) {
    const expected = bruteForce(position, allLayouts(position));
    const { safe, mines, probabilities, exact, best } = analyze(position);
    const name = JSON.stringify(position.rows);
    expect(largestError(probabilities, expected), name).toBeLessThan(1e-12);
    expect([safe, mines, exact], name).toEqual([cellsAt(expected, 0), cellsAt(expected, 1), true]);
    const lowest = Math.min(1, ...expected.flat().filter((chance) => chance !== null));
    expect(best ? expected[best.y][best.x] : 1, name).toBe(lowest);
  }
});

test('a changed number or count is refused exactly when no layout fits', () => {
  const rng = createRng('changes');
  let refused = 0;
  for (const { rows, mines } of smallPositions('impossible', 2000)) {
    const y = rng.int(rows.length);
    const changed = rng.int(2)
      ? { rows: rows.with(y, rows[y].replace(/\d/, String(rng.int(4)))), mines }
      : { rows, mines: rng.int(Math.min(mines + 3, rows.join('').length + 1)) };
    const layouts = allLayouts(changed);
    if (layouts.length > 0) {
      const { probabilities } = analyze(changed);
      expect(largestError(probabilities, bruteForce(changed, layouts))).toBeLessThan(1e-12);
    } else {
      expect(() => analyze(changed)).toThrow(/^no layout fits: the cell at x \d, y \d /);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(500);
});

test.each([
  [['#4', '##'], 3, 'x 1, y 0 shows a number that its surroundings rule out'],
  [['0#1'], 1, 'x 0, y 0 shows a number that its surroundings rule out'],
  [['001#'], 0, 'x 2, y 0 and the other open cells rule out a mine count of 0'],
  [['#1#'], 2, 'x 1, y 0 and the other open cells rule out a mine count of 2'],
])('%j with %i mines is impossible', (rows, mines, reason) => {
  expect(() => analyze({ rows, mines })).toThrow(
    new GameError('impossible', `no layout fits: the cell at ${reason}`),
  );
});

test.each([
  [['#4', '##'], 3, { reason: 'wrong-number', row: 0, column: 1 }],
  [['#1#'], 2, { reason: 'bad-value', field: 'mines' }],
])('the error for %j with %i mines has details', (rows, mines, details) => {
  expect(() => analyze({ rows, mines })).toThrow(expect.objectContaining({ details }));
});

test.each([
  [null, undefined, 'position must be an object with rows and mines, got null'],
  [{ rows: ['#a'], mines: 1 }, undefined, 'rows row 0, column 1 must be one of'],
  [{ rows: ['##', '#'], mines: 1 }, undefined, 'rows row 1 must be 2 characters wide'],
  [{ rows: ['##'] }, undefined, 'mines must be an integer from 0 to 2, got undefined'],
  [{ rows: ['##'], mines: 1 }, { budget: -1 }, 'budget must be an integer from 0'],
  [{ rows: ['##'], mines: 1 }, { nodes: 1 }, 'unknown key "nodes" in options'],
])('%j with options %j is refused', (position, options, message) => {
  expect(() => analyze(position, options)).toThrow(message);
});

test('any rows and options get an answer or a GameError', () => {
  const rng = createRng('fuzz');
  const junk = [undefined, null, -1, 0.5, Number.NaN, '3', '', [], {}, ['9'], [1], true, 1e12];
  const mostly = (value) => (rng.int(12) === 0 ? rng.pick(junk) : value);
  const codes = new Set();
  for (let round = 0; round < 3000; round++) {
    const width = 1 + rng.int(6);
    const row = () =>
      Array.from({ length: width }, () => rng.pick('########F?*X!0111228')).join('');
    const rows = Array.from({ length: 1 + rng.int(4) }, () => mostly(row()));
    const options = { budget: mostly(rng.int(5000)), lookAhead: mostly(rng.int(2) === 0) };
    try {
      const analysis = analyze({ rows: mostly(rows), mines: mostly(rng.int(7)) }, mostly(options));
      expect(analysis.probabilities.flat().every((p) => p >= 0 && p <= 1)).toBe(true);
      codes.add('answered');
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      codes.add(error.code);
    }
  }
  expect([...codes].sort()).toEqual(['answered', 'bad-options', 'impossible']);
});

describe('past the budget', () => {
  test('what is called certain is certain, and an exact answer is the full one', () => {
    const rng = createRng('budget');
    let inexact = 0;
    for (let round = 0; round < 150; round++) {
      const position = scatter(rng, 14, 10, 0.25, 0.1 + rng.float() / 2);
      const full = analyze(position);
      for (const budget of [0, 2000, 6000, 20_000]) {
        const analysis = analyze(position, { budget });
        expectSound(position, analysis);
        expect(full.safe).toEqual(expect.arrayContaining(analysis.safe));
        if (analysis.exact) expect(analysis).toEqual(full);
        else inexact++;
      }
    }
    expect(inexact).toBeGreaterThan(200);
  });

  test('estimates are close', () => {
    const position = scatter(createRng('estimates'), 20, 20, 0.25, 0.15);
    const full = analyze(position).probabilities.flat();
    const rough = analyze(position, { budget: 0 }).probabilities.flat();
    const error = rough.reduce((sum, chance, cell) => sum + Math.abs(chance - full[cell]), 0);
    expect(error / rough.length).toBeLessThan(0.03);
  });

  test('a tangle of 200×200 gets an answer', () => {
    const position = scatter(createRng('tangle'), 200, 200, 0.3, 0.35);
    const analysis = analyze(position);
    expect(analysis.exact).toBe(false);
    expect(analysis.safe.length).toBeGreaterThan(100);
    expectSound(position, analysis);
  });
});

describe('counts that no float holds', () => {
  const sum = ({ probabilities }) => probabilities.flat().reduce((a, b) => a + b, 0);

  test('hundreds of regions share the mines exactly', () => {
    const position = scatter(createRng('regions'), 200, 200, 0.2, 0.06);
    const analysis = analyze(position);
    expect(analysis.exact).toBe(true);
    expect(sum(analysis)).toBeCloseTo(position.mines, 5);
    expectSound(position, analysis);
  });

  test('one region has 2^1365 layouts', () => {
    const covered = '#'.repeat(2047);
    const analysis = analyze({ rows: [covered, '2'.repeat(2047), covered], mines: 1366 });
    expect(analysis.exact).toBe(true);
    expect(sum(analysis)).toBeCloseTo(1366, 6);
  });

  test('a chance too small for a float is not called safe', () => {
    // Each `#1#1#` holds one mine or two. The one spare mine may be in any of them.
    const rows = [`${'#1#1##'.repeat(300)}${'#'.repeat(200)}`];
    expect(analyze({ rows, mines: 301 }).safe).toEqual([]);
    expect(analyze({ rows, mines: 300 }).safe).toHaveLength(1100);
  });
});

// A JSON list of `{ name, rows, mines, probabilities }` from another solver, to compare with.
if (process.env.GAMES_POSITIONS) {
  test.each(JSON.parse(readFileSync(process.env.GAMES_POSITIONS, 'utf8')))('$name', (position) => {
    const { probabilities, exact } = analyze(position);
    expect(exact).toBe(true);
    expect(largestError(probabilities, position.probabilities)).toBeLessThan(1e-6);
  });
}
