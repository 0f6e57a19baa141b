import { BOMB_ICON } from './bomb.ts';
import { blank, CLEAR, mapPixels, outline, overlay, pixelAt, type Rows, strip } from './rows.ts';

const LETTERS = 'BMERAN';
const glyphs = strip`
  ########. ###....### ######## ########. ..#####.. ###...###
  ######### ####..#### ######## ######### .#######. ####..###
  ###...### ########## ###..... ###...### ####.#### ####..###
  ###...### ########## ###..... ###...### ###...### #####.###
  ########. ###.##.### ######.. ###...### ###...### #####.###
  ########. ###.##.### ######.. ######### ###...### #########
  ###...### ###....### ###..... ########. ######### ###.#####
  ###...### ###....### ###..... ###.####. ######### ###.#####
  ###...### ###....### ###..... ###..#### ###...### ###..####
  ######### ###....### ######## ###...### ###...### ###..####
  ########. ###....### ######## ###...### ###...### ###...###
`;

/** The colour of each row of a letter, like a flame from its core outwards. */
const GRADIENT = 'wYyyyOOooor';
const DEPTH = 2;

function drawLetter(letter: string): Rows {
  const glyph = glyphs(LETTERS.indexOf(letter));
  const face = mapPixels(glyph, (pixel, _, y) =>
    pixel === CLEAR ? pixel : (GRADIENT[y] ?? pixel),
  );
  const solid = overlay(blank(glyph[0]?.length ?? 0, glyph.length + DEPTH), face);
  const extruded = mapPixels(solid, (pixel, x, y) =>
    pixel === CLEAR && pixelAt(glyph, x, y - DEPTH) !== CLEAR ? 'm' : pixel,
  );
  return outline(extruded, 'k');
}

/** The name of the game, with a bomb for its O. */
export function drawLogo(): Rows {
  const bomb = mapPixels(BOMB_ICON, (pixel) => (pixel === '~' ? CLEAR : pixel));
  let logo = blank(97, 18);
  let left = 0;
  for (const letter of 'BOMBERMAN') {
    const isBomb = letter === 'O';
    const rows = isBomb ? bomb : drawLetter(letter);
    logo = overlay(logo, rows, isBomb ? left - 1 : left, isBomb ? 2 : 3);
    left += isBomb ? 13 : (rows[0]?.length ?? 0) - 1;
  }
  return outline(logo, 'w');
}
