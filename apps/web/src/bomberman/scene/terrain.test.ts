import { createBomberman } from '@games/bomberman-core';
import { expect, test } from 'vitest';
import { SHEET } from '../art/sheet.ts';
import { WORLDS } from '../art/worlds/index.ts';
import { marginAround, stillTerrain, tileArt } from './terrain.ts';

const tiles = WORLDS.garden;

function sketch(rows: string[]) {
  const margin = marginAround(rows);
  const letters = new Map([
    [tiles.wall, '='],
    [tiles.sideWall, '|'],
    [tiles.pillar, '#'],
    [tiles.block, '+'],
    [SHEET.fog, '?'],
    ...tiles.floors.map(({ shaded }) => [shaded, '^'] as const),
  ]);
  const range = (length: number) =>
    Array.from({ length: length + 2 * margin }, (_, index) => index - margin);
  return range(rows.length).map((y) =>
    range(rows[0].length)
      .map((x) => letters.get(tileArt({ tiles, rows, margin }, x, y)) ?? '.')
      .join(''),
  );
}

test('walls are an outer wall at the edge and pillars inside, and cast a shadow', () => {
  expect(sketch(['#####', '#..+#', '#.#.#', '#...#', '#####'])).toEqual([
    '=====',
    '|^^+|',
    '|.#^|',
    '|.^.|',
    '=====',
  ]);
});

test('a map that is open anywhere gets a wall around it', () => {
  expect(sketch(['###', '#..', '###'])).toEqual(['=====', '|###|', '|#^^|', '|###|', '=====']);
});

test('fog covers all that is unseen but the outer wall', () => {
  expect(sketch(['###??', '#.+??', '?????', '?????'])).toEqual([
    '=====',
    '|^+?|',
    '|???|',
    '=====',
  ]);
});

test('a burning block leaves the still terrain at once', () => {
  const game = createBomberman({ map: ['1+.', '###', 'd..'], seed: 1 });
  game.step([{ bomb: true }], 181);
  expect(game.view().rows[0]).toBe('.+.');
  expect(stillTerrain(game.view())[0]).toBe('...');
});
