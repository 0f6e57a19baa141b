// The special floor tiles: conveyor belts, ice and teleporters. They look the same in every world.

import { PALETTE, type Palette } from './palette.ts';
import {
  flip,
  generate,
  mirror,
  overlay,
  pixelAt,
  type Rows,
  recolor,
  strip,
  turn,
} from './rows.ts';

/** Ice is flat and pale, so that it is not taken for the glacier's blocks. */
export const FLOOR_COLORS: Palette = { ...PALETTE, I: '#8dbfe6', j: '#a3d2f0' };

// A belt that runs up, ice, and a teleporter's pad, where 1, 2 and 3 take its pair's colours.
const tiles = strip`
  kOkdddddddddKkOk jjjjjjjjjjjjjjjI KKKKkkkkkkkkKKKK
  kykddddLLdddKkyk jjjjjjjjjjjjjjjI KlKk22222222kKlK
  kKkdddLLLLddKkKk jjjjjjwwjjjjjjjI KKk2111111112kKK
  kKkddLLKKLLdKkKk jjjjjwwjjwjjjjjI Kk211kkkkkk112kK
  kOkdLLKddKLLKkOk jjjjwwjjwjjjjjjI k211kkkkkkkk112k
  kykdKKddddKKKkyk jjjwwjjwjjjjjjjI k21kkkkkkkkkk12k
  kKkdddddddddKkKk jjwwjjwjjjjjjjjI k21kkkkkkkkkk12k
  kKkKKKKKKKKKKkKk jjwjjwjjjjjjjjjI k21kkkkkkkkkk12k
  kOkdddddddddKkOk jjjjwjjjjjjjjjjI k21kkkkkkkkkk12k
  kykddddLLdddKkyk jjjjjjjjjjjjwjjI k21kkkkkkkkkk12k
  kKkdddLLLLddKkKk jjjjjjjjjjjwjjjI k21kkkkkkkkkk12k
  kKkddLLKKLLdKkKk jjjjjjjjjjwjjwjI k211kkkkkkkk112k
  kOkdLLKddKLLKkOk jjjIjjjjjwjjwjjI Kk211kkkkkk112kK
  kykdKKddddKKKkyk jjjjIIjjjjjwjjjI KKk2111111112kKK
  kKkdddddddddKkKk jjjjjjjjjjjjjjjI KlKk22222222kKlK
  kKkKKKKKKKKKKkKk IIIIIIIIIIIIIIII KKKKkkkkkkkkKKKK
`;

// Each pair has a sign of its own, so that pairs can be told apart without colour.
const signs = strip`
  ..3333.. 33....33 ...33... 33333333
  .333333. 333..333 ...33... 33333333
  333..333 .333333. ..3333.. ........
  33....33 ..3333.. ..3333.. 33333333
  33....33 ..3333.. .333333. 33333333
  333..333 .333333. .333333. ........
  .333333. 333..333 33333333 33333333
  ..3333.. 33....33 33333333 33333333
`;

/** The belt's pattern repeats after this many pixels, and each frame moves it on by one. */
const BELT_FRAMES = 8;
const RAIL_WIDTH = 3;

const beltUp = Array.from({ length: BELT_FRAMES }, (_, frame) => {
  const belt = tiles(0);
  const size = belt.length;
  const isRail = (x: number): boolean => x < RAIL_WIDTH || x >= size - RAIL_WIDTH;
  return generate(size, size, (x, y) => pixelAt(belt, x, isRail(x) ? y : (y + frame) % size));
});

/** Two frames, between which the pad's rim glows. `colors` run from dark to light. */
function teleporter(sign: number, colors: string): Rows[] {
  const pad = overlay(tiles(2), signs(sign), 4, 4);
  return ['123', '213'].map((order) => recolor(pad, order, colors));
}

/** The frames of each tile, by its symbol on a map. */
export const FLOOR_TILES = {
  '^': beltUp,
  v: beltUp.map(flip),
  '<': beltUp.map((rows) => mirror(turn(rows))),
  '>': beltUp.map(turn),
  '~': [tiles(1)],
  '@': teleporter(0, 'aAz'),
  '&': teleporter(1, 'qQw'),
  $: teleporter(2, 'gGh'),
  '=': teleporter(3, 'oyY'),
} satisfies Record<string, readonly Rows[]>;

export type TileSymbol = keyof typeof FLOOR_TILES;

export function isTileSymbol(symbol: string): symbol is TileSymbol {
  return Object.hasOwn(FLOOR_TILES, symbol);
}
