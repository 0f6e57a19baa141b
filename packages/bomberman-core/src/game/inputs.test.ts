import { expect, it } from 'vitest';
import { createBomberman, toAction, toInput } from '../index.ts';

it('toInput and toAction undo each other', () => {
  expect([0, 3, 5, 9].map(toInput)).toEqual([
    {},
    { move: 'left' },
    { bomb: true },
    { move: 'right', bomb: true },
  ]);
  for (let action = 0; action <= 20; action++) expect(toAction(toInput(action))).toBe(action);
  expect(() => toInput(21)).toThrow('action must be an integer from 0 to 20, got 21');
});

it.each([
  [{ move: 'in' }, 'move must be one of up, down, left, right, got "in"'],
  [{ bomb: 1 }, 'bomb must be true or false, got 1'],
  [{ jump: true }, 'unknown key "jump" in the input; allowed: move, bomb, use, resign'],
  [{ use: 1 }, 'use must be true or false, got 1'],
  [{ resign: 'yes' }, 'resign must be true or false, got "yes"'],
  ['up', 'the input must be an object such as { move, bomb }, got "up"'],
])('%j is bad-input on both tiers', (input, fault) => {
  const game = createBomberman();
  expect(game.step([input])).toEqual({ ok: false, code: 'bad-input', message: `seat 0: ${fault}` });
  expect(game.toSim().advance([toAction(input)])).toBe('bad-input');
});
