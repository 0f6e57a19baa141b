import { type PixelArt, parseArt } from '../shell/pixel-art.ts';

const PALETTE = {
  k: '#000000',
  d: '#404058',
  g: '#808080',
  s: '#c0c0c0',
  w: '#ffffff',
  r: '#e02020',
  m: '#800000',
  o: '#ff8c1a',
  y: '#ffe14d',
  t: '#c8a028',
  e: '#20b040',
  b: '#2050e0',
  n: '#000080',
};

const icon = (picture: string): PixelArt => parseArt(picture, PALETTE);

export const mineIcon = icon(`
  wwwwwwwgwwwwwwww
  wwwbbwwgwssrrrsg
  wwbbbwwgwsrrrrsg
  wwwbbwwgwssrrrsg
  wwwbbwwgwssssksg
  wwbbbbwgwssssksg
  wwwwwwwgwsskkkkg
  gggggggggggggggg
  wwwwwwwgyyykyyyg
  wssssssgykkkkkyg
  wssssssgykwkkkyg
  wssssssgkkkkkkkg
  wssssssgykkkkkyg
  wssssssgykkkkkyg
  wssssssgyyykyyyg
  wggggggggggggggg
`);

export const bombIcon = icon(`
  ............y..y
  .............oy.
  ..........ttyrwy
  .........t...oy.
  ......kkkkk.y..y
  ....kkksssk.....
  ...kdddkkkkk....
  ..kdwwdddddkk...
  .kdwsdddddddkk..
  .kdsddddddddkk..
  .kddddddddddkk..
  .kdddddddddkkk..
  .kkdddddddkkkk..
  ..kkddddkkkkk...
  ...kkkkkkkkk....
  .....kkkkk......
`);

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
