import type { PixelArt } from '../../shell/stage/pixel-art.ts';
import type { Rows } from './rows.ts';

/** The side of a tile, in pixels. */
export const TILE = 16;

/** A CSS hex colour for each character of a picture. */
export type Palette = PixelArt['palette'];

/** The colours that every world shares. Each line is a ramp from dark to light. */
// biome-ignore format: one ramp to a line
export const PALETTE = {
  k: '#1a1426', K: '#38334f', d: '#5f6485', l: '#97a0bd', L: '#cdd5e6', w: '#fffaf0',
  m: '#7a1f3d', r: '#d63238', R: '#ff6b5e',
  u: '#b8481c', o: '#f5801f', O: '#ffae45', y: '#ffd93d', Y: '#fff3a8',
  n: '#4d2c24', b: '#85502f', B: '#b97d48', t: '#e8b880', c: '#ffe6c4',
  e: '#1d5c3c', g: '#3aa545', G: '#86dc54', h: '#d3f59a',
  i: '#23357d', a: '#2f6fd9', A: '#5fb4ff', z: '#b5f2ff',
  v: '#46206e', p: '#8a3fc4', P: '#c583f2',
  q: '#d1598f', Q: '#ffa3c7',
  '~': '#1a142650',
} as const satisfies Palette;

export function picture(rows: Rows, palette: Palette = PALETTE): PixelArt {
  return { rows, palette };
}
