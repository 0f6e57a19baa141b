import { expect, it } from 'vitest';
import { battle, play } from '../games.fixture.ts';
import { createDangerMap, NEVER } from './index.ts';

function firstRow(game, extraBomb?) {
  const danger = createDangerMap(game.config);
  danger.update(game.view(), extraBomb);
  const row = (list) => [...list.slice(0, game.config.width)];
  return { burnsIn: row(danger.burnsIn), clearsIn: row(danger.clearsIn) };
}

const N = NEVER;

it('counts the ticks until a chain reaches each tile', () => {
  const game = battle(['1.2....', '.......', '.......'], { lives: 9 });
  play(game, 'b', '-*4', '- b');
  expect(firstRow(game)).toEqual({
    burnsIn: [5, 5, 5, 5, 5, N, N],
    clearsIn: [8, 8, 8, 8, 8, 0, 0],
  });
});

it('lets a later blast through a block that an earlier one clears', () => {
  const game = battle(
    ['.1+2...', '##.####', '#######'],
    { lives: 9, range: 1 },
    { carry: [{}, { range: 3 }] },
  );
  play(game, 'b', '-*4', '- b');
  expect(firstRow(game)).toEqual({
    burnsIn: [5, 5, 5, 10, 10, 10, 10],
    clearsIn: [13, 13, 13, 13, 13, 13, 13],
  });
});

it('follows a kicked bomb to where it stops', () => {
  const game = battle(
    ['1......#2', '#########', '#########'],
    { range: 1 },
    { carry: [{ kick: true }] },
  );
  play(game, 'R', 'Lb', 'R');
  expect(firstRow(game).burnsIn).toEqual([N, N, N, N, N, 9, 9, N, N]);
});

it('tries a bomb that is not placed yet', () => {
  const game = battle(['1..+.', '.....', '....2']);
  expect(firstRow(game, { x: 1, y: 0, range: 3 })).toEqual({
    burnsIn: [11, 11, 11, 11, N],
    clearsIn: [14, 14, 14, 14, 0],
  });
});

it('refuses options for a config, and the view of another game', () => {
  expect(() => createDangerMap({})).toThrow(
    "config must be a Bomberman game's config, with every default filled in, got an object",
  );
  const danger = createDangerMap(battle(['1.2', '...', '...']).config);
  expect(() => danger.update(battle(['1..2', '....', '....']).view())).toThrow(
    'the view does not fit the config: it is not of a 3×3 game for 2',
  );
});
