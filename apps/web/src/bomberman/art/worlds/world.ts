import type { Palette } from '../palette.ts';
import type { Rows } from '../rows.ts';

export interface World {
  /**
   * Colours of its own, on top of the shared ones. The floor uses 0 for shade, 1 and 2 for its
   * chequered ground, and 3 for highlights. Blocks use 7, 8 and 9, from dark to light.
   */
  readonly palette: Palette;
  /** In this order: floor, floor with a detail, outer wall, pillar, block, side wall. */
  readonly tiles: (index: number) => Rows;
}
