// What items and diseases add to a player: a pony, a shield's bubble, a ghost's sheet and signs.

import type { Direction, Disease } from '@games/bomberman-core';
import { PALETTE, type Palette } from '../palette.ts';
import { CLEAR, generate, mirror, outline, overlay, pixels, type Rows, strip } from '../rows.ts';

// From the front, from behind and facing right. It is drawn over its rider's legs.
const ponies = strip`
  .....kk....kk..... .................. ..............kk.k..
  ....kBBkkkkBBk.... .................. .............kYYkBk.
  ....kBQYYYYQBk.... .................. ............kYYBBBk.
  .....kBYYyYBk..... .................. ............kYBBkBBk
  ....kBBBByBBbk.... .....kkkkkkkk..... ............kYBBBttk
  ...kkBkBBBBkbkk... ...kkrrrrrrrrkk... .kk.kkkkkkkkyYBBBtnk
  ..krkBkBBBBkbkrk.. ..krryyyyyyyyrrk.. kYYkBBrrrrrBByBbkkk.
  ..krkBBttttBBkrk.. ..kkBBBkYYkBBbkk.. kYykBBryyyrBBBBbk...
  ...kbktnttntkbk... ...kBBBkYykBBbk... kYykBBrrrrrBBBBbk...
  ...kbbkttttkbbk... ...kBBBkYykBBbk... .kykbBBBBBBBBBbbk...
  ...kbbbkkkkbbbk... ...kbbbkyykbbbk... ..kkbbbbbbbbbbbk....
`;

const legs = strip`
  ...kBBkkkkkkBBk... ...kBBkkkkkknnk... ...kBBkkkkkkkBBk.... ..kBBkkkkkkkkkBBk...
  ...knnk....knnk... ...kBBk....kkkk... ...knnk.....knnk.... .knnk.........knnk..
  ...kkkk....kkkk... ...knnk........... ...kkkk.....kkkk.... .kkkk.........kkkk..
`;

const trot = (body: Rows, ...strides: Rows[]): Rows[] => strides.map((feet) => [...body, ...feet]);
const towards = (body: Rows): Rows[] => trot(body, legs(0), legs(1), legs(0), mirror(legs(1)));
const right = trot(ponies(2), legs(2), legs(3));

/** For each direction a cycle of frames, of which the first is standing still. */
export const PONY: Record<Direction, readonly Rows[]> = {
  down: towards(ponies(0)),
  up: towards(ponies(1)),
  right,
  left: right.map(mirror),
};

/** It hangs over a ghost's body, in place of its legs. */
export const GHOST_SHEET = pixels`
  ...kwwwwwwwzk...
  ..kwwwwwwwwzzk..
  .kwwwwwwwwwzzzk.
  .kwwwzwwwzwzzzk.
  .kwwzzwwzzwzzzk.
  .kwzkkwzkkzzkzk.
  ..kk..kk..kk.k..
`;

export const BUBBLE_COLORS: Palette = { ...PALETTE, '-': '#b5f2ff38' };

function bubble(isBroken: boolean): Rows {
  const [width, height] = [24, 28];
  const disc = generate(width - 4, height - 4, (x, y) =>
    Math.hypot((x + 0.5) / (width - 4) - 0.5, (y + 0.5) / (height - 4) - 0.5) <= 0.5 ? '-' : CLEAR,
  );
  const whole = overlay(
    outline(outline(disc, 'z', 'round'), 'a', 'round'),
    ['.ww', 'ww.', 'w..'],
    5,
    6,
  );
  return isBroken ? whole.map((row, y) => (y % 4 < 2 ? row : row.replace(/[za]/g, CLEAR))) : whole;
}

/** A shield while it lasts, and when it is about to end. */
export const BUBBLES: readonly Rows[] = [bubble(false), bubble(true)];

/** It shows a person their player at the start of a crowded round. */
export const POINTER = outline(
  pixels`
    wwwwwwwwwwwww
    .wYYYYYYYYYw.
    ..wyyyyyyyw..
    ...wyyyyyw...
    ....wOOOw....
    .....wOw.....
    ......w......
  `,
  'k',
);

/** It lies at the feet of the same player. */
export const SPOTLIGHT = outline(
  generate(26, 14, (x, y) => {
    const distance = Math.hypot((x - 12.5) / 13, (y - 6.5) / 7);
    if (distance > 1) return CLEAR;
    return distance > 0.72 ? 'w' : 'y';
  }),
  'k',
  'round',
);

// A snail, two opposite arrows, a bomb and a bomb that is struck out.
const signs = strip`
  .vvvvvvv. .vvvvvvv. .vvvvvyv. .vvvvvvR.
  vvvvvvvvv vvwvvvvvv vvvvvwvyv vvvvwvRRv
  vvwwwvvvG vwwwwwwvv vvvwwwvvv vvvwwRRvv
  vwwvwwvGv vvwvvvvvv vvwwwwwvv vvwwRRwvv
  vwvvvwvGv vvvvvvvvv vwwvwwwwv vwwRRwwwv
  vwwvwwGGv vvvvvvGvv vwwwwwwwv vwRRwwwwv
  vvwwwGGGv vvGGGGGGv vwwwwwwwv vRRwwwwwv
  vGGGGGGvv vvvvvvGvv vvwwwwwvv RRwwwwwvv
  .vvvvvvv. .vvvvvvv. .vvvvvvv. .vvvvvvv.
`;

const sign = (index: number): Rows => outline(signs(index), 'P', 'round');

export const DISEASE_SIGNS: Record<Disease, Rows> = {
  slow: sign(0),
  reversed: sign(1),
  bombing: sign(2),
  'no-bombs': sign(3),
};
