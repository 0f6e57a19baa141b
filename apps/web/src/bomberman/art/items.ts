import type { PowerUpKind } from '@games/bomberman-core';
import { mapPixels, outline, type Rows, strip } from './rows.ts';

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

// The insides of the other badges, each in a shape of its own too.
const emblems = strip`
  .RRR....rrr. .....ii..... ..RR........ .....uu..... ............
  RwwRr..rRrrm ...iiiiii... ..rr........ ....uwLu.... ..r...r...r.
  RwRrrrrrrrrm .iwwwwwLLLi. ..kk........ ...uwwLlu... OkOOOkOOOkOO
  RRrrrwwrrrrm iiwzzzAAALii .dkkddddddK. ..uwwwLllu.. kkkOkkkOkkkO
  Rrrrrwwrrrrm iiwzzyyAALii .dddddddddK. .uwwwwLlllu. klKOklKOklKO
  rrrwwwwwwrrm iiwzyYyyALii .dddkkkkddK. uukkkwLkkkuu kKKOkKKOkKKO
  rrrwwwwwwrmm iiwAyyyOaLii .ddkRwRrkdK. nBBBkwLkBBBn kkkOkkkOkkkO
  .rrrrwwrrmm. iiwAAyOaaLii .ddkRRRrkdK. nbbkkwLkkbbn OOOOOOOOOwOO
  ..rrrwwrmm.. iiiLAAaaLiii .ddkrrrmkdK. nnnnkwLknnnn owwwwwwwwwwo
  ...rrrrmm... .iiiLAaLiii. .dddkkkkddK. ...ukwLku... .oooooooowo.
  ....rrmm.... ...iiLLii... .dydGddddKK. ...ukwLku... ............
  .....mm..... .....ii..... .KKKKKKKKKK. ...ukkkku... ............
`;

const moreEmblems = strip`
  ....aaaa.... ....PPPP.... r....rr....r .BB......BB. ..KKKKKKKK..
  ..aawwwwaa.. ..PPzzzzPP.. .rr.ryyr.rr. BttB....BttB .KwwwwwwwLK.
  .aawaaaawaa. .PzzwwwzzzP. .ryryYYyryr. BtnB....BntB KwwwwwwwwwLK
  .awaaaaaawa. .PzwwwwwwzP. ..ryYwwYyr.. yYyO....yYyO KwkkkwwkkkLK
  aawaaaawwwww PzwkkwwkkwzP .ryYwwwwYyr. yYnO....ynyO KwkrkwwkrkLK
  aaaayaaawwwa PzwkkwwkkwzP ryYwwwwwwYyr yYyO....yYyO KwkkkwwkkkLK
  aakkkaaaawaa PzwwwwwwwwzP ryYwwwwwwYyr yYnO....ynyO KLwwwkkwwLLK
  aklwKkaaaaaa PzwwwkkwwwzP .ryYwwwwYyr. yYyyO..yYyyO .KLwwwwwwLK.
  kdwlKKkaoooo PzwwwkkwwzzP ..ryYwwYyr.. yyYnyyyyynyO ..KwkwwkwK..
  kdKKKKkauuuu PzzwwwwwzzzP .ryryYYyryr. .yyYYYnYyyO. ..KwkwLkLK..
  akKKKkaaoooo PzPPzzzzPPzP .rr.ryyr.rr. ..OyyyyyyO.. ..KKKKKKKK..
  iikkkiiiuuuu PP..PPPP..PP r....rr....r ....OOOO.... ............
`;

/** Puts a badge's pale rim, lit from the top left, and its outline around an emblem. */
function badge(emblem: Rows): Rows {
  const rimmed = mapPixels(outline(emblem, '1', 'round'), (pixel, x, y) =>
    pixel === '1' ? 'wwLll'.charAt((x + y) / 6) : pixel,
  );
  return outline(rimmed, 'k', 'round');
}

export const POWER_UP_BADGES: Record<PowerUpKind, Rows> = {
  bomb: badges(0),
  range: badges(1),
  speed: badges(2),
  kick: badges(3),
  life: badge(emblems(0)),
  shield: badge(emblems(1)),
  remote: badge(emblems(2)),
  pierce: badge(emblems(3)),
  line: badge(emblems(4)),
  throw: badge(moreEmblems(0)),
  ghost: badge(moreEmblems(1)),
  'max-range': badge(moreEmblems(2)),
  mount: badge(moreEmblems(3)),
  skull: badge(moreEmblems(4)),
};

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
