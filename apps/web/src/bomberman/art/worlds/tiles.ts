// Derives all the tiles of a world, such as shaded floors and crumbling blocks, from its six drawings.

import type { PixelArt } from '../../../shell/stage/pixel-art.ts';
import { PALETTE, type Palette, picture } from '../palette.ts';
import { CLEAR, mapPixels, overlay, pixelAt, pixels, type Rows, recolor, strip } from '../rows.ts';

export interface World {
  /**
   * Colours of its own, on top of the shared ones. The floor uses 0 for shade, 1 and 2 for its
   * chequered ground, and 3 for highlights. Blocks use 7, 8 and 9, from dark to light.
   */
  readonly palette: Palette;
  /** In this order: floor, floor with a detail, outer wall, pillar, block, side wall. */
  readonly tiles: (index: number) => Rows;
}

export interface FloorArt {
  readonly lit: PixelArt;
  /** For a tile below a wall or a block. */
  readonly shaded: PixelArt;
}

export interface Tiles {
  /** The two squares of the chequer, then the same two with a detail. */
  readonly floors: readonly [FloorArt, FloorArt, FloorArt, FloorArt];
  /** The outer wall from the front, as at the top and bottom, and from above, as at the sides. */
  readonly wall: PixelArt;
  readonly sideWall: PixelArt;
  readonly pillar: PixelArt;
  readonly fallingPillar: PixelArt;
  readonly block: PixelArt;
  readonly crumbling: readonly PixelArt[];
  readonly chips: readonly PixelArt[];
}

const SHADE = pixels`
  0000000000000000
  0000000000000000
  0000000000000000
  0.0.0.0.0.0.0.0.
`;

// The order in which a burning block falls apart: first along its cracks, last at its foot.
const DECAY = pixels`
  1222212222122221
  2233321232123322
  2333321321233332
  1233212321233321
  2122123321122212
  2311234432211123
  3321234443212333
  3432123432123443
  3443211221234443
  3443212112123443
  2332123321212332
  1221234432321221
  3112345543432113
  4323455554543234
  5434566655654345
  5545666665665455
`;

const chips = strip`
  .98. 98. 87
  9887 877 77
  .77. .7. ..
`;

/** The glow of each stage of a burning block. */
const EMBERS = 'yoouu';

/** Pixels whose turn has passed are gone, and those next in line glow. */
function crumble(block: Rows, stage: number): Rows {
  return mapPixels(block, (pixel, x, y) => {
    const turnsLeft = Number(pixelAt(DECAY, x, y)) - stage;
    if (pixel === CLEAR || turnsLeft < 1) return CLEAR;
    return turnsLeft === 1 ? (EMBERS[stage] ?? pixel) : pixel;
  });
}

export function drawTiles({ palette, tiles }: World): Tiles {
  const colors = { ...PALETTE, ...palette };
  const art = (rows: Rows): PixelArt => picture(rows, colors);
  const floorArt = (rows: Rows): FloorArt => ({
    lit: art(rows),
    shaded: art(overlay(rows, SHADE)),
  });
  const darker = (rows: Rows): Rows => recolor(rows, '1', '2');
  const withoutFloor = (rows: Rows): Rows => recolor(rows, '01', '..');
  const [floor, detail, wall, pillar, block] = [tiles(0), tiles(1), tiles(2), tiles(3), tiles(4)];

  return {
    floors: [floorArt(floor), floorArt(darker(floor)), floorArt(detail), floorArt(darker(detail))],
    wall: art(wall),
    sideWall: art(tiles(5)),
    pillar: art(pillar),
    fallingPillar: art(withoutFloor(pillar)),
    block: art(block),
    crumbling: [...EMBERS].map((_, stage) => art(crumble(withoutFloor(block), stage))),
    chips: [0, 1, 2].map((index) => art(chips(index))),
  };
}
