import type { PixelArt } from '../../../shell/stage/pixel-art.ts';

const palette = { k: '#000', r: '#b00' };

export const PAUSE_ICON: PixelArt = { palette, rows: Array<string>(8).fill('.kkk..kkk.') };

export const SOUND_ICON: PixelArt = {
  palette,
  rows: [
    '...k....k.',
    '..kk.....k',
    'kkkk..k..k',
    'kkkk...k.k',
    'kkkk...k.k',
    'kkkk..k..k',
    '..kk.....k',
    '...k....k.',
  ],
};

export const MUTED_ICON: PixelArt = {
  palette,
  rows: [
    '...k......',
    '..kk.r...r',
    'kkkk..r.r.',
    'kkkk...r..',
    'kkkk..r.r.',
    'kkkk.r...r',
    '..kk......',
    '...k......',
  ],
};
