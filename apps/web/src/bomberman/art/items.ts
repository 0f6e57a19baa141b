import { strip } from './rows.ts';

// Each power-up has an outline of its own: a cross, a diamond, a circle and a shield.
const badges = strip`
  ....kkkkkkkk.... ......kkkk...... .....kkkkkk..... kkkkkkkkkkkkkkkk
  ....kwwwwwLk.... .....kwwwwk..... ...kkwwwwwwkk... kwwwwwwwwwwwwwLk
  ....kwzzzoLk.... ....kwwmmwLk.... ..kwwgggkkkkwk.. kwPkkkkkkpppppLk
  ....kwzzbwok.... ...kwwmmymwLk... .kwwgggkYYykgLk. kwPkwwwLkppwpvLk
  kkkkkwzkkoLkkkkk ..kwwmmyOmmmLk.. .kwgggkYYykgglk. kwPkkkkkkpwppvLk
  kwwwwwkkkkLLLLLk .kwwmmoyOomomLk. kwgggkYYykkkgelk kwPpkYyrkkkkpvLk
  kwzzzkldKKkzzzlk kwwmmmoYyoomrmLk kwggkYYyyyyykelk kwppkYyyrYYykvLk
  kwzzkdwlKKKkzzlk kwmmmoyYYyoomrlk kwggkyyyyyOkgelk kwpkYyyyyyyOkvLk
  kwzzkdldKKKkzzlk kwmmmoyYwYyormlk kwgggkkkyOkggelk kwpkyyOOOOOOkvlk
  kwzzkKKKKKKkzzlk kLLmmoyYwYyomllk kwggggkyOkgggelk .kwkbbkkbbbbklk.
  kLLLLkKKKkkllllk .kLLmmoyYyomllk. kwgggkyOkgggeelk .kwkkkppkkkkvlk.
  kkkkkLkkkklkkkkk ..kLLmmooomllk.. .kLggkOkgggeelk. ..kLppppppvvlk..
  ....kLzzzzlk.... ...kLLmmmmllk... .kLlgkkggeeellk. ...kLLvvvvllk...
  ....kLzzzzlk.... ....kLlmmllk.... ..klleeeeeellk.. ....kkLlllkk....
  ....kLlllllk.... .....kllllk..... ...kkllllllkk... ......kkkk......
  ....kkkkkkkk.... ......kkkk...... .....kkkkkk..... ................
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
