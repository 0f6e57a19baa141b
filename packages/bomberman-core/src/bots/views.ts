// Questions about a view that several tools ask.

import type { Point } from '@games/kernel';
import { indexAt } from '../can-move.ts';
import type { BombermanView } from '../types.ts';

/** Whether an enemy, or a player who is in, stands on the tile. */
export function isOccupied({ players, enemies }: BombermanView, x: number, y: number): boolean {
  for (let seat = 0; seat < players.length; seat++) {
    if (players[seat].x === x && players[seat].y === y && players[seat].lives > 0) return true;
  }
  return indexAt(enemies, x, y) >= 0;
}

/** By column plus row. */
export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isAnyWithin(things: readonly Point[], centre: Point, tiles: number): boolean {
  for (let index = 0; index < things.length; index++) {
    if (distance(things[index], centre) <= tiles) return true;
  }
  return false;
}
