import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createMinesweeper } from '../index.ts';

/** The mines of a game after a first reveal, found by opening cells until it ends. */
function minesAfter(options, x, y) {
  const game = createMinesweeper(options);
  game.command({ type: 'reveal', x, y });
  const { width } = game.config;
  for (let cell = 0; game.status === 'playing'; cell++) {
    game.command({ type: 'reveal', x: cell % width, y: Math.floor(cell / width) });
  }
  const { rows } = game.view();
  const cells = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  return { cells, mines: cells.filter(({ symbol }) => 'F*X'.includes(symbol)) };
}

const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
const touching = (cell, mines) => mines.filter((mine) => distance(cell, mine) === 1).length;

function mostMines({ width, height, firstClick, placement }) {
  const free = firstClick === 'opening' ? Math.min(width, 3) * Math.min(height, 3) : 1;
  const cells = width * height;
  return Math.min(cells - free, placement === 'spread' ? Math.floor(cells / 4) : cells);
}

function checkBoard(options, click) {
  const { cells, mines } = minesAfter(options, click.x, click.y);
  expect(mines).toHaveLength(options.mines);
  const nearest = Math.min(...mines.map((mine) => distance(mine, click)));
  expect(nearest).toBeGreaterThanOrEqual({ any: 0, safe: 1, opening: 2 }[options.firstClick]);
  const safe = cells.filter((cell) => !mines.includes(cell));
  expect(safe.map(({ symbol }) => Number(symbol))).toEqual(safe.map((c) => touching(c, mines)));
  if (options.placement === 'spread') {
    expect(mines.filter((mine) => touching(mine, mines) > 2)).toEqual([]);
  }
}

it('lays the stated mines, one to a cell, clear of the first click, with right numbers', () => {
  const board = fc.record({
    width: fc.integer({ min: 1, max: 14 }),
    height: fc.integer({ min: 1, max: 14 }),
    firstClick: fc.constantFrom('safe', 'opening', 'any'),
    placement: fc.constantFrom('uniform', 'spread'),
    seed: fc.string(),
  });
  const property = fc.property(board, fc.nat(), fc.nat(), fc.nat(), (options, mines, x, y) => {
    const click = { x: x % options.width, y: y % options.height };
    checkBoard({ ...options, mines: mines % (mostMines(options) + 1) }, click);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('fits the most spread mines on every small board, wherever the opening is', () => {
  for (let width = 1; width <= 7; width++) {
    for (let height = 1; height <= 7; height++) {
      const options = { width, height, firstClick: 'opening', placement: 'spread' };
      for (let cell = 0; cell < width * height; cell++) {
        const click = { x: cell % width, y: Math.floor(cell / width) };
        checkBoard({ ...options, mines: mostMines(options), seed: cell }, click);
      }
    }
  }
});

it.each([
  ['any', 15],
  ['safe', 10],
  ['opening', 6],
])('with firstClick %s, makes each of the %i layouts equally likely', (firstClick, layouts) => {
  const counts = new Map();
  const each = 500;
  for (let seed = 0; seed < layouts * each; seed++) {
    const { mines } = minesAfter({ width: 6, height: 1, mines: 2, firstClick, seed }, 0, 0);
    const key = mines.map(({ x }) => x).join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(layouts);
  // Four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - each)).toBeLessThan(90);
});

it.each([
  ['safe', 1],
  ['opening', 9],
])('with firstClick %s, another first click moves at most %i mines', (firstClick, most) => {
  for (let seed = 0; seed < 30; seed++) {
    const options = { preset: 'hard', firstClick, seed };
    const [here, there] = [minesAfter(options, 3, 3).mines, minesAfter(options, 20, 9).mines];
    const moved = here.filter((mine) => there.every((other) => distance(mine, other) > 0));
    expect(moved.length).toBeLessThanOrEqual(most);
  }
});

it('waits for a reveal that opens something', () => {
  const game = createMinesweeper({ width: 3, height: 3, mines: 8, seed: 1 });
  game.command({ type: 'flag', x: 0, y: 0 });
  game.command({ type: 'reveal', x: 0, y: 0 });
  game.command({ type: 'chord', x: 2, y: 2 });
  expect(game.status).toBe('ready');
  game.command({ type: 'reveal', x: 1, y: 1 });
  expect(game.view()).toMatchObject({ status: 'won', rows: ['FFF', 'F8F', 'FFF'] });
});

it('does not protect the first click on a fixed layout', () => {
  const game = createMinesweeper({ layout: ['*.'] });
  game.command({ type: 'reveal', x: 0, y: 0 });
  expect(game.view()).toMatchObject({ status: 'lost', rows: ['X1'] });
});
