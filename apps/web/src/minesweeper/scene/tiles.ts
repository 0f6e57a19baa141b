// Draws each kind of cell on a 2D canvas from filled rectangles, pixel-exact at any size.

import { type Glyph, glyphsOf, tinyText } from './glyphs.ts';
import type { Theme } from './themes.ts';

/** The frames that the coach and the replay viewer put round a cell. */
export type Highlight = 'clue' | 'safe' | 'danger' | 'pointer';

/**
 * The picture of one cell: a character of a view, `pressed`, `start`, a highlight, `#` and the
 * number on a cell that was never opened, or `%` and the percentage of a mine on a covered cell.
 */
export type Tile = string;

export const CELL_TILES: readonly Tile[] = [
  ...'F?*X!#',
  ...[...'012345678'].flatMap((digit) => [digit, `#${digit}`]),
  ...['pressed', 'start', 'clue', 'safe', 'danger', 'pointer'],
];
export const RISK_TILES: readonly Tile[] = Array.from({ length: 101 }, (_, risk) => `%${risk}`);

type Pen = Pick<CanvasRenderingContext2D, 'fillStyle' | 'fillRect'>;

interface Brush {
  readonly pen: Pen;
  readonly theme: Theme;
  /** The side of the cell, in device pixels. */
  readonly size: number;
}

/** How much of a cell's height each kind of drawing may take. */
const DIGIT_SHARE = 0.68;
const ICON_SHARE = 0.87;
const RISK_SHARE = 0.46;

/** 0 and 100 are kept for certainty, which a rounded chance must not claim. */
export function percentOf(probability: number): number {
  if (probability === 0 || probability === 1) return probability * 100;
  return Math.max(1, Math.min(Math.round(probability * 100), 99));
}

export function riskTile(probability: number): Tile {
  return `%${percentOf(probability)}`;
}

/** Draws a tile with its top left corner at the pen's origin. */
export function drawTile(pen: Pen, tile: Tile, theme: Theme, size: number): void {
  const brush = { pen, theme, size };
  switch (tile) {
    case '#':
      drawCover(brush, theme.cover);
      return;
    case 'F':
    case '?':
      drawCover(brush, theme.cover);
      drawSymbol(brush, tile, tile === 'F' ? ICON_SHARE : DIGIT_SHARE, theme.ink);
      return;
    case 'start':
      drawCover(brush, '#70e070');
      drawSymbol(brush, 'S', ICON_SHARE, '#000000', '#004000');
      return;
    case 'pressed':
      drawOpen(brush, theme.board);
      return;
    case '*':
    case '!':
    case 'X':
      drawOpen(brush, tile === 'X' ? theme.blast : theme.board);
      drawSymbol(brush, tile, ICON_SHARE, theme.ink);
      return;
    case 'clue':
    case 'safe':
    case 'danger':
      drawFrame(brush, theme[tile], tile === 'clue' ? 'plain' : tile);
      return;
    case 'pointer':
      drawFrame(brush, theme.ink, 'plain');
      return;
    default:
      if (tile.startsWith('%')) drawRisk(brush, Number(tile.slice(1)));
      else drawNumber(brush, Number(tile.at(-1)), tile.startsWith('#'));
  }
}

function drawNumber(brush: Brush, number: number, unopened: boolean): void {
  const { theme, size } = brush;
  drawOpen(brush, theme.tints[number] ?? theme.board);
  if (unopened) fill(brush, theme.veil, 0, 0, size, size);
  drawSymbol(brush, String(number), DIGIT_SHARE, theme.digits[number] ?? theme.ink);
}

function fill({ pen }: Brush, colour: string, x: number, y: number, w: number, h: number): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, w, h);
}

function drawCover(brush: Brush, face: string): void {
  const { theme, size } = brush;
  fill(brush, face, 0, 0, size, size);
  // The edge grows more slowly than the cell: small cells need it to look raised at all.
  const edge = Math.round(Math.sqrt(size / 6));
  for (let ring = 0; ring < edge; ring++) {
    const length = size - 2 * ring - 1;
    fill(brush, theme.light, ring, ring, length, 1);
    fill(brush, theme.light, ring, ring, 1, length);
    fill(brush, theme.shadow, ring + 1, size - 1 - ring, length, 1);
    fill(brush, theme.shadow, size - 1 - ring, ring + 1, 1, length);
  }
}

function drawOpen(brush: Brush, face: string): void {
  const { theme, size } = brush;
  const line = Math.max(1, Math.round(size / 32));
  fill(brush, theme.grid, 0, 0, size, size);
  fill(brush, face, line, line, size - line, size - line);
}

/** From green through yellow to red. The certain ones stand apart by more than their hue. */
function drawRisk(brush: Brush, percent: number): void {
  if (percent === 100) {
    drawCover(brush, '#a00000');
    drawSymbol(brush, '*', ICON_SHARE, '#ffffff');
    return;
  }
  const hue = 100 * (1 - Math.sqrt(percent / 100));
  drawCover(brush, percent === 0 ? '#007818' : `hsl(${hue} 80% 68%)`);
  const ink = percent === 0 ? '#ffffff' : '#000000';
  drawBestFit(brush, [tinyText(String(percent))], RISK_SHARE, { '#': ink });
}

/** A mine's frame is dashed, so that it differs from a safe cell's without colour. */
function drawFrame(brush: Brush, colour: string, kind: 'plain' | 'safe' | 'danger'): void {
  const { size } = brush;
  const width = Math.max(2, Math.round(size / 10));
  const dash = kind === 'danger' ? Math.round(size / 3) : size;
  if (kind !== 'plain') fill(brush, `${colour}50`, 0, 0, size, size);
  drawSides(brush, brush.theme.halo, width + Math.ceil(width / 3), dash);
  drawSides(brush, colour, width, dash);
}

/** Lines of some `width` along each side, for `length` from every corner. */
function drawSides(brush: Brush, colour: string, width: number, length: number): void {
  for (const side of [0, brush.size - width]) {
    for (const start of [0, brush.size - length]) {
      fill(brush, colour, start, side, length, width);
      fill(brush, colour, side, start, width, length);
    }
  }
}

function drawSymbol(brush: Brush, symbol: string, share: number, ink: string, tint?: string): void {
  const colours = {
    '#': ink,
    '+': tint ?? brush.theme.flag,
    o: brush.theme.halo,
  };
  drawBestFit(brush, glyphsOf(symbol), share, colours);
}

/** Draws whichever glyph, scaled by a whole number, comes nearest to `share` of the cell. */
function drawBestFit(
  brush: Brush,
  glyphs: readonly Glyph[],
  share: number,
  colours: Readonly<Record<string, string>>,
): void {
  const room = brush.size * share;
  const scaleOf = (glyph: Glyph): number => Math.floor(room / glyph.length);
  // Its height, and a little more for detail: the finer drawing wins a close contest.
  const scoreOf = (glyph: Glyph): number => (scaleOf(glyph) + 1) * glyph.length;
  const fitting = glyphs.filter((glyph) => scaleOf(glyph) > 0);
  const best = fitting.sort((a, b) => scoreOf(b) - scoreOf(a))[0] ?? glyphs.at(-1);
  if (!best) return;
  const scale = Math.max(1, scaleOf(best));
  const top = Math.ceil((brush.size - best.length * scale) / 2);
  best.forEach((row, y) => {
    const left = Math.ceil((brush.size - row.length * scale) / 2);
    [...row].forEach((letter, x) => {
      const colour = colours[letter];
      if (colour) fill(brush, colour, left + x * scale, top + y * scale, scale, scale);
    });
  });
}
