import { strip } from '../rows.ts';
import type { Character } from './poses.ts';

export const ROBOT: Character = {
  colors: 'daAyl',
  band: 'aA',
  heads: strip`
    .....kkkkkk..... .....kkkkkk..... .....kkkk....... ........kkkkk... .....kkkkkk.....
    ....kLk..klk.... ....kLk..klk.... .....kLlk....... ....k..kLk.klk.. ....kLk..klk....
    ..kkkkkkkkkkkk.. ..kkkkkkkkkkkk.. ..kkkkkkkkkkkk.. ..kkkkkkkkkkkk.. ..kkkkkkkkkkkk..
    .kzzzzzzzzzzzAk. .kzzzzzzzzzzzAk. .kzzzzzzzzzzzAk. .kzzzzzzzzzzzAk. .kzzzzzzzzzzzAk.
    .kzAAAAAAAAAAak. .kzAAAAAAAAAAak. .kzAAAAAAAAAAAk. .kzAAAAAAAAAAak. .kzAAAAAAAAAAak.
    .kAAkkkkkkkkAak. .kAAiiiiiiiiAak. .kAAAAAAAkkkkkk. .kAAkkkkkkkkAak. .kAAkkkkkkkkAak.
    kkAkiYyiiYyikakk kkAAAAAAAAAAAakk .kAAkkkAkiiYyik. kkAkRiRiiRiRkakk kkAkiyiiiiyikakk
    kyAkiyyiiyyikayk kyAAiiiiiiiiAayk .kAkYyOkkiiyyik. kyAkiRiiiiRikayk kyAkyiyiiyiykayk
    kOAkiyyiiyyikaOk kOAAAAAAAAAAAaOk .kAkyOukkiiyyik. kOAkRiRiiRiRkaOk kOAkiiiiiiiikaOk
    kkAkiiiiiiiikakk kkAAiiiiiiiiAakk .kAAkkkAkiiiiik. kkAkiiiiiiiikakk kkAkiiyyyyiikakk
    .kAAkkkkkkkkAak. .kAAAAAAAAAAAak. .kAAAAAAAkkkkkk. .kAAkkkkkkkkAak. .kAAkkkkkkkkAak.
    .kaaaaaaaaaaaik. .kaaaaaaaaaaaik. .kaaaaaaaaaaaik. .kaaaaaaaaaaaik. .kaaaaaaaaaaaik.
    ..kkkkkkkkkkkk.. ..kkkkkkkkkkkk.. ..kkkkkkkkkkkk.. ..kkkkkkkkkkkk.. ..kkkkkkkkkkkk..
  `,
  tails: strip`
    ................ ................
    ................ .kk.............
    .....yy..yy..... kyOk............
    .....yOyyOy..... .kyyy...........
    .....uu..uu..... kyOk............
    ................ .kk.............
    ................ ................
  `,
};
