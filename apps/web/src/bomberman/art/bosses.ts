// The four bosses, each three tiles square. A boss is put together from shaded ovals and small
// drawings, and its poses come from moving those parts.

import type { BossKind } from '@games/bomberman-core';
import { TILE } from './palette.ts';
import {
  CLEAR,
  generate,
  mapPixels,
  mirror,
  outline,
  pixels,
  type Rows,
  recolor,
  widthOf,
} from './rows.ts';

const BOSS_SIZE = 3 * TILE;

export interface BossPose {
  /** Which foot is up, or where the wings are in their beat: 1 or -1. */
  readonly step: number;
  /** It signals an attack, with its arms up or its mouth open. */
  readonly isAttacking: boolean;
  /** It is in its second phase, which changes its outline as well as its colours. */
  readonly isAngry: boolean;
}

type Part = readonly [rows: Rows, left: number, top: number];

/**
 * An outlined oval that is lit from the top left. `ramp` is three colours from dark to light.
 * A `squareness` of 2 is an ellipse, and higher ones come closer to a box.
 */
function oval(width: number, height: number, ramp: string, squareness = 2): Rows {
  const [across, down] = [width / 2 - 1, height / 2 - 1];
  const isInside = (x: number, y: number): boolean =>
    Math.abs((x + 0.5) / across - 1) ** squareness + Math.abs((y + 0.5) / down - 1) ** squareness <=
    1;
  const depth = Math.ceil(Math.min(width, height) / 9);
  const body = generate(width - 2, height - 2, (x, y) => {
    if (!isInside(x, y)) return CLEAR;
    if (!isInside(x + depth - 1, y + depth)) return ramp.charAt(0);
    return ramp.charAt(isInside(x - depth + 1, y - depth) ? 1 : 2);
  });
  return outline(body, 'k', 'round');
}

function centred(rows: Rows, top: number): Part {
  return [rows, (BOSS_SIZE - widthOf(rows)) / 2, top];
}

/** A part on the left and its mirror image on the right, one raised and one lowered by `tilt`. */
function pair(rows: Rows, left: number, top: number, tilt = 0): Part[] {
  return [
    [rows, left, top + tilt],
    [mirror(rows), BOSS_SIZE - left - widthOf(rows), top - tilt],
  ];
}

/** Draws the parts from back to front. */
function assemble(parts: readonly Part[]): Rows {
  const canvas = new Array<string>(BOSS_SIZE * BOSS_SIZE).fill(CLEAR);
  for (const [rows, left, top] of parts) {
    rows.forEach((row, y) => {
      [...row].forEach((pixel, x) => {
        if (pixel !== CLEAR) canvas[(top + y) * BOSS_SIZE + left + x] = pixel;
      });
    });
  }
  return generate(BOSS_SIZE, BOSS_SIZE, (x, y) => canvas[y * BOSS_SIZE + x] ?? CLEAR);
}

const EYE = pixels`
  kk.....
  kkkk...
  kwkkkk.
  kww11kk
  kww1k1k
  .kw111k
  ..kkkk.
`;

const HORN = pixels`
  .kk.....
  kwk.....
  kwck....
  kwck....
  kwcckk..
  kcccctk.
  .kcccttk
  ..ktttBk
  ...kkkk.
`;

const SPIKE = pixels`
  ..k..
  .k2k.
  .k2k.
  k221k
  k221k
  k211k
  k111k
`;

const SHUT_MOUTH = pixels`
  .kk........kk.
  kwwk......kwwk
  kwLkkkkkkkkwLk
  kkkkkkkkkkkkkk
`;

const OPEN_MOUTH = pixels`
  .kkkkkkkkkkkk.
  kmwwkwwwwkwwmk
  kmwmmmmmmmmwmk
  kmmmmmmmmmmmmk
  kmwmmRRRRmmwmk
  kmwwRRRRRRwwmk
  .kkkkkkkkkkkk.
`;

/** A row of spikes that only the second phase has. `colors` are dark, then light. */
function crest({ isAngry }: BossPose, colors: string, places: [number, number][]): Part[] {
  const spike = recolor(SPIKE, '12', colors);
  return isAngry ? places.flatMap(([left, top]) => pair(spike, left, top)) : [];
}

const FEELER = pixels`
  .kk.....
  kyOk....
  kOukk...
  .kk.kk..
  .....kk.
  ......k.
  ......kk
`;

