import { strip } from '../rows.ts';
import type { Character } from './poses.ts';

export const FOX: Character = {
  colors: 'yuocn',
  band: 'oO',
  heads: strip`
    .kk..........kk. .kk..........kk. ...kk....kk..... ................ .kk..........kk.
    knnk........knnk knnk........knnk ..knnk..knnk.... ................ knnk........knnk
    kncuk......kucnk knuuk......kuunk ..kucukkuuuk.... .kkk........kkk. kncuk......kucnk
    kuccokkkkkkoccuk kuuookkkkkkoouuk ..kuccoOOOokk... knnukkkkkkkkunnk kuccokkkkkkoccuk
    kuooOOOOOOOooouk kuooOOOOOOOooouk .kuooOOOOOOOok.. knucoOOOOOOocunk kuooOOOOOOOooouk
    .koOOOOOOOOOook. .koOOOOOOOOOook. .kooOOOOOOOOOk.. .kkOOOOOOOOOokk. .koOOOOOOOOOook.
    .kooOOOOOOOoook. .kooOOOOOOOoook. .koooOOOOOOOOk.. .kokokOOOOkokok. .kooOOOOOOOoook.
    .koowkoOOowkook. .koooOOOOOooook. .koooooowkoOOkk. .kookooOOookook. .kookooOOookook.
    kcookkooookkoock kcooooooooooouck kcoooooOkkooookk kcokokooookokock kcokokooookokock
    kccckkcccckkccck kcuooooooooouuck kccooocckkcccckk kcccccckkcccccck kcQQccckkcccQQck
    .kccccckkcccctk. .ktuuooooouuutk. .ktccccccccccck. .kcccccccccccck. .kcccmccccmcctk.
    ..ktcccccccctk.. ..kuuuuuuuuuuk.. ..kttcccctkkkk.. ..ktcccmmccctk.. ..ktccmRRmcctk..
    ...kkttttttkk... ...kkuuuuuukk... ...kkttttkk..... ...kkttRRttkk... ...kkttttttkk...
  `,
  tails: strip`
    ................ ................
    .......kk....... .kk.............
    ......kcck...... kcckk...........
    .....kOccOk..... kccOOk..........
    .....kOOOok..... .kOOook.........
    ......kook...... ..kkkk..........
    .......kk....... ................
  `,
};
