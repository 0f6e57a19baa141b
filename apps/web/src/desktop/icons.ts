import { icon } from '../shell/ui/icon.ts';

export const replayIcon = icon(`
  ................
  kkkkkkkkkkkkkkkk
  kwkkwkkwwkkwkkwk
  kkkkkkkkkkkkkkkk
  knnnnnnnnnnnnnnk
  knbbbbwbbbbbbbnk
  knbbbbwwwbbbbbnk
  knbbbbwwwwwbbbnk
  knbbbbwwwwwbbbnk
  knbbbbwwwbbbbbnk
  knbbbbwbbbbbbbnk
  knnnnnnnnnnnnnnk
  kkkkkkkkkkkkkkkk
  kwkkwkkwwkkwkkwk
  kkkkkkkkkkkkkkkk
  ................
`);

export const diskIcon = icon(`
  ................
  .kkkkkkkkkkkkk..
  .kbbnssssssnbbk.
  .kbbnsssnnsnbbk.
  .kbbnsssnnsnbbk.
  .kbbnssssssnbbk.
  .kbbbnnnnnnbbbk.
  .kbbbbbbbbbbbbk.
  .kbwwwwwwwwwwbk.
  .kbwrrrrrrrrwbk.
  .kbwwwwwwwwwwbk.
  .kbwgggggggwwbk.
  .kbwwwwwwwwwwbk.
  .knwgggggwwwwnk.
  .kkkkkkkkkkkkkk.
  ................
`);

export const settingsIcon = icon(`
  ................
  kkkkkkkkkkkkkkkk
  knnnnnnnnnnnnwnk
  kwwwwwwwwwwwwwgk
  kwsssssssrrsssgk
  kwskkkkkkrrkksgk
  kwsssssssmmsssgk
  kwsseessssssssgk
  kwskeekkkkkkksgk
  kwsseessssssssgk
  kwsssssbbsssssgk
  kwskkkkbbkkkksgk
  kwsssssnnsssssgk
  kggggggggggggggk
  kkkkkkkkkkkkkkkk
  ................
`);

export const aboutIcon = icon(`
  ..kkkkkkkkk.....
  ..kwwwwwwwkk....
  ..kwwwwwwwksk...
  ..kwwwwwwwkkkk..
  ..kwwwbbbwwwsk..
  ..kwwbbwbbwwsk..
  ..kwwwwwbbwwsk..
  ..kwwwwbbwwwsk..
  ..kwwwbbwwwwsk..
  ..kwwwbbwwwwsk..
  ..kwwwwwwwwwsk..
  ..kwwwbbwwwwsk..
  ..kwwwbbwwwwsk..
  ..kwwwwwwwwwsk..
  ..kssssssssssk..
  ..kkkkkkkkkkkk..
`);

/** The app's own sign: a joystick. */
export const appIcon = icon(`
  ......kkkk......
  .....krrrrk.....
  ....krwwrrrk....
  ....krwrrrmk....
  ....krrrrrmk....
  .....krmmmk.....
  ......kkkk......
  ......kwgk......
  ......kwgk......
  ..kkk.kwgk.kkk..
  .kkyykkwgkkeekk.
  kwwwwwkkkkwwwwwk
  kwssssssssssssgk
  kwssssssssssssgk
  kggggggggggggggk
  .kkkkkkkkkkkkkk.
`);

export const warningIcon = icon(`
  .......kk.......
  ......kyyk......
  ......kyyk......
  .....kyyyyk.....
  .....kykkyk.....
  ....kyykkyyk....
  ....kyykkyyk....
  ...kyyykkyyyk...
  ...kyyykkyyyk...
  ..kyyyykkyyyyk..
  ..kyyyyyyyyyyk..
  .kyyyyykkyyyyyk.
  .kyyyyykkyyyyyk.
  kyyyyyyyyyyyyyyk
  kttttttttttttttk
  .kkkkkkkkkkkkkk.
`);
