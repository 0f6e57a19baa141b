import { expect, test } from 'vitest';
import { fitBoard } from './viewport.ts';

test.each([
  ['an exact fit', 200, 600, 900, 1, { scale: 3, shrink: 1 }],
  ['a little room to spare', 200, 900, 640, 1, { scale: 3, shrink: 1 }],
  ['too much room to spare', 200, 900, 540, 1, { scale: 3, shrink: 0.9 }],
  ['a dense screen', 200, 310, 500, 2, { scale: 1.5, shrink: 1 }],
  ['a board larger than its box', 1000, 500, 600, 1, { scale: 1, shrink: 0.5 }],
  ['a box with no size', 200, 0, 0, 1, { scale: 1, shrink: 0 }],
])('%s', (_, side, width, height, pixelRatio, expected) => {
  expect(fitBoard({ width: side, height: side }, { width, height }, pixelRatio)).toEqual(expected);
});
