import { expect, test } from 'vitest';
import { directionsAt, GAMEPADS, KEYBOARDS, ownerOf } from './devices.ts';

test.each([
  [1, [0, 0], [0, 0, 0, 0, 0, 0, 0, 0]],
  [2, [0, 1], [1, 0, 1, 0, 1, 0, 1, 0]],
  [3, [0, 1], [2, 1, 0, 2, 1, 0, 2, 1]],
  [4, [0, 1], [3, 2, 1, 0, 3, 2, 1, 0]],
  [8, [0, 1], [7, 6, 5, 4, 3, 2, 1, 0]],
])('%i at the screen: keys go to %j, gamepads to %j', (people, keys, pads) => {
  expect(KEYBOARDS.map((device) => ownerOf(device, people))).toEqual(keys);
  expect(GAMEPADS.map((device) => ownerOf(device, people))).toEqual(pads);
  expect(ownerOf('touch', people)).toBe(0);
});

test.each([
  [0.2, 0.2, []],
  [1, 0, ['right']],
  [0.3, -0.9, ['up']],
  [-0.8, 0.6, ['down', 'left']],
  [-0.6, 0.8, ['left', 'down']],
])('a stick at %f, %f holds %j', (x, y, expected) => {
  expect(directionsAt(x, y, 0.45)).toEqual(expected);
});
