import { createRng } from '@games/minesweeper-core';
import { describe, expect, test } from 'vitest';
import { THEME_NAMES } from '../../scene/themes.ts';
import { readBoard } from './read-board.ts';
import { blankPicture, screenshot, zoomed } from './screenshot.fixture.ts';

const TILES = ['0012F###', '00345#?#', '1678F###', '##F21#3#', '####0001'];
const ROWS = TILES.map((row) => row.replace('?', '#'));

describe.each(THEME_NAMES)('the %s theme', (theme) => {
  test.each([10, 13, 16, 21, 32, 47])('with cells of %i pixels', (size) => {
    expect(readBoard(screenshot(TILES, theme, size))).toEqual({ rows: ROWS, unsure: [] });
  });

  test.each([
    [0.8, true],
    [1.1, false],
    [1.25, true],
    [1.75, false],
  ])('zoomed by %f, smoothed: %s', (zoom, smooths) => {
    expect(readBoard(zoomed(screenshot(TILES, theme, 20), zoom, smooths))?.rows).toEqual(ROWS);
  });

  test('a lost game is read as the player last saw it', () => {
    const tiles = [
      ['0', '0', '1', 'X', '#2', '*'],
      ['0', '0', '1', '!', '#3', '#1'],
      ['0', '0', '1', 'F', '#0', '2'],
    ];
    expect(readBoard(screenshot(tiles, theme, 24))?.rows).toEqual(['001###', '001F##', '001F#2']);
  });
});

test('a digit whose colour has bled over its whole face is read, and marked as unsure', () => {
  const picture = screenshot(TILES, 'classic', 16);
  picture.pen.fill('#00800048', 33 + 3 * 16, 53, 16, 16);
  expect(readBoard(picture)).toEqual({ rows: ROWS, unsure: [{ x: 3, y: 0 }] });
});

test('a cell that something covers is marked as unsure', () => {
  const picture = screenshot(TILES, 'classic', 16);
  picture.pen.fill('#ff00ff', 33 + 3 * 16, 53 + 16, 16, 16);
  expect(readBoard(picture)?.unsure).toEqual([{ x: 3, y: 1 }]);
});

describe('no board is found in', () => {
  const grid = (paper, colourAt) => {
    const picture = blankPicture(200, 200, paper);
    for (let y = 0; y < 10; y++)
      for (let x = 0; x < 10; x++) picture.pen.fill(colourAt(x, y), 20 * x + 1, 20 * y + 1, 19, 19);
    return picture;
  };
  const rng = createRng('noise');
  const noise = {
    width: 90,
    height: 90,
    data: new Uint8Array(4 * 90 * 90).map(() => rng.int(256)),
  };
  test.each([
    ['a single pixel', blankPicture(1, 1, '#c0c0c0')],
    ['a plain grey', blankPicture(200, 200, '#c0c0c0')],
    ['noise', noise],
    ['squared paper', grid('#808080', () => '#ffffff')],
    ['grey tiles', grid('#808080', () => '#c0c0c0')],
    ['a mosaic', grid('#ffffff', (x, y) => ['#e02020', '#20a020', '#e0a000'][(x * y) % 3])],
    ['a chessboard', grid('#000000', (x, y) => ((x + y) % 2 ? '#000000' : '#ffffff'))],
  ])('%s', (_, picture) => {
    expect(readBoard(picture)).toBeUndefined();
  });
});
