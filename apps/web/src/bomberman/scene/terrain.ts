// Chooses the picture for each wall, block and floor tile, and paints the floor tiles that move.

import { type BombermanView, TILES } from '@games/bomberman-core';
import type { PixelArt } from '../../shell/stage/pixel-art.ts';
import { isTileSymbol } from '../art/floors.ts';
import { TILE } from '../art/palette.ts';
import { cycle, SHEET } from '../art/sheet.ts';
import type { Tiles } from '../art/worlds/tiles.ts';
import { type DrawSprite, type Frame, tileHash } from './frame.ts';

const SHARE_OF_DETAILED_FLOOR = 0.18;
/** Belts move by a pixel, and teleporters glow or dim, this often. */
const BELT_FRAME_MS = 33;
const GLOW_MS = 400;

interface Terrain {
  readonly tiles: Tiles;
  readonly rows: readonly string[];
  /** Tiles of wall around the map. */
  readonly margin: number;
}

/** The terrain that stands still. A burning block is animated over bare floor. */
export function stillTerrain({ rows, flames }: BombermanView): string[] {
  const still = [...rows];
  for (const { x, y } of flames) {
    const row = still[y];
    if (row?.[x] === '+') still[y] = `${row.slice(0, x)}.${row.slice(x + 1)}`;
  }
  return still;
}

/**
 * Beyond a map's edge is wall. Where the map has no wall of its own there, a ring is drawn.
 * Fog at the edge counts as wall: only a generated map is not known, and it has one.
 */
export function marginAround(rows: readonly string[]): number {
  const edges = [rows[0], rows.at(-1), ...rows.map((row) => `${row[0]}${row.at(-1)}`)];
  return /^[#?]+$/.test(edges.join('')) ? 0 : 1;
}

function outerWallArt(
  { tiles, rows, margin }: Terrain,
  x: number,
  y: number,
): PixelArt | undefined {
  if (y === -margin || y === rows.length - 1 + margin) return tiles.wall;
  const width = rows[0]?.length ?? 0;
  return x === -margin || x === width - 1 + margin ? tiles.sideWall : undefined;
}

/** The picture for a tile, which may lie beyond the edge. Any symbol but `#`, `+` and `?` is floor. */
export function tileArt(terrain: Terrain, x: number, y: number): PixelArt {
  const { tiles, rows } = terrain;
  const symbolAt = (column: number, row: number): string => rows[row]?.[column] ?? '#';
  const symbol = symbolAt(x, y);
  if (symbol === '+') return tiles.block;
  if (symbol === '#') return outerWallArt(terrain, x, y) ?? tiles.pillar;
  if (symbol === '?') return outerWallArt(terrain, x, y) ?? SHEET.fog;
  const hasDetail = tileHash(x, y) < SHARE_OF_DETAILED_FLOOR;
  const floor = cycle(tiles.floors, ((x + y) % 2) + (hasDetail ? 2 : 0));
  return '#+'.includes(symbolAt(x, y - 1)) ? floor.shaded : floor.lit;
}

/** Belts, ice and teleporters, which lie on the floor until a wall falls on them. */
export function paintFloor(draw: DrawSprite, { view, options, now }: Frame): void {
  const time = options.reducedMotion ? 0 : now;
  view.floor?.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const symbol = row.charAt(x);
      if (!isTileSymbol(symbol) || view.rows[y]?.[x] !== '.') continue;
      const frameMs = TILES.conveyor.symbols.includes(symbol) ? BELT_FRAME_MS : GLOW_MS;
      draw(cycle(SHEET.floors[symbol], time / frameMs), x * TILE, y * TILE);
    }
  });
}
