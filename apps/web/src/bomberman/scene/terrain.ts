import type { BombermanView } from '@games/bomberman-core';
import type { PixelArt } from '../../shell/pixel-art.ts';
import { cycle } from '../art/sheet.ts';
import type { Tiles } from '../art/worlds/tiles.ts';
import { scatter } from './frame.ts';

const SHARE_OF_DETAILED_FLOOR = 0.18;

export interface Landscape {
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

/** Beyond a map's edge is wall. Where the map has no wall of its own there, a ring is drawn. */
export function marginAround(rows: readonly string[]): number {
  const edges = [rows[0], rows.at(-1), ...rows.map((row) => `${row[0]}${row.at(-1)}`)];
  return /^#+$/.test(edges.join('')) ? 0 : 1;
}

function wallArt({ tiles, rows, margin }: Landscape, x: number, y: number): PixelArt {
  if (y === -margin || y === rows.length - 1 + margin) return tiles.wall;
  const width = rows[0]?.length ?? 0;
  return x === -margin || x === width - 1 + margin ? tiles.sideWall : tiles.pillar;
}

/** The picture for a tile, which may lie beyond the edge. Any symbol but `#` and `+` is floor. */
export function tileArt(landscape: Landscape, x: number, y: number): PixelArt {
  const { tiles, rows } = landscape;
  const symbolAt = (column: number, row: number): string => rows[row]?.[column] ?? '#';
  const symbol = symbolAt(x, y);
  if (symbol === '+') return tiles.block;
  if (symbol === '#') return wallArt(landscape, x, y);
  const hasDetail = scatter(x, y) < SHARE_OF_DETAILED_FLOOR;
  const ground = cycle(tiles.grounds, ((x + y) % 2) + (hasDetail ? 2 : 0));
  return '#+'.includes(symbolAt(x, y - 1)) ? ground.shaded : ground.lit;
}
