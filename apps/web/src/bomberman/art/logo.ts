import { BOMB_ICON } from './bomb.ts';
import {
  blank,
  CLEAR,
  mapPixels,
  outline,
  overlay,
  pixelAt,
  type Rows,
  strip,
  widthOf,
} from './rows.ts';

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
  const solid = overlay(blank(widthOf(glyph), glyph.length + DEPTH), face);
  const extruded = mapPixels(solid, (pixel, x, y) =>
    pixel === CLEAR && pixelAt(glyph, x, y - DEPTH) !== CLEAR ? 'm' : pixel,
  );
  return outline(extruded, 'k');
}

/** Neighbouring letters share their outline. */
function drawWord(word: string): Rows {
  const letters = [...word].map(drawLetter);
  return letters.reduce((left, right) => left.map((row, y) => row.slice(0, -1) + right[y]));
}

/** The name of the game, with a bomb for its O. */
export function drawLogo(): Rows {
  const initial = overlay(blank(95, 18), drawWord('B'), 0, 3);
  const letters = overlay(initial, drawWord('MBERMAN'), 22, 3);
  return outline(overlay(letters, BOMB_ICON, 8, 2), 'w');
}
