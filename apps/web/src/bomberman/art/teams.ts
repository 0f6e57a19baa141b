// The badge of each team. Each has its own shape, so that teams can be told apart without colour.

import { PALETTE } from './palette.ts';
import { outline, type Rows, strip } from './rows.ts';

const shapes = strip`
  ..RRR.. AAAAAAA ...Y... ...G... ...P... .QQ.QQ. OO...OO wwwwwww
  .RwRRr. AwAAAAa ...y... ..GhG.. ...P... QwQQQQq OOO.OOo .wwwwL.
  RwRRRRr AAAAAAa ..Yyy.. .GhGGG. ...P... QQQQQQq .OOOOo. ..wwL..
  RRRRRRr AAAAAAa ..yyO.. GGGGGGg PPPwPPP QQQQQQq ..OOo.. ...w...
  RRRRRrr AAAAAAa .YyyyO. .GGGGg. ...P... .QQQQq. .OOOOo. ..wwL..
  .RRRrr. AAAAAAa .yyyyO. ..GGg.. ...P... ..QQq.. OOo.OOo .wwwwL.
  ..rrr.. aaaaaaa yyOOOOO ...g... ...P... ...q... oo...oo LLLLLLL
`;

/** By team number: circle, square, triangle, diamond, plus, heart, cross and hourglass. */
export const TEAM_COLORS: readonly string[] = (
  ['R', 'A', 'y', 'G', 'P', 'Q', 'O', 'w'] as const
).map((color) => PALETTE[color]);

export const TEAM_BADGES: readonly Rows[] = TEAM_COLORS.map((_, team) =>
  outline(shapes(team), 'k', 'round'),
);
