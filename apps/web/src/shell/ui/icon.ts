import { type PixelArt, parseArt } from '../stage/pixel-art.ts';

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

/** A desktop icon, drawn with the letters of the palette. */
export const icon = (picture: string): PixelArt => parseArt(picture, PALETTE);
