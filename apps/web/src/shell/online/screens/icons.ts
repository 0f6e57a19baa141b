import type { Emote } from '@games/netcode';
import type { PixelArt } from '../../stage/pixel-art.ts';
import { icon } from '../../ui/icon.ts';

/** A round face, given its six middle rows without their outline. */
function face(features: string): PixelArt {
  const middle = features.trim().split(/\s+/);
  const top = ['....kkkk....', '..kkyyyykk..', '.kyyyyyyyyk.'];
  return icon([...top, ...middle.map((row) => `k${row}k`), ...top.toReversed()].join(' '));
}

export const EMOTE_ICONS: Record<Emote, PixelArt> = {
  hello: face(`
    yyykyykyyy
    yyykyykyyy
    yyyyyyyyyy
    ykyyyyyyky
    yykyyyykyy
    yyykkkkyyy
  `),
  'good-game': face(`
    kkkkkkkkkk
    ykwkkkwkky
    yykkyykkyy
    yyyyyyyyyy
    yykyyyykyy
    yyykkkkyyy
  `),
  wow: face(`
    yykwyykwyy
    yykkyykkyy
    yyyyyyyyyy
    yyyykkyyyy
    yyykmmkyyy
    yyyykkyyyy
  `),
  oops: face(`
    ykykyykyky
    yykyyyykyy
    ykykyykyky
    yyyyyyyyyy
    yyykkkkyyy
    yykyyyykyy
  `),
  laugh: face(`
    yykyyyykyy
    ykykyykyky
    yyyyyyyyyy
    ykkkkkkkky
    yykwwwwkyy
    yyykrrkyyy
  `),
  hurry: icon(`
    ....kkkk....
    .....kk...k.
    ...kkkkkkk..
    ..kwwwwwwk..
    .kwwwkrrwwk.
    .kwwwkrrrwk.
    .kwwwkrrrwk.
    .kwwwkkkkwk.
    .kwwwwwwwwk.
    .kwwwwwwwwk.
    ..kwwwwwwk..
    ...kkkkkk...
  `),
};

export const peopleIcon = icon(`
  ........kkk.
  ..kkk..koook
  .kyyyk.koook
  .kyyyk.koook
  .kyyyk..kkk.
  ..kkk..keeek
  .kbbbkkeeeek
  kbbbbbkeeeek
  kbbbbbkeeeek
  kbbbbbkkkkkk
  kkkkkkk.....
`);

export const upGlyph: PixelArt = {
  rows: ['..#..', '.###.', '#####'],
  palette: { '#': 'currentColor' },
};
