import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { createMinesweeper } from '../../index.ts';
import { allLayouts } from '../boards.fixture.ts';
import { analyze, generateDaily, generateNoGuess } from '../index.ts';

/** Whether a player who opens only what is provably safe wins, starting with an opening. */
function isSolvable({ layout, start }) {
  const game = createMinesweeper({ layout });
  game.command({ type: 'reveal', ...start });
  if (game.view().rows[start.y][start.x] !== '0') return false;
  while (game.status === 'playing') {
    const { safe } = analyze(game.view());
    if (safe.length === 0) return false;
    for (const cell of safe) game.command({ type: 'reveal', ...cell });
  }
  return game.status === 'won';
}

it.each([
  [8, 8, 10, { x: 0, y: 0 }, 50],
  [30, 16, 99, { x: 3, y: 3 }, 50],
  [30, 16, 170, { x: 29, y: 15 }, 30],
  [16, 16, 128, undefined, 20],
  [9, 9, 72, undefined, 2],
  [2, 30, 20, undefined, 2],
  [1, 1, 0, undefined, 1],
  [80, 80, 2240, undefined, 1],
  [60, 60, 3400, undefined, 3],
])('makes %i×%i boards with %i mines that need no guess', (width, height, mines, start, count) => {
  for (let seed = 0; seed < count; seed++) {
    const board = generateNoGuess({ width, height, mines, start, seed });
    expect(board.start).toEqual(start ?? { x: width >> 1, y: height >> 1 });
    expect(createMinesweeper({ layout: board.layout }).view()).toMatchObject({
      width,
      height,
      mines,
    });
    expect(isSolvable(board)).toBe(true);
  }
});

it('gives the same board for the same seed', () => {
  const make = (seed) => generateNoGuess({ width: 16, height: 16, mines: 40, seed }).layout;
  expect(make(7)).toEqual(make('7'));
  expect(make(7)).not.toEqual(make(8));
});

it('makes every solvable board, each as often as the others', () => {
  const start = { x: 0, y: 0 };
  const solvable = allLayouts({ rows: ['0###', '####', '####'], mines: 3 })
    .map((cells) =>
      cells
        .map((mine) => '.*'[mine])
        .join('')
        .match(/..../g),
    )
    .filter((layout) => isSolvable({ layout, start }));
  const each = 200;
  const counts = new Map(solvable.map((layout) => [layout.join(), 0]));
  for (let seed = 0; seed < solvable.length * each; seed++) {
    const key = generateNoGuess({ width: 4, height: 3, mines: 3, start, seed }).layout.join();
    counts.set(key, counts.get(key) + 1);
  }
  expect(counts.size).toBe(solvable.length);
  // Four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - each)).toBeLessThan(57);
});

it.each([
  [{ width: 5, height: 5, mines: 17 }, 'impossible', 'an opening at x 2, y 2 leaves room for 16'],
  [{ width: 3, height: 2, mines: 1, start: { x: 0, y: 0 } }, 'impossible', 'found no no-guess 3×2'],
  [{ width: 5, height: 5 }, 'bad-options', 'mines must be an integer, got undefined'],
  [{ width: 5.5, height: 5, mines: 1 }, 'bad-options', 'width must be an integer from 1 to 2048'],
  [{ width: 5, height: 5, mines: 1, start: { x: 5, y: 0 } }, 'bad-options', 'start.x must be'],
  [{ width: 5, height: 5, mines: 1, start: null }, 'bad-options', 'start must be an object'],
  [{ width: 5, height: 5, mines: 1, preset: 'easy' }, 'bad-options', 'unknown key "preset"'],
])('refuses %j', (options, code, part) => {
  expect(() => generateNoGuess(options)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(part) }),
  );
});

it.each([
  [
    { width: 5, height: 5, mines: 17 },
    { reason: 'out-of-range', field: 'mines', min: 0, max: 16 },
  ],
  [{ width: 3, height: 2, mines: 1, start: { x: 0, y: 0 } }, { reason: 'no-guess-not-found' }],
])('the error for %j has details', (options, details) => {
  expect(() => generateNoGuess(options)).toThrow(expect.objectContaining({ details }));
});

// Players on different releases share the daily board. Never change this value.
it('keeps the daily boards of a whole year', () => {
  const day = (index) => new Date(Date.UTC(2027, 0, 1 + index)).toJSON().slice(0, 10);
  const boards = Array.from({ length: 365 }, (_, index) => generateDaily(day(index)));
  expect(createHash('sha256').update(JSON.stringify(boards)).digest('hex').slice(0, 16)).toBe(
    '2ee03dc5847d602c',
  );
  expect(boards.slice(0, 30).every(isSolvable)).toBe(true);
});

it.each(['2027-02-30', '2027-13-01', '1.2.2027', 20270101])('has no daily board for %s', (date) => {
  expect(() => generateDaily(date)).toThrow('date must be a day written as YYYY-MM-DD');
});
