import { expect, it } from 'vitest';
import { battle, play, player, REALTIME } from '../games.fixture.ts';
import { canMove } from '../index.ts';

const OPEN = ['.....', '.1...', '....2'];

it.each([
  // keys, x, dx in fourteenths, facing
  [['R'], 1, 1, 'right'],
  [['R*6'], 1, 6, 'right'],
  [['R*7'], 2, -7, 'right'],
  [['R*14'], 2, 0, 'right'],
  [['R*15'], 2, 1, 'right'],
  [['R*28'], 3, 0, 'right'],
  [['L*3'], 1, -3, 'left'],
  // A move is finished even if the key is let go, or a sideways one is pressed.
  [['R', '-*13'], 2, 0, 'right'],
  [['R', '-*30'], 2, 0, 'right'],
  [['R', 'U*13'], 2, 0, 'right'],
  // The opposite direction turns back at once.
  [['R*4', 'L'], 1, 3, 'left'],
  [['R*4', 'L', '-*9'], 1, 0, 'left'],
  [['R*7', 'L'], 1, 6, 'left'],
  [['R*10', 'L'], 2, -5, 'left'],
  [['R*10', 'L', '-*9'], 1, 0, 'left'],
  [['R*4', 'L', 'R'], 1, 4, 'right'],
  // Past half way, that needs the tile behind to be free.
  [['Rb*6', 'L'], 1, 5, 'left'],
  [['Rb*7', 'L'], 2, -6, 'right'],
  // You may walk off a bomb, but not back on.
  [['Rb*14', 'L*20'], 2, 0, 'left'],
])('%j leaves the player at x %i, %i/14 off centre, facing %s', (keys, x, offset, facing) => {
  const game = battle(OPEN, {}, REALTIME);
  play(game, ...keys);
  expect(player(game)).toMatchObject({ x, y: 1, dx: offset / 14, dy: 0, facing });
});

it.each([
  ['U', 1, 0, 'up'],
  ['D', 1, 2, 'down'],
  ['L', 0, 1, 'left'],
  ['R', 2, 1, 'right'],
])('%s goes a tile a tick at turns', (key, x, y, facing) => {
  const game = battle(OPEN);
  play(game, key);
  expect(player(game)).toMatchObject({ x, y, dx: 0, dy: 0, facing, strideTicks: 0 });
});

it('changes tile once twice the ticks spent reach an odd moveTicks', () => {
  const game = battle(OPEN, { moveTicks: 5 });
  const seen = [1, 2, 3, 4, 5].map(() => {
    play(game, 'D');
    const { y, dy, strideTicks, strideTicksLeft } = player(game);
    return `${y} ${dy} ${strideTicksLeft}/${strideTicks}`;
  });
  expect(seen).toEqual(['1 0.2 4/5', '1 0.4 3/5', '2 -0.4 2/5', '2 -0.2 1/5', '2 0 0/0']);
});

it('keeps to the moveTicks that a move began with', () => {
  const game = battle(['1S..', '....', '...2'], {}, REALTIME);
  play(game, 'R*13');
  expect(player(game)).toMatchObject({ x: 1, dx: -1 / 14, moveTicks: 12 });
  play(game, 'R*13');
  expect(player(game)).toMatchObject({ x: 2, dx: 0 });
});

it.each(['#', '+'])('is stopped by %s, and faces it', (obstacle) => {
  const game = battle([`1${obstacle}.`, '...', '..2'], {}, REALTIME);
  play(game, 'R*20');
  expect(player(game)).toMatchObject({ x: 0, dx: 0, facing: 'right' });
});

it('turns back when a bomb appears ahead before half way', () => {
  const game = battle(['12.', '...', '...'], {}, REALTIME);
  play(game, 'R*6', 'R b');
  expect(player(game)).toMatchObject({ x: 0, dx: 5 / 14, facing: 'left' });
  play(game, 'R*20');
  expect(player(game)).toMatchObject({ x: 0, dx: 0 });
});

it('goes on when a bomb appears on its new tile after half way', () => {
  const game = battle(['12.', '...', '...'], {}, REALTIME);
  play(game, 'R*7', '- b*7');
  expect(player(game)).toMatchObject({ x: 1, dx: 0 });
});

it('passes through another player', () => {
  const game = battle(['1.2', '...', '...']);
  play(game, 'R L*2');
  expect(game.view().players).toMatchObject([
    { x: 2, lives: 1 },
    { x: 0, lives: 1 },
  ]);
});

it.each([
  [[], 'down right'],
  [['R*3'], 'left right'],
  [['Rb*3'], 'left right'],
  [['Rb*7'], 'right'],
  [['Rb*14'], 'down'],
  [['b*181'], ''],
])('after %j, canMove allows: %s', (keys, allowed) => {
  const game = battle(['1.+', '...', '..2'], {}, REALTIME);
  play(game, ...keys);
  const open = ['up', 'down', 'left', 'right'].filter((way) => canMove(game.view(), 0, way));
  expect(open.join(' ')).toBe(allowed);
});

it('canMove is false for a seat or a direction that does not exist', () => {
  const view = battle(OPEN).view();
  expect([canMove(view, 2, 'up'), canMove(view, 0, 'north')]).toEqual([false, false]);
});
