// Small pictures that lie over the board: shadows, smoke, warning signs, digits and fog.

import { PALETTE, type Palette } from './palette.ts';
import { CLEAR, generate, outline, pixels, type Rows, recolor, strip } from './rows.ts';

export const SHADOW = pixels`
  ....~~~~~~~~....
  ..~~~~~~~~~~~~..
  ..~~~~~~~~~~~~..
  ....~~~~~~~~....
`;

export const BOSS_SHADOW = generate(44, 12, (x, y) =>
  Math.hypot((x - 21.5) / 22, (y - 5.5) / 6) <= 1 ? '~' : CLEAR,
);

const puffs = strip`
  ................ ................ ..ww........ww.. .L............L.
  ................ ...www....www... .wwwL..ww..wwwL. LLl....L.....LLl
  .......ww....... ..wwwww..wwwwL.. .wwLL.wwLL.wwLL. .l....LLl.....l.
  ....w.wwww.w.... ..wwwwLwwwwwLL.. ..LL...LL...LL.. .......l........
  ...wwwwwwwwww... ..wwwLwwwwLwLL.. ................ ................
  ....wwwwwwwL.... ...LLwwwwwwLL... ................ ................
  ...wwwwwwwwwL... ..wwwwwL.wwwww.. .ww..........ww. ................
  ..wwwwwwwwwwLL.. .wwwwwL...wwwwL. wwwL........wwwL L..............L
  ..wwwwwwwwwwLL.. .wwwwLL...wwwLL. wwLL........wwLL Ll............Ll
  ...wwwwwwwwLL... ..wLLLww.wwwLL.. .LL..........LL. ................
  ....wwwwwwLL.... ...wwwwwwwwww... ................ ................
  ...wwLwwLLLLL... ..wwwwLwwwLwwL.. ..ww........ww.. ................
  ....L.LLLL.L.... ..wwwLLwwLLwLL.. .wwwL..ww..wwwL. .......L........
  .......LL....... ..LLLL.LLL.LLL.. .wwLL.wwLL.wwLL. .L....LLl.....L.
  ................ ...LL.......L... ..LL...LL...LL.. LLl....l.....LLl
  ................ ................ ................ .l............l.
`;

export const PUFF: readonly Rows[] = [puffs(0), puffs(1), puffs(2), puffs(3)];

const twinkles = strip`
  ..Y.. ..... .....
  ..w.. ..Y.. .....
  YwwwY .YwY. ..Y..
  ..w.. ..Y.. .....
  ..Y.. ..... .....
`;

export const TWINKLE: readonly Rows[] = [twinkles(0), twinkles(1), twinkles(2)];

const signs = strip`
  rrrr--=====-rrrr kkkkk......kkkkk
  r-====----====-r kyyyk......kyyyk
  r====----====--r kykkk..kk..kkkyk
  r===----====---r kyk...kyyk...kyk
  ===----====----= kkk...kyyk...kkk
  ==----====----== .....kykkyk.....
  =----====----=== .....kykkyk.....
  ----====----==== ....kyykkyyk....
  ---====----====- ....kyykkyyk....
  --====----====-- ...kyyyyyyyyk...
  -====----====--- ...kyyykkyyyk...
  ====----====---- kkkyyyyyyyyyykkk
  r==----====----r kykkkkkkkkkkkkyk
  r=----====----=r kykkk......kkkyk
  r----====----==r kyyyk......kyyyk
  rrrr====----rrrr kkkkk......kkkkk
`;

/** Hatching for a tile that is about to burn. The floor shows through it. */
export const DANGER = signs(0);
export const DANGER_COLORS: Palette = {
  ...PALETTE,
  '=': '#ff3030b0',
  '-': '#ff303040',
};

/** A sign on a tile that a wall is about to fall on. */
export const WARNING = signs(1);

const digits = strip`
  www .w. www www w.w www www www www www
  w.w ww. ..w ..w w.w w.. w.. ..w w.w w.w
  w.w .w. www .ww www www www ..w www www
  Y.Y .Y. Y.. ..Y ..Y ..Y Y.Y .Y. Y.Y ..Y
  yyy yyy yyy yyy ..y yyy yyy .y. yyy yyy
`;

export const DIGITS: readonly Rows[] = Array.from({ length: 10 }, (_, digit) =>
  outline(digits(digit), 'k'),
);

// The brackets close in as the attack comes nearer, and at last the whole tile lights up.
const targets = strip`
  wwwwk......kwwww ................ kkkkkkkkkkkkkkkk
  wkkkk.kkkk.kkkkw .wwwwkkkkkkwwww. kYYYYYYYYYYYYYYk
  wk....kwwk....kw .wkkkkkwwkkkkkw. kYYYYYkkkkYYYYYk
  wk....kwwk....kw .wk...kwwk...kw. kYYYYYkrrkYYYYYk
  kk....kwwk....kk .wk...kwwk...kw. kYYYYYkrrkYYYYYk
  ......kwwk...... .kk...kwwk...kk. kYYYYYkrrkYYYYYk
  ......kwwk...... ......kwwk...... kYYYYYkrrkYYYYYk
  ......kwwk...... ......kwwk...... kYYYYYkrrkYYYYYk
  ......kwwk...... ......kwwk...... kYYYYYkrrkYYYYYk
  ......kkkk...... ......kkkk...... kYYYYYkkkkYYYYYk
  ......kkkk...... .kk...kkkk...kk. kYYYYYYYYYYYYYYk
  kk....kwwk....kk .wk...kwwk...kw. kYYYYYkkkkYYYYYk
  wk....kwwk....kw .wk...kwwk...kw. kYYYYYkrrkYYYYYk
  wk....kkkk....kw .wkkkkkkkkkkkkw. kYYYYYkkkkYYYYYk
  wkkkk......kkkkw .wwwwk....kwwww. kYYYYYYYYYYYYYYk
  wwwwk......kwwww ................ kkkkkkkkkkkkkkkk
`;

/** The signs on a tile that a boss is about to strike, from first to last. */
export const TARGETS: readonly Rows[] = [0, 1, 2].map((index) =>
  recolor(targets(index), CLEAR, '='),
);

const cells = strip`
  kkkkkkk kkkkkkk
  kwwwwwk kdddddk
  kYyyyyk kdkkkdk
  kYyyyOk kdkkkdk
  kOOOOOk kdddddk
  kkkkkkk kkkkkkk
`;

/** The cells of a boss's health bar. Neighbours share their outline. */
export const HEALTH = { left: cells(0), lost: cells(1) };

/** An unseen tile. */
export const FOG = pixels`
  1111111111111111
  1111222211111111
  1122222222111111
  1222222222221111
  1111111111111111
  1111111111111111
  1111111111111111
  1111111111111111
  1111111111111111
  1111111111112221
  2211111111222222
  2222111112222222
  1111111111111111
  1111111111111111
  1111111111111111
  1111111111111111
`;
export const FOG_COLORS: Palette = { 1: '#272239', 2: '#312c47' };
