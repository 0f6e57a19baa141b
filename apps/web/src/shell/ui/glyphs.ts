import { mirror, type PixelArt } from '../stage/pixel-art.ts';

/** A sign in the colour of the text around it. */
function glyph(...rows: string[]): PixelArt {
  return { rows, palette: { '#': 'currentColor' } };
}

export const crossGlyph = glyph('##..##', '.####.', '..##..', '.####.', '##..##');

export const playGlyph = glyph('#....', '###..', '####.', '#####', '####.', '###..', '#....');

export const pauseGlyph = glyph('##.##', '##.##', '##.##', '##.##', '##.##', '##.##', '##.##');

export const stepForwardGlyph = glyph(
  '#.#...',
  '#.##..',
  '#.###.',
  '#.####',
  '#.###.',
  '#.##..',
  '#.#...',
);

export const toEndGlyph = glyph(
  '#...#...#',
  '##..##..#',
  '###.###.#',
  '#########',
  '###.###.#',
  '##..##..#',
  '#...#...#',
);

export const stepBackGlyph = mirror(stepForwardGlyph);

export const toStartGlyph = mirror(toEndGlyph);
