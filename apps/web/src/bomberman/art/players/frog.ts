import { strip } from '../rows.ts';
import type { Character } from './poses.ts';

export const FROG: Character = {
  colors: 'regGy',
  band: 'gG',
  heads: strip`
    ..kkkk....kkkk.. ..kkkk....kkkk.. ......kkkkk..... ..kkkk....kkkk.. ..kkkk....kkkk..
    .kwwwwk..kwwwwk. .khhGGk..khGGGk. .....kGwwwwk.... .kwwwwk..kwwwwk. .khhGGk..khhGGk.
    .kwwkkk..kkkwwk. .khGGgk..kGGGgk. ....khGwwkkk.... .kkwkwk..kwkwkk. .kGkkGk..kGkkGk.
    .kwwkkkkkkkkwwk. .kGGGgkkkkGGGgk. ..kkkGGwwkkkk... .kwkwwkkkkwwkwk. .kkGGkkkkkkGGkk.
    .kGLLLGhhGLLLGk. .kgGgGGhhGGgGgk. .khhGGGGLLLGGk.. .kkLkLGhhGLkLkk. .kGGGGGhhGGGGGk.
    kGhGGGGGGGGGGGgk kGhGGGGGGGGGGGgk khGGGGGGGGGGGGk. kGhGGGGGGGGGGGgk kGhGGGGGGGGGGGgk
    kGGGGGeGGeGGGGgk kGGGggGGGGGGGGgk kGGggGGGGGGGeGGk kGGGGGeGGeGGGGgk kQQkkkkkkkkkkQQk
    kQQkGGGGGGGGkQQk kGGGggGGGGggGGgk kGGggGQQkGGGGGgk kGGGGkkkkkkGGGgk kGGkmmmmmmmmkGgk
    kgGGkkkkkkkkGGgk kgGGGGGgGGggGggk kgGGGGGGGkkkkkkk kgGGkhRRhhhkGGgk kgGGkmRRRRmkGGgk
    .kghhhhhhhhhhgk. .kgggGGGGGGgggk. .kggGGhhhhhhhhk. .kghhhRRhhhhhgk. .kghhkkkkkkhhgk.
    ..kkgghhhhggkk.. ..kkggggggggkk.. ..kkggghhhhgkk.. ..kkgghhhhggkk.. ..kkgghhhhggkk..
  `,
  tails: strip`
    ................ ................
    ......rRRr...... .kkkk...........
    .......rr....... kRRrrr..........
    ......r..r...... .kkrk...........
    ................ ...k............
    ................ ................
    ................ ................
  `,
};
