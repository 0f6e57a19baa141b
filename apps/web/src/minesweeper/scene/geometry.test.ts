import { expect, test } from 'vitest';
import {
  cropAround,
  hiddenEdges,
  scrollToShow,
  startingCellSize,
  visibleRange,
} from './geometry.ts';
import { orient } from './orientation.ts';

const size = (width: number, height: number) => ({ width, height });

test.each([
  [size(8, 8), size(1200, 480), 'mouse', 48],
  [size(30, 16), size(1200, 480), 'mouse', 30],
  [size(32, 32), size(1200, 480), 'mouse', 15],
  [size(200, 200), size(1200, 480), 'mouse', 24],
  [size(8, 8), size(336, 400), 'finger', 42],
  [size(16, 30), size(336, 400), 'finger', 32],
  [size(30, 16), size(330, 280), 'watch', 11],
] as const)('%o in %o for %s starts with cells of %i px', (board, room, use, cell) => {
  expect(startingCellSize(board, room, use)).toBe(cell);
});

test('cells that show in part are in sight', () => {
  const visible = visibleRange(size(100, 3), size(100, 100), { x: -25, y: 20 }, 20);
  expect(visible).toEqual({ left: 1, top: 0, right: 7, bottom: 3 });
  expect(hiddenEdges(visible, size(100, 3))).toEqual(['left', 'right']);
});

test.each([
  [25, 20],
  [29, 21],
  [20, 19],
  [60, 55.5],
  [3, -1.5],
])('with cells 20 to 29 in sight, showing %i scrolls to %f', (index, scroll) => {
  expect(scrollToShow(index, 20, 10)).toBe(scroll);
});

test.each([
  [0, 10, 20],
  [30, 25, 35],
  [99, 40, 50],
])('a crop of columns 10 to 50 round %i is %i to %i', (x, left, right) => {
  const range = { left: 10, top: 0, right: 50, bottom: 4 };
  expect(cropAround(range, { x, y: 0 }, size(10, 10))).toEqual({ left, top: 0, right, bottom: 4 });
});

test('a wide board turns clockwise on a narrow screen, and no other does', () => {
  const upright = orient(size(30, 16), true);
  expect(upright.size).toEqual(size(16, 30));
  expect(upright.placeOf({ x: 2, y: 0 })).toEqual({ x: 15, y: 2 });
  expect(upright.cellAt({ x: 15, y: 2 })).toEqual({ x: 2, y: 0 });
  expect(orient(size(3, 2), true).lineAt(['123', '456'], 1)).toBe('52');
  expect(orient(size(30, 16), false).size).toEqual(size(30, 16));
  expect(orient(size(9, 9), true).placeOf({ x: 2, y: 0 })).toEqual({ x: 2, y: 0 });
});
