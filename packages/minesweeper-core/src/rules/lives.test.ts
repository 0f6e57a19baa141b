import { expect, it } from 'vitest';
import { fast, random } from '../bots/index.ts';
import { createMinesweeper, definition, loadMinesweeper, playGame } from '../index.ts';
import { analyze, explain, reviewGuesses } from '../solver/index.ts';

function play(layout, lives, ...commands) {
  const game = createMinesweeper({ layout, lives, seed: 's' });
  for (const [type, x, y] of commands) game.command({ type, x, y });
  return game;
}

const CORNERS = ['*.*', '...', '...', '*.*'];

it('shows a survived mine, which takes no mark and cannot go off again', () => {
  const game = play(CORNERS, 2, ['reveal', 0, 0], ['flag', 0, 0], ['reveal', 0, 0]);
  expect(game.view()).toMatchObject({ status: 'playing', livesLeft: 1, minesLeft: 3 });
  expect(game.toText()).toBe('X##\n###\n###\n###\nplaying: 0 opened, 3 of 4 mines left, lives: 1');
});

it('counts a survived mine in a chord, and still shows it after a win', () => {
  const game = play(['*.', '..'], 2, ['reveal', 0, 0], ['reveal', 1, 1], ['chord', 1, 1]);
  expect(game.view()).toMatchObject({ status: 'won', rows: ['X1', '11'], livesLeft: 1 });
});

it('takes a life for each mine of a chord', () => {
  const moves = [
    ['reveal', 1, 1],
    ['flag', 0, 1],
    ['flag', 2, 1],
    ['chord', 1, 1],
  ];
  expect(play(CORNERS, 3, ...moves).view()).toMatchObject({ status: 'playing', livesLeft: 1 });
  expect(play(CORNERS, 2, ...moves).view()).toMatchObject({ status: 'lost', livesLeft: 0 });
});

it('adds nothing to a game with one life, and is covered by the digest otherwise', () => {
  const [plain, one, two] = [undefined, 1, 2].map((lives) => play(CORNERS, lives));
  expect(one.toReplay()).toStrictEqual(plain.toReplay());
  expect(one.view()).not.toHaveProperty('livesLeft');
  const replay = two.toReplay();
  expect(() => loadMinesweeper({ ...replay, config: { ...replay.config, lives: 3 } })).toThrow(
    'differs',
  );
  expect(() => play(CORNERS, 0)).toThrow('lives must be an integer from 1');
});

it('lets the solver use a survived mine', () => {
  const game = play(['*..', '...', '..*'], 3, ['reveal', 1, 0], ['reveal', 0, 0]);
  expect(analyze(game.view()).safe).toHaveLength(4);
  expect(explain(game.view())).toMatchObject({ kind: 'single', knownMines: [{ x: 0, y: 0 }] });
  game.command({ type: 'reveal', x: 1, y: 1 });
  expect(reviewGuesses(game.toReplay())).toMatchObject([{ step: 1, hit: true }]);
});

it.each([fast, random])('lets a bot play on to a win', async (bot) => {
  for (let seed = 0; seed < 10; seed++) {
    const options = { width: 9, height: 9, mines: 30, lives: 31, seed };
    const { outcome, game } = await playGame(definition, { options, bots: [bot], maxSteps: 200 });
    expect([outcome, game.view().livesLeft < 31]).toEqual(['won', true]);
  }
});