const HORNET_WING = pixels`
  ..kkkkk..........
  .kwwwwwkkk.......
  kwwzzzzwwwkk.....
  kwzzAzzzzzwwkk...
  kzzzzAAzzzzzwwk..
  .kzzzzzAAAzzzzwk.
  ..kAzzzzzzAAAzzzk
  ...kkAAzzzzzzAAzk
  .....kkkkkkkkzzAk
  ....kwwwzzzzzAAAk
  ...kwzzzzAAAAzzk.
  ...kzzAAAzzzzkk..
  ....kAzzzzAkk....
  .....kkkkkk......
`;

const HORNET_LEG = pixels`
  ....kkkk
  ..kkKKKk
  .kKKkkk.
  kdKk....
  kKk.....
  kKKk....
  .kkk....
`;

const STING = pixels`
  kwwLLk
  kwwLlk
  .kwLk.
  .kwlk.
  ..kk..
`;

function hornet(pose: BossPose): Part[] {
  const { step, isAttacking, isAngry } = pose;
  const skin = isAngry ? 'uoO' : 'OyY';
  const striped = mapPixels(oval(22, 21, skin), (pixel, x, y) => {
    const isStripe = (y + Math.round(Math.abs(x - 10.5) / 5)) % 6 > 2;
    return isStripe && skin.includes(pixel) ? 'kKd'.charAt(skin.indexOf(pixel)) : pixel;
  });
  const eye = oval(10, 12, isAngry ? 'vpP' : 'mrR');
  return [
    ...pair(HORNET_WING, 0, isAttacking ? 1 : 12 + 3 * step),
    ...pair(HORNET_LEG, 7, isAttacking ? 23 : 27),
    ...pair(HORNET_LEG, 9, 34),
    centred(STING, 43),
    centred(striped, 23),
    centred(oval(26, 10, 'nbB'), 20),
    ...pair(FEELER, 11, 1),
    ...crest(pose, 'rR', [[19, 1]]),
    centred(oval(24, 19, skin, 2.4), 6),
    ...pair(eye, 11, 8),
    ...pair(['ww', 'w.'], 14, 11),
    ...pair(['kkk....', '.kkkk..', '...kkkk', '.....kk'], 16, 8),
    centred(isAttacking ? OPEN_MOUTH : SHUT_MOUTH.toReversed(), 20),
  ];
}

const MOSS = pixels`
  ..GGGhG...
  GGGgGGGGg.
  gGg.ggGgeg
  .ge..eg...
  .e....e...
`;

const CRACK = pixels`
  ..K.
  .K..
  .KK.
  K..K
`;

const RUNE = pixels`
  ...kkkk...
  ..k1221k..
  .k12ww21k.
  k12wkkw21k
  k12wkkw21k
  .k12ww21k.
  ..k1221k..
  ...kkkk...
`;

function golem(pose: BossPose): Part[] {
  const { step, isAttacking, isAngry } = pose;
  const stone = isAngry ? 'Kdl' : 'dlL';
  const glow = (rows: Rows): Rows => recolor(rows, '12', isAngry ? 'oy' : 'Az');
  const [fistTop, swing] = isAttacking ? [1, 0] : [28, -2 * step];
  const knuckles = ['k..k..k', 'k..k..k', 'k..k..k'];
  return [
    ...pair(oval(12, 12, stone, 4), 11, 35, step),
    centred(oval(30, 26, stone, 3), 13),
    centred(glow(RUNE), 24),
    [CRACK, 29, 31],
    [CRACK, 13, 28],
    ...pair(oval(9, 14, stone, 3), 2, isAttacking ? 8 : 19),
    ...crest(pose, 'oy', [
      [3, 6],
      [8, 5],
      [18, 0],
    ]),
    ...pair(oval(14, 13, stone, 2.6), 1, 11),
    ...pair(MOSS, 3, 12),
    ...pair(oval(13, 13, stone, 4), 0, fistTop, swing),
    ...pair(knuckles, 3, fistTop + (isAttacking ? 1 : 9), swing),
    centred(oval(22, 19, stone, 5), 4),
    [MOSS, 21, 5],
    ...pair(glow(['kkk....', 'k2kkkkk', 'k2w221k', 'k12211k', '.kkkkk.']), 16, 10),
    centred(
      isAttacking
        ? glow(['kkkkkkkkkk', 'k12122121k', 'k22222222k', 'kkkkkkkkkk'])
        : ['.kkkkkkkk.', 'k.k.kk.k.k'],
      17,
    ),
  ];
}

const TUFT = pixels`
  L...L
  .L.L.
  ..L..
`;

