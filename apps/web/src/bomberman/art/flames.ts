// Builds the animation of every shape of flame by turning and combining three drawn parts.

import { PALETTE, type Palette, TILE } from './palette.ts';
import { CLEAR, flip, mapPixels, mirror, pixelAt, type Rows, strip, turn } from './rows.ts';

/** Bit flags for the sides on which a flame joins the next tile. Their sum names its shape. */
export enum Side {
  Up = 1,
  Down = 2,
  Left = 4,
  Right = 8,
}

export const FLAME_SHAPES = 16;

/** A flame's pixels are heat levels from 1 to 7. Lowering them all makes the flame die down. */
export const HEAT: Palette = {
  1: PALETTE.r,
  2: '#ee5a24',
  3: PALETTE.o,
  4: PALETTE.o,
  5: PALETTE.O,
  6: PALETTE.y,
  7: PALETTE.Y,
};

// A centre, an arm, and a tip that points right.
const parts = strip`
  ....11.11111.... ...11......1.... ...11...........
  ..111212222111.. 1112211..112111. 1112211..11.....
  .11223333333211. 2223322112232221 222332211221....
  .12334444443321. 3333333223333332 3333333223321...
  1223455555544321 3444433333444333 344443333333211.
  1234556666554321 4555544444555444 4555544444433221
  .134566777655431 5666655555666555 566665555544321.
  1234567777765431 6777766666777666 6777766665543321
  1345677777765431 6667777666677776 6667776665544321
  1345567777654321 5556666555566665 555666555443321.
  1234556666554321 4445555444455554 44455544433221..
  1233445555443321 3334444333344443 33344433332211..
  .12334444443321. 2333333322333333 233333322211....
  .11223333333211. 1222332211223222 12223221111.....
  ..111222212111.. .1112211..112111 .111211.........
  ....1111.11..... ....11......1... ....1...........
`;

/** The half of an arm that reaches from the middle of the tile to its right edge. */
const stub = mapPixels(parts(1), (heat, x) => (x < TILE / 2 ? CLEAR : heat));

type Change = (rows: Rows) => Rows;

const POINTING: readonly (readonly [Side, Change])[] = [
  [Side.Right, (rows) => rows],
  [Side.Left, mirror],
  [Side.Down, turn],
  [Side.Up, (rows) => flip(turn(rows))],
];

/** How far a flame has cooled in each stage of its life: it flares up, burns, and dies down. */
const COOLING = [2, 0, 0, 0, 0, 1, 2, 4];

/** The stages of a fireball with arms on the given sides. */
export function drawCentre(sides: number): Rows[] {
  return burn((vary) =>
    POINTING.filter(([side]) => sides & side).reduce(
      (shape, [, point]) => hottest(shape, point(vary(stub))),
      vary(parts(0)),
    ),
  );
}

/** The stages of a straight run or a tip, if the sides make one. */
export function drawArm(sides: number): Rows[] | undefined {
  if (sides === Side.Left + Side.Right) return burn((vary) => vary(parts(1)));
  if (sides === Side.Up + Side.Down) return burn((vary) => turn(vary(parts(1))));
  const [, point] = POINTING.find(([side]) => side === sides) ?? [];
  return point && burn((vary) => point(mirror(vary(parts(2)))));
}

/** Every other stage is drawn from parts turned over, so that the flame flickers. */
function burn(draw: (vary: Change) => Rows): Rows[] {
  const [plain, flipped] = [draw((rows) => rows), draw(flip)];
  return COOLING.map((cooling, stage) =>
    mapPixels(stage % 2 === 0 ? plain : flipped, (pixel) => toPixel(heatOf(pixel) - cooling)),
  );
}

function hottest(one: Rows, other: Rows): Rows {
  return mapPixels(one, (pixel, x, y) =>
    toPixel(Math.max(heatOf(pixel), heatOf(pixelAt(other, x, y)))),
  );
}

function heatOf(pixel: string): number {
  return pixel === CLEAR ? 0 : Number(pixel);
}

function toPixel(heat: number): string {
  return heat > 0 ? String(heat) : CLEAR;
}
