import { createRng, GameError, playGame } from '@games/kernel';
import { describe, expect, test } from 'vitest';
import { createMinesweeper, definition } from '../game/game.ts';
import { analyze } from '../solver/analyze.ts';
import { best, fast, random } from './index.ts';

const start = (bot, config = {}) => bot({ seat: 0, rng: createRng('bot'), config });
const viewOf = (rows, mines, status = 'playing') => ({
  status,
  width: rows[0].length,
  height: rows.length,
  mines,
  rows,
});
const reveal = (x, y) => ({ type: 'reveal', x, y });

describe.each(Object.entries({ random, fast, best }))('%s', (_, bot) => {
  test.each([
    { width: 1, height: 1, mines: 0 },
    { width: 1, height: 12, mines: 3, firstClick: 'opening' },
    { width: 12, height: 2, mines: 8 },
    { width: 6, height: 6, mines: 35 },
    { width: 9, height: 9, mines: 45, firstClick: 'opening' },
    { preset: 'easy', firstClick: 'any' },
    { preset: 'medium', placement: 'spread' },
    { layout: ['..*', '...', '*..'] },
  ])('finishes games of %j', async (options) => {
    for (let seed = 0; seed < 20; seed++) {
      const played = await playGame(definition, { options: { ...options, seed }, bots: [bot] });
      expect(['won', 'lost'], played.error).toContain(played.outcome);
    }
  });

  test('plays the same game twice', async () => {
    const play = () => playGame(definition, { options: { preset: 'hard', seed: 7 }, bots: [bot] });
    expect((await play()).game.toReplay()).toEqual((await play()).game.toReplay());
  });

  test('takes off a flag that is in its way', () => {
    expect(start(bot)(viewOf(['0F'], 0))).toEqual([
      { type: 'flag', x: 1, y: 0, to: 'none' },
      reveal(1, 0),
    ]);
  });

  test.each([
    [undefined, 'undefined'],
    [{ rows: ['1#'], mines: 1 }, 'an object'],
    [{ status: 'playing', width: 3, height: 1, rows: ['.+#'] }, 'an object'],
  ])('refuses %j for a view', (view, got) => {
    expect(() => start(bot)(view)).toThrow(
      new GameError('bad-options', `view must be a Minesweeper game's view, got ${got}`),
    );
  });

  test('has no move once the game is over', () => {
    expect(start(bot)(viewOf(['1F'], 1, 'won'))).toEqual([]);
  });
});

test('random picks each unflagged cell about as often', () => {
  const play = start(random);
  const picks = [0, 0, 0, 0, 0];
  for (let round = 0; round < 3000; round++) picks[play(viewOf(['#1?F#'], 2)).x]++;
  expect(picks.map((count) => Math.round(count / 200))).toEqual([5, 0, 5, 0, 5]);
});

describe.each(Object.entries({ fast, best }))('%s', (_, bot) => {
  const expectSound = (view, commands) => {
    const { safe, probabilities } = analyze(view);
    if (safe.length > 0) expect(safe).toEqual(expect.arrayContaining(commands.map(cellOf)));
    else expect(commands.map(({ x, y }) => probabilities[y][x] % 1 > 0)).toEqual([true]);
    expect(commands).not.toEqual([]);
  };
  const cellOf = ({ x, y }) => ({ x, y });

  test.each([
    ['safe', 30, 16, reveal(0, 0)],
    [undefined, 30, 16, reveal(0, 0)],
    ['opening', 30, 16, reveal(3, 3)],
    ['opening', 9, 9, reveal(2, 2)],
    ['opening', 1, 4, reveal(0, 1)],
  ])('starts a %s game of %i×%i', (firstClick, width, height, command) => {
    const view = viewOf(Array(height).fill('#'.repeat(width)), 1, 'ready');
    expect(start(bot, { firstClick })(view)).toEqual([command]);
  });

  test('guesses only when nothing is safe, in whatever order it is shown views', () => {
    const views = [];
    for (let seed = 0; seed < 30; seed++) {
      const game = createMinesweeper({ width: 12, height: 9, mines: 20 + (seed % 2), seed });
      const play = start(bot);
      game.command(reveal(0, 0));
      while (game.status === 'playing') {
        const view = game.view();
        const commands = play(view);
        expectSound(view, commands);
        views.push(view);
        // Leaving some of its commands unplayed must not confuse it.
        for (const command of commands.slice(0, 3)) game.command(command);
      }
    }
    const play = start(bot);
    const rng = createRng('order');
    for (const view of [...views.toReversed(), ...views.map(() => rng.pick(views))]) {
      expectSound(view, play(view));
    }
  });

  test('refuses an impossible view every time, and then goes on', () => {
    const play = start(bot);
    for (let time = 0; time < 2; time++) {
      expect(() => play(viewOf(['3###'], 1))).toThrow('no layout fits: the cell at x 0, y 0');
    }
    expect(play(viewOf(['1##'], 1))).toEqual([reveal(2, 0)]);
  });
});
