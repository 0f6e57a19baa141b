import { PALETTE, type Palette } from './palette.ts';
import { outline, pixels, type Rows, strip } from './rows.ts';

export const SHADOW = pixels`
  ....~~~~~~~~....
  ..~~~~~~~~~~~~..
  ..~~~~~~~~~~~~..
  ....~~~~~~~~....
`;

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
export const DANGER_COLORS: Palette = { r: PALETTE.r, '=': '#ff3030b0', '-': '#ff303040' };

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
