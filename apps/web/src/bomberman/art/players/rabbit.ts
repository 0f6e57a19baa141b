import { strip } from '../rows.ts';
import type { Character } from './poses.ts';

export const RABBIT: Character = {
  colors: 'AqQwL',
  band: 'qQ',
  heads: strip`
    ...kk......kk... ...kk......kk... ..kk...kk....... ................ ..kk........kk..
    ..kwwk....kwwk.. ..kwwk....kwwk.. .kwwk.kLLk...... ................ .kwwk......kwwk.
    ..kwQwk..kwQwk.. ..kwwLk..kwwLk.. .kwQwkkLLk...... ................ .kwQwk....kwQwk.
    ..kwQwk..kwQwk.. ..kwwLk..kwwLk.. .kwQQwkLLlk..... ..kkkk....kkkk.. .kwQQwk..kwQQwk.
    ..kwqwk..kwqwk.. ..kwwLk..kwwLk.. ..kwqwkLLlk..... .kwwwwk..kwwwwk. ..kwqwk..kwqwk..
    ...kqwkkkkwqk... ...kwLkkkkwLk... ...kqwkkLlk..... kwQQqwkkkkwqQQwk ...kqwkkkkwqk...
    ..kwwwwwwwwwwk.. ..kwwwwwwwwwLk.. ..kwwwwwwwwkk... kwkkwwwwwwwwkkwk ..kwwwwwwwwwwk..
    .kwwwwwwwwwwwLk. .kwwwwwwwwwwwLk. .kwwwwwwwwwwwk.. .kwwwwwwwwwwwLk. .kwwwwwwwwwwwLk.
    .kwwwwwwwwwwwLk. .kwwwwwwwwwwwLk. .kwwwwwwwwwwwk.. .kwkwkwwwwkwkLk. .kwwwwwwwwwwwLk.
    .kwwAkwwwwAkwLk. .kwwwwwwwwwwwLk. .kwwwwwwwAkwwwk. .kwwkwwwwwwkwLk. .kwwkwwwwwwkwLk.
    .kwwkkwwwwkkwLk. .kwwwwwwwwwwLLk. .kwwwwwwwkkwwwqk .kwkwkwwwwkwkLk. .kwkwkwwwwkwkLk.
    kwQQkkwqqwkkQQLk kLwwwwwwwwwwLLLk .kLwwwwQQkkwwwwk kwQQwwwqqwwwQQLk kwQQwwwqqwwwQQLk
    kLwwwwkwwkwwwLLk kLLwwwwwwwLLLLlk .kLLwwwwwwwwkwk. kLwwwwwwwwwwwLLk kLwwwwmmmmwwwLLk
    .kLLwwwwwwwwLLk. .klLLLLLLLLLLlk. ..kLLLwwwwwwLk.. .kLLwwwmmwwwLLk. .kLLwwwRRwwwLLk.
    ..kkkLLLLLLkkk.. ..kkkllllllkkk.. ...kkLLLLLLkk... ..kkkLLLLLLkkk.. ..kkkLLLLLLkkk..
  `,
  tails: strip`
    ................ ................
    ................ ................
    .......ww....... ...kk...........
    ......wwwL...... ..kwwk..........
    .......LL....... ..kwLk..........
    ................ ...kk...........
    ................ ................
  `,
};
