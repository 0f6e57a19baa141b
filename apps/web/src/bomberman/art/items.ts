import { strip } from './rows.ts';

// Each power-up has an outline of its own: a square, a diamond, a circle and a shield.
const badges = strip`
  .kkkkkkkkkkkkkk. ......kkkk...... .....kkkkkk..... kkkkkkkkkkkkkkkk
  kwwwwwwwwwwwwwLk .....kwwwwk..... ...kkwwwwwwkk... kwwwwwwwwwwwwwLk
  kwAAAAAAAAyAAalk ....kwwmmwLk.... ..kwwgggkkkkwk.. kwPkkkkkkpppppLk
  kwAAAAAAtyYyAalk ...kwwmmymwLk... .kwwgggkYYykgLk. kwPkwwwLkppwpvLk
  kwAAAAkktAyAAalk ..kwwmmyOmmmLk.. .kwgggkYYykgglk. kwPkkkkkkpwppvLk
  kwAAkkkkkkAAAalk .kwwmmoyOomomLk. kwgggkYYykkkgelk kwPpkYyrkkkkpvLk
  kwAkldKKKKkAAalk kwwmmmoYyoomrmLk kwggkYYyyyyykelk kwppkYyyrYYykvLk
  kwAkwlKKKKkAAalk kwmmmoyYYyoomrlk kwggkyyyyyOkgelk kwpkYyyyyyyOkvLk
  kwAkdKKKkkkkkalk kwmmmoyYwYyormlk kwgggkkkyOkggelk kwpkyyOOOOOOkvlk
  kwAkKKKKkkwkkalk kLLmmoyYwYyomllk kwggggkyOkgggelk .kwkbbkkbbbbklk.
  kwAkKKKKkwwwkalk .kLLmmoyYyomllk. kwgggkyOkgggeelk .kwkkkppkkkkvlk.
  kwAAkkkkkkwkkalk ..kLLmmooomllk.. .kLggkOkgggeelk. ..kLppppppvvlk..
  kwaaaaaaakkkaalk ...kLLmmmmllk... .kLlgkkggeeellk. ...kLLvvvvllk...
  kLlllllllllllllk ....kLlmmllk.... ..klleeeeeellk.. ....kkLlllkk....
  .kkkkkkkkkkkkkk. .....kllllk..... ...kkllllllkk... ......kkkk......
  ................ ......kkkk...... .....kkkkkk..... ................
`;

export const POWER_UPS = { bomb: badges(0), range: badges(1), speed: badges(2), kick: badges(3) };

const icons = strip`
  ................ ...kkkkkkkkkk...
  ..kkkk....kkkk.. .kkkYYyyyyOOkkk.
  .kRRRrk..kRrrrk. kyykYwyyyyOOkOOk
  kRwwRrrkkRrrrrmk kykkYwyyyyOOkkOk
  kRwRrrrrrrrrrrmk kykkYYyyyyOOkkOk
  kRRrrrrrrrrrrrmk kyykYYyyyyOOkOOk
  kRrrrrrrrrrrrrmk .kyykYyyyOOkOOk.
  krrrrrrrrrrrrmmk ..kkkkyyOOkkkk..
  .krrrrrrrrrrrmk. ......kyOk......
  ..krrrrrrrrrmk.. ......kyOk......
  ...krrrrrrrmk... .....kYyOuk.....
  ....krrrrmmk.... ....kkkkkkkk....
  .....krrmmk..... ...kBBBBBBBbk...
  ......kmmk...... ...kBbyyyybnk...
  .......kk....... ...kbnnnnnnnk...
  ................ ...kkkkkkkkkk...
`;

export const HEART = icons(0);
export const TROPHY = icons(1);
