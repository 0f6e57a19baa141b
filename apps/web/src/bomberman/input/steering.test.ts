import { type BombermanOptions, createBomberman } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import type { Control } from './devices.ts';
import { Steering } from './steering.ts';

const GRID = ['1......#2', '.#.#.#.##', '.......##'];

/** A script is `+right` to press, `-right` to let go, `right` to tap, and a number of ticks. */
function steer(script: string, options: BombermanOptions = {}) {
  const game = createBomberman({ mode: 'battle', map: GRID, seed: 1, ...options });
  const steering = new Steering(0);
  for (const word of script.split(' ')) {
    for (let tick = 0; tick < Number(word); tick++) game.step([steering.next(game.view())]);
    const [, sign, control] = /^([+-]?)([a-z]+)$/.exec(word) ?? [];
    if (word === 'blur') steering.releaseAll();
    else if (control) {
      const key = { device: 'keys-1', control: control as Control } as const;
      if (sign !== '-') steering.receive({ ...key, down: true });
      if (sign !== '+') steering.receive({ ...key, down: false });
    }
  }
  return game.view();
}

test.each([
  ['a held key walks on', '+right 42', [3, 0]],
  ['a tap shorter than a tick walks a tile', 'right 40', [1, 0]],
  ['a second tap in mid-move walks a second tile', 'right 5 right 40', [2, 0]],
  ['the newer of two directions wins', '+right +down 14', [0, 1]],
  ['the older is used where the newer is blocked', '+right 14 +down 14', [2, 0]],
  ['the newer is taken as soon as it opens', '+right 14 +down 28', [2, 1]],
  ['the older goes on when the newer is let go', '+right +down 28 -down 28', [2, 2]],
  ['a turn tapped just before a junction is taken', '+right 24 down 18', [2, 1]],
  ['a turn pressed just after a junction is taken', '+right 30 +down 16', [2, 1]],
  ['a turn pressed well after a junction waits for the next', '+right 34 +down 36', [4, 1]],
  ['a tap against a pillar is not kept for later', '+right 10 down 46', [4, 0]],
  ['turning back is instant', '+right 21 +left 7', [1, 0]],
  ['a tap turns back too, and only to the last tile', 'right 14 right 5 left 40', [1, 0]],
  ['opposite keys at a wall stand still', '+right +left 9', [0, 0]],
  ['nothing is held once all is released', '+right 5 blur 60', [1, 0]],
])('%s', (_, script, expected) => {
  const [place] = steer(script).players.map(({ x, y, dx, dy }) => [x + dx, y + dy]);
  expect(place).toEqual(expected);
});

test('a bomb key drops one bomb a press, however short or long', () => {
  const { bombs } = steer('bomb +right 14 +bomb 56', { rules: { bombs: 5 } });
  expect(bombs.map(({ x }) => x)).toEqual([0, 1]);
});

test('a bomb that can be kicked does not count as blocking the newer direction', () => {
  const corner = 'right 14 bomb left 14 +down +right 1';
  expect(steer(corner, { carry: [{ kick: true }, {}] }).bombs[0]?.sliding).toBe('right');
  expect(steer(corner).players[0]?.facing).toBe('down');
});

test('one direction on two devices is held until both let go', () => {
  const game = createBomberman({ mode: 'battle', map: GRID, seed: 1 });
  const steering = new Steering(0);
  steering.receive({ device: 'keys-1', control: 'right', down: true });
  steering.receive({ device: 'keys-2', control: 'right', down: true });
  steering.receive({ device: 'keys-1', control: 'right', down: false });
  for (let tick = 0; tick < 42; tick++) game.step([steering.next(game.view())]);
  expect(game.view().players[0]?.x).toBe(3);
});

test('the second button sets off one waiting bomb a press', () => {
  const options = { rules: { bombs: 2, range: 1 }, carry: [{ remote: true }] };
  const { bombs } = steer('bomb +right 42 bomb 28 +use 20', options);
  expect(bombs.map(({ x }) => x)).toEqual([3]);
});

test('with the keys reversed, turning back is still instant', () => {
  const steering = new Steering(0);
  const game = createBomberman({ mode: 'battle', map: GRID, seed: 1 });
  game.step([{ move: 'right' }], 7);
  const view = game.view();
  view.players[0].disease = 'reversed';
  steering.receive({ device: 'keys-1', control: 'right', down: true });
  expect(steering.next(view).move).toBe('right');
});
