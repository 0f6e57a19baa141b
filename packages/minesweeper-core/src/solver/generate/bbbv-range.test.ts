import { expect, test } from 'vitest';
import { createMinesweeper } from '../../game/game.ts';
import { analyze } from '../analyze.ts';
import { boardStats } from '../stats/stats.ts';
import { generateInBbbvRange } from './bbbv-range.ts';
import { generateNoGuess } from './no-guess.ts';

const EXPERT = { width: 30, height: 16, mines: 99 };
const EASY = { width: 8, height: 8, mines: 10 };

test.each([
  [EXPERT, { min: 130, max: 140 }],
  [{ ...EXPERT, firstClick: 'opening' }, { min: 210 }],
  [
    { ...EXPERT, placement: 'spread' },
    { min: 190, max: 190 },
  ],
  [{ ...EASY, start: { x: 0, y: 7 } }, { max: 5 }],
])('%j comes with a 3BV of %j and a safe start', (board, bbbv) => {
  for (const seed of ['a', 'b', 'c']) {
    const { layout, start } = generateInBbbvRange({ ...board, bbbv, seed });
    expect(generateInBbbvRange({ ...board, bbbv, seed }).layout).toEqual(layout);
    expect(boardStats({ layout }).bbbv).toBeGreaterThanOrEqual(bbbv.min ?? 0);
    expect(boardStats({ layout }).bbbv).toBeLessThanOrEqual(bbbv.max ?? 999);
    const game = createMinesweeper({ layout });
    game.command({ type: 'reveal', ...start });
    const { mines, rows } = game.view();
    expect(mines).toBe(board.mines);
    expect(rows[start.y][start.x]).toMatch(board.firstClick ? /0/ : /\d/);
  }
});

test('a no-guess board in a range needs no guess', () => {
  const bbbv = { min: 25, max: 26 };
  const { layout, start } = generateInBbbvRange({ ...EASY, bbbv, noGuess: true, seed: 'a' });
  const game = createMinesweeper({ layout });
  for (let safe = [start]; safe.length > 0; safe = analyze(game.view()).safe) {
    for (const cell of safe) game.command({ type: 'reveal', ...cell });
  }
  expect(game.status).toBe('won');
  expect([25, 26]).toContain(boardStats({ layout }).bbbv);
});

test('a range that holds every board changes none', () => {
  const options = { ...EASY, seed: 'a' };
  expect(generateInBbbvRange({ ...options, bbbv: {}, noGuess: true })).toEqual(
    generateNoGuess(options),
  );
  const { layout, start } = generateInBbbvRange({ ...options, bbbv: {} });
  const [drawn, fixed] = [options, { layout }].map((each) => {
    const game = createMinesweeper(each);
    game.command({ type: 'reveal', ...start });
    return game.view().rows;
  });
  expect(fixed).toEqual(drawn);
});

test.each([
  [{ ...EXPERT, bbbv: { min: 400 } }, /3BV of 400 or more; the \d\d drawn had 1\d\d to \d{3}$/],
  [{ ...EXPERT, bbbv: { max: 30 }, noGuess: true }, /no no-guess 30×16 .* the \d{2,3} drawn/],
  [{ ...EASY, mines: 0, bbbv: { min: 20 } }, /the 10 drawn had 1 to 1$/],
])('%j is refused after a few boards', (options, message) => {
  expect(() => generateInBbbvRange({ ...options, seed: 'a' })).toThrow(
    expect.objectContaining({
      code: 'impossible',
      message: expect.stringMatching(message),
      details: expect.objectContaining({ reason: 'out-of-range', field: 'bbbv' }),
    }),
  );
});

test.each([
  [{ bbbv: { min: 9, max: 8 } }, 'bbbv.max must be'],
  [{ bbbv: { min: 1.5 } }, 'bbbv.min must be'],
  [{ bbbv: [1, 2] }, 'bbbv must be an object'],
  [{ bbbv: {}, firstClick: 'any' }, 'firstClick must be safe or opening'],
  [{ bbbv: {}, noGuess: true, placement: 'spread' }, 'placement must be uniform'],
])('refuses the options %j', (options, message) => {
  expect(() => generateInBbbvRange({ ...EASY, ...options })).toThrow(message);
});
