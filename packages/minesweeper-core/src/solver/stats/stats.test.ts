import { createRng } from '@games/kernel';
import { describe, expect, test } from 'vitest';
import { boardStats } from './stats.ts';

describe('a layout', () => {
  test.each([
    // layout, 3BV, openings, islands, ZiNi
    [['.'], 1, 1, 0, 1],
    [['*.'], 1, 0, 1, 1],
    [['..*..'], 2, 2, 0, 2],
    [['.*.*.'], 3, 0, 3, 3],
    // Open an edge, flag, chord, and chord twice more to get round the mine.
    [['...', '.*.', '...'], 8, 0, 1, 5],
    // Zeros that touch at a corner are one opening.
    [['...*', '....', '....', '*...'], 1, 1, 0, 1],
    // The middle number borders both openings.
    [['..*', '...', '*..'], 2, 2, 0, 2],
  ])('%j', (layout, bbbv, openings, islands, zini) => {
    expect(boardStats({ layout })).toEqual({
      bbbv,
      bbbvSolved: 0,
      openings,
      islands,
      zini,
      efficiency: null,
      bbbvPerSecond: null,
    });
  });
});

describe('solved 3BV', () => {
  test.each([
    ['#######', 0],
    ['#1#####', 0],
    ['01#####', 1],
    ['0F#####', 0],
    ['01F2###', 2],
    ['01#2?10', 3],
  ])('of %s is %i', (row, solved) => {
    expect(boardStats({ layout: ['..*.*..'], rows: [row] }).bbbvSolved).toBe(solved);
  });

  test("comes from a finished game's view, with its rates", () => {
    const view = { rows: ['01X2F!0'], finalRows: ['01##FF#'], clicks: 4, elapsedMs: 500 };
    expect(boardStats(view)).toMatchObject({
      bbbv: 3,
      bbbvSolved: 1,
      efficiency: 0.25,
      bbbvPerSecond: 2,
    });
  });
});

test.each([
  [null, 'board must be a view or { layout }, got null'],
  [{ rows: ['##'] }, 'layout must be given for a game that is not over'],
  [{ layout: ['.x'] }, 'layout row 0, column 1 must be one of * .'],
  [{ layout: ['.*'], rows: ['###'] }, 'rows must be 2×1, like the layout, got "3×1"'],
  [{ layout: ['.*'], clicks: -1 }, 'clicks must be an integer'],
])('refuses %j', (game, message) => {
  expect(() => boardStats(game)).toThrow(message);
});

/** ZiNi straight from its definition, with every gain worked out afresh for every move. */
function slowZini(layout) {
  const cells = [...layout[0]].flatMap((_, x) =>
    layout.map((row, y) => ({ x, y, mine: row[x] === '*', done: false })),
  );
  for (const cell of cells) {
    cell.near = cells.filter(({ x, y }) => Math.abs(x - cell.x) < 2 && Math.abs(y - cell.y) < 2);
    cell.zero = !cell.near.some(({ mine }) => mine);
  }
  // A unit is one point of 3BV: a number that touches no zero, or the zeros of one opening.
  const join = (cell, unit) => {
    if (!cell.zero || cell.unit) return;
    cell.unit = unit;
    for (const next of cell.near) join(next, unit);
  };
  for (const cell of cells.filter(({ mine }) => !mine)) {
    if (cell.near.some(({ zero }) => zero)) join(cell, cell);
    else cell.unit = cell;
  }
  const open = (cell) => {
    if (cell.done) return;
    cell.done = true;
    if (cell.zero) cell.near.forEach(open);
  };
  const unflagged = (cell) => cell.near.filter(({ mine, done }) => mine && !done).length;
  const cost = (cell) => unflagged(cell) + (cell.done ? 1 : 2);
  const gain = (cell) =>
    new Set(cell.near.filter(({ unit, done }) => unit && !done).map(({ unit }) => unit)).size -
    cost(cell);

  let clicks = 0;
  for (;;) {
    const unsolved = cells.find(({ unit, done }) => unit && !done);
    if (!unsolved) return clicks;
    const best = cells.filter(({ mine }) => !mine).reduce((a, b) => (gain(b) > gain(a) ? b : a));
    const pays = gain(best) >= 0;
    clicks += pays ? cost(best) : 1;
    for (const cell of pays ? best.near : [unsolved]) open(cell);
  }
}

test('ZiNi follows its definition on random boards', () => {
  const rng = createRng('zini');
  for (let round = 0; round < 200; round++) {
    const [width, height, density] = [1 + rng.int(12), 1 + rng.int(12), rng.float() * 0.35];
    const layout = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => (rng.float() < density ? '*' : '.')).join(''),
    );
    expect(boardStats({ layout }).zini, layout.join('\n')).toBe(slowZini(layout));
  }
});
