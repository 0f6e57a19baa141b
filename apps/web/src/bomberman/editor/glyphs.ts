import { mirror, type PixelArt } from '../../shell/pixel-art.ts';
import { strip } from '../art/rows.ts';

const signs = strip`
  ..#...... .####....
  .##...... #....#...
  #######.. #.##.#...
  .##....#. #.##.#...
  ..#.....# #....#...
  ........# .#####...
  ........# .....###.
  .......#. ......###
  ...####.. .......##
`;

const palette = { '#': 'currentColor' };

export const undoGlyph: PixelArt = { rows: signs(0), palette };
export const redoGlyph = mirror(undoGlyph);
export const zoomGlyph: PixelArt = { rows: signs(1), palette };
