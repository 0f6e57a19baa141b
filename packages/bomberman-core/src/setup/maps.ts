// The walls and starts that every generated map has, and look-ups in a drawn one.

import type { Point } from '@games/kernel';
import { type Grid, Max } from '../state/layout.ts';
import { CORNER_REACH } from './constants.ts';
import { MAP_SYMBOLS } from './tables.ts';

// The starts are top left, bottom right, top right and bottom left. Four more, for five players or
// more, are at the middle of the top and bottom edges, and left and right of the centre.

export function startX({ width }: Grid, start: number): number {
  if (start < Max.UsualSeats) return start === 1 || start === 2 ? width - 2 : 1;
  if (start < 6) return width >> 1;
  const inset = 2 * (width >> 3) + 1;
  return start === 6 ? inset : width - 1 - inset;
}

export function startY({ height }: Grid, start: number): number {
  if (start >= 6) return height >> 1;
  return start % 2 === 1 ? height - 2 : 1;
}

/** The outer wall and the pillars of a generated map. */
export function isFixedWall({ width, height }: Grid, x: number, y: number): boolean {
  return x === 0 || y === 0 || x === width - 1 || y === height - 1 || (x % 2 === 0 && y % 2 === 0);
}

/** Whether a tile is kept free of blocks for one of the first `starts` starts. */
export function isNearStart(grid: Grid, starts: number, x: number, y: number): boolean {
  for (let start = 0; start < starts; start++) {
    const across = Math.abs(x - startX(grid, start));
    const down = Math.abs(y - startY(grid, start));
    if (start < Max.UsualSeats) {
      if (Math.max(across, down) <= CORNER_REACH) return true;
    } else {
      // From a crossing, the nearest tile out of a first bomb's line is a step further away.
      const isCrossing = (startX(grid, start) + startY(grid, start)) % 2 === 0;
      if (across + down <= CORNER_REACH + Number(isCrossing)) return true;
    }
  }
  return false;
}

export function countEnemies(map: readonly string[]): number {
  return [...map.join('')].filter((symbol) => MAP_SYMBOLS.enemies.includes(symbol)).length;
}

/** Every place where a symbol is drawn, row by row. */
export function findSymbol(map: readonly string[], symbol: string): Point[] {
  const found: Point[] = [];
  map.forEach((row, y) => {
    for (let x = row.indexOf(symbol); x >= 0; x = row.indexOf(symbol, x + 1)) found.push({ x, y });
  });
  return found;
}

/** Where a boss's centre starts: where it is drawn, or else in the middle. */
export function bossStart({ width, height }: Grid, map: readonly string[] = []): Point {
  return findSymbol(map, MAP_SYMBOLS.boss)[0] ?? { x: width >> 1, y: height >> 1 };
}

/** Only on the smallest generated map, with all four starts taken, is every tile too near a start. */
export function hasNoRoomForEnemy({ width, height, players }: Grid & { players: number }): boolean {
  return width === 9 && height === 9 && players === Max.UsualSeats;
}
