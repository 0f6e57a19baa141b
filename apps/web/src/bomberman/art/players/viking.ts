import { strip } from '../rows.ts';
import type { Character } from './poses.ts';

export const VIKING: Character = {
  colors: 'udlcn',
  band: 'Lw',
  heads: strip`
    .k............k. .k............k. ....k........... ................ .k............k.
    kwk..........kwk kwk..........kwk ...kwk.......... ................ kwk..........kwk
    kwk...kkkk...kwk kwk...kkkk...kwk ...kwkkkkk...... ......kkkk...... kwk...kkkk...kwk
    kwckkkLyOlkkkcwk kwckkkLyOlkkkcwk ...kwckLLlkk.... ....kkLyOlkk.... kwckkkLyOlkkkcwk
    kcckLwLyOlldkcck kcckLwLyOlldkcck ..kkwcckwLllk... .kkkLwLyOlldkkk. kcckLwLyOlldkcck
    .ktkLLLyOlldktk. .ktkLLLyOlldktk. ..kLkctkLllllk.. kwckLLLyOlldkcwk .ktkLLLyOlldktk.
    ..kLLllyOllddk.. ..kLLllyOllddk.. ..kLlkkllllldk.. kwkLLllyOllddkwk ..kLLllyOllddk..
    .kyyyyyyOOOOOOk. .kyyyyyyOOOOOOk. .kyyyyyyyOOOOOk. kkyyyyyyOOOOOOkk .kyyyyyyOOOOOOk.
    .kutkkttttkktuk. .kuuuuuuuuuuuuk. .kuuuutttkktkk.. .kuktkttttktkuk. .kuttkttttkttuk.
    .kocwkccccwkcuk. .koouooouoououk. .koouocccwkcck.. .kockcccccckcuk. .kockckcckckcuk.
    .koccccRRccccuk. .koouooouoououk. .koouoocccccRRk. .kokckcRRckckuk. .koccccRRccccuk.
    .koOOOOooOOOouk. .kuouooouoouuuk. .kuouoOOOOOOok.. .koOOOOooOOOouk. .koOOOmmmmOOouk.
    ..koooommooouk.. ..kuuuuuuuuuuk.. ..kuuoooooomk... ..koooommooouk.. ..kooomRRmoouk..
    ...kkuoooouuk... ...kkuuuuuukk... ...kkuuoooouk... ...kkuoRRouuk... ...kkuoooouuk...
  `,
  tails: strip`
    ................ ................
    ......BBBB...... ..kk............
    .....BBLLBb..... .kBbk...........
    .....BBLlBb..... kLBbk...........
    ......bbbb...... .kBbk...........
    ................ ..kk............
    ................ ................
  `,
};
