import { createRng } from '@games/kernel';
import { expect, test } from 'vitest';
import { createMinesweeper } from '../../game/game.ts';
import { analyze } from '../analyze.ts';
import { allLayouts, neighbours } from '../boards.fixture.ts';
import { reviewGuesses } from './review.ts';

const TYPES = { r: 'reveal', f: 'flag', c: 'chord' };

/** Plays moves such as `r0,1 f2,2`, a second apart. */
function review(layout, moves) {
  const game = createMinesweeper({ layout, seed: 'review' });
  moves.split(' ').forEach((move, index) => {
    const [x, y] = move.slice(1).split(',').map(Number);
    game.command({ type: TYPES[move[0]], x, y, at: index * 1000 });
  });
  return reviewGuesses(game.toReplay());
}

test.each([
  ['the first click', ['*.', '..'], 'r1,1'],
  ['a first click on a mine', ['*.', '..'], 'r0,0'],
  ['a cell that the mine count proves safe', ['.*..'], 'r0,0 r2,0 r3,0'],
  ['flags and wasted clicks', ['*.', '..'], 'r1,1 r1,1 c1,1 f0,1 r0,1 f1,0'],
  ['a chord beside a proved mine', ['.*..'], 'r0,0 r2,0 f1,0 c2,0'],
])('%s is no guess', (_, layout, moves) => {
  expect(review(layout, moves)).toEqual([]);
});

test('forced guesses, the last of which loses', () => {
  const forced = { type: 'reveal', safe: null, exact: true };
  const [third, half] = [expect.closeTo(1 / 3), expect.closeTo(1 / 2)];
  expect(review(['*.', '..'], 'r1,1 r1,0 r0,0')).toEqual([
    { ...forced, step: 1, timeMs: 1000, x: 1, y: 0, risk: third, lowestRisk: third, hit: false },
    { ...forced, step: 2, timeMs: 2000, x: 0, y: 0, risk: half, lowestRisk: half, hit: true },
  ]);
});

test('a needless guess names the nearest safe cell', () => {
  expect(review(['....*...'], 'r3,0 r2,0')).toMatchObject([
    { risk: expect.closeTo(0.5), lowestRisk: 0, safe: { x: 1, y: 0 }, hit: false },
  ]);
});

test('a click on a proved mine has a risk of 1', () => {
  expect(review(['.*..'], 'r0,0 r1,0')).toMatchObject([{ risk: 1, hit: true }]);
});

test('a chord is as risky as its flag', () => {
  expect(review(['*.', '..'], 'r1,1 f0,0 c1,1')).toMatchObject([
    { step: 2, type: 'chord', x: 1, y: 1, risk: expect.closeTo(2 / 3), exact: true, hit: false },
  ]);
});

test.each([
  [['**.', '...'], 'r1,1 f0,0 f1,0 c1,1', 9 / 10],
  [['**...', '.....', '.....', '....*', '*....'], 'r1,1 f1,2 f2,2 c1,1', 27 / 28],
])('a chord on %j is safe only if all its flags are right', (layout, moves, risk) => {
  expect(review(layout, moves)).toMatchObject([{ risk: expect.closeTo(risk, 12), exact: true }]);
});

test("a chord's risk is the share of layouts in which it loses", () => {
  const rng = createRng('chords');
  let joint = 0;
  for (let seed = 0; seed < 400; seed++) {
    const game = createMinesweeper({ width: 5, height: 4, mines: 3 + rng.int(3), seed });
    const anyCell = () => ({ x: rng.int(5), y: rng.int(4) });
    const first = anyCell();
    for (const cell of [first, anyCell()]) game.command({ type: 'reveal', ...cell });
    const view = game.view();
    const covered = neighbours(first.y * 5 + first.x, 5, 4).filter(
      (cell) => view.rows.join('')[cell] === '#',
    );
    if (game.status !== 'playing' || covered.length === 0) continue;
    for (let flags = Number(view.rows[first.y][first.x]); flags > 0; flags--) {
      const [cell] = covered.splice(rng.int(covered.length), 1);
      game.command({ type: 'flag', x: cell % 5, y: Math.floor(cell / 5) });
    }
    game.command({ type: 'chord', ...first });
    const layouts = allLayouts(view);
    const losing = layouts.filter((layout) => covered.some((cell) => layout[cell]));
    const risk = expect.closeTo(losing.length / layouts.length, 10);
    const chords = reviewGuesses(game.toReplay()).filter(({ type }) => type === 'chord');
    expect(chords).toMatchObject(losing.length > 0 ? [{ risk, exact: true }] : []);
    if (covered.length > 1 && Number(view.rows[first.y][first.x]) > 1) joint++;
  }
  expect(joint).toBeGreaterThan(50);
});

test('risks on a board with spread mines are estimates', () => {
  const game = createMinesweeper({ preset: 'hard', placement: 'spread', seed: 1 });
  game.command({ type: 'reveal', x: 0, y: 0 });
  game.command({ type: 'reveal', x: 20, y: 10 });
  expect(reviewGuesses(game.toReplay())).toMatchObject([{ exact: false }]);
});

test('takes JSON text, and refuses what is no replay', () => {
  expect(reviewGuesses(JSON.stringify(createMinesweeper().toReplay()))).toEqual([]);
  expect(() => reviewGuesses('[]')).toThrow('a replay must be an object');
});

test('the guesses are the reveals that a fresh analysis does not call safe', () => {
  const rng = createRng('review');
  let total = 0;
  for (let seed = 0; seed < 40; seed++) {
    const game = createMinesweeper({
      width: 10,
      height: 8,
      mines: 14,
      firstClick: 'opening',
      seed,
    });
    game.command({ type: 'reveal', x: 4, y: 4 });
    const expected = [];
    while (game.status === 'playing') {
      const { safe, probabilities, best } = analyze(game.view());
      const any = { x: rng.int(10), y: rng.int(8) };
      const cell = rng.int(8) === 0 ? any : safe.length > 0 ? rng.pick(safe) : best;
      const risk = probabilities[cell.y][cell.x];
      if (risk > 0) expected.push({ step: game.steps, ...cell, risk: expect.closeTo(risk, 12) });
      game.command({ type: 'reveal', ...cell });
    }
    expect(reviewGuesses(game.toReplay())).toMatchObject(expected);
    total += expected.length;
  }
  expect(total).toBeGreaterThan(30);
});