const FRINGE = pixels`
  .kwwwk
  kwwwL.
  kkkww.
  .kwwL.
  kwwLL.
  kkkLL.
`;

function yeti(pose: BossPose): Part[] {
  const { step, isAttacking, isAngry } = pose;
  const [fur, skin] = ['Lww', isAngry ? 'mrR' : 'iaA'];
  const [armTop, swing] = isAttacking ? [5, 0] : [18, -2 * step];
  const pawTop = isAttacking ? 1 : 32;
  return [
    ...pair(oval(14, 9, skin, 2.6), 8, 38, step),
    ...pair(['w.w.w'], 11, 44, step),
    ...crest(pose, 'Az', [
      [19, 0],
      [4, 10],
    ]),
    centred(oval(34, 29, fur, 2.4), 14),
    centred(oval(18, 13, 'lLL'), 27),
    ...pair(TUFT, 11, 34),
    centred(['w..ww..w', '.ww..ww.'], 33),
    ...pair(oval(11, 19, fur, 2.4), 0, armTop, swing),
    ...pair(TUFT, 3, armTop + 8, swing),
    ...pair(oval(10, 9, skin, 2.6), 1, pawTop, swing),
    ...pair(['w.w.w', 'w.w.w'], 3, pawTop + (isAttacking ? 0 : 7), swing),
    ...pair(HORN, 9, 1),
    centred(oval(28, 24, fur, 2.4), 4),
    ...pair(FRINGE, 8, 14),
    centred(oval(20, 17, skin, 3), 9),
    centred(['wwwwwwwwwwww', 'kwwkkwwkkwwk', '.kk..kk..kk.'], 9),
    ...pair(recolor(EYE, '1', 'y'), 16, 11),
    centred(isAttacking ? OPEN_MOUTH : SHUT_MOUTH, 19),
  ];
}

const DRAGON_WING = pixels`
  ....kk..........
  ...kwck.........
  ...k33kk........
  ..k32233kk......
  ..k3OO2233kk....
  .k32OOo2o233kk..
  .k3OOOo2oOo233k.
  k32OOoo2oOOo223k
  k3OOOoo2ooOOoo2k
  k3OOooo2oooOOo2k
  k2OOoou2uooooo2k
  k2Oouuu2uuooou2k
  k2oukkk2kkuuuu2k
  k2uk..k2k.kkuu2k
  k2k....k....kkk.
  .k..............
`;

const DRAGON_TAIL = pixels`
  ........k...
  .......kyk..
  ......kyyOk.
  .....kyyOOOk
  ......kk2kk.
  ......k32k..
  kkkkkk321k..
  333333221k..
  22222211kk..
  111111kkk...
  kkkkkk......
`;

function dragon(pose: BossPose): Part[] {
  const { step, isAttacking, isAngry } = pose;
  const scales = isAngry ? 'vpP' : 'mrR';
  const scaly = (rows: Rows): Rows => recolor(rows, '123', scales);
  const belly = mapPixels(oval(16, 18, 'Oyy'), (pixel, _, y) =>
    y % 3 === 0 && pixel === 'y' ? 'O' : pixel,
  );
  return [
    ...pair(scaly(DRAGON_WING), 0, isAttacking ? 3 : 12 + step),
    [scaly(DRAGON_TAIL), 35, 31],
    centred(oval(28, 26, scales), 19),
    centred(belly, 26),
    ...pair(oval(12, 10, scales, 2.6), 8, 37, step),
    ...pair(['w.w.w', 'c.c.c'], 11, 44, step),
    ...pair(oval(8, 9, scales), 10, isAttacking ? 23 : 27),
    ...pair(['w.w'], 13, isAttacking ? 30 : 34),
    ...pair(HORN, 10, 0),
    ...crest(pose, 'oy', [[19, 0]]),
    centred(oval(24, 19, scales, 2.6), 5),
    ...pair(recolor(EYE, 'w1', 'Yy'), 15, 8),
    centred(oval(18, 11, scales, 3), 15),
    ...pair(['kk'], 20, 18),
    centred(isAttacking ? recolor(OPEN_MOUTH, 'mR', 'oY') : SHUT_MOUTH.toReversed(), 21),
  ];
}

export const BOSS_DRAWINGS: Record<BossKind, (pose: BossPose) => Rows> = {
  hornet: (pose) => assemble(hornet(pose)),
  golem: (pose) => assemble(golem(pose)),
  yeti: (pose) => assemble(yeti(pose)),
  dragon: (pose) => assemble(dragon(pose)),
};
