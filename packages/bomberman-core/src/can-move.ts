import type { Point } from '@games/kernel';
import { Heading, headingOf, opposite, stepX, stepY, Terrain } from './names.ts';
import type { BombermanView, Direction } from './types.ts';

/**
 * Whether pressing `direction` now carries the seat's player that way. In the middle of a move
 * only its own line is open. A kick leaves the player in place, so it does not count.
 */
export function canMove(view: BombermanView, seat: number, direction: Direction): boolean {
  const player = view.players[seat];
  const heading = headingOf(direction);
  if (view.status !== 'playing' || !player?.lives || heading === Heading.None) return false;
  if (player.strideTicks > 0) {
    const facing = headingOf(player.facing);
    if (heading !== facing && heading !== opposite(facing)) return false;
    const leadsToCentre = player.dx * stepX(heading) + player.dy * stepY(heading) < 0;
    if (leadsToCentre) return true;
  }
  const x = player.x + stepX(heading);
  const y = player.y + stepY(heading);
  return isFloorNextTick(view, x, y) && indexAt(view.bombs, x, y) < 0;
}

/** Old flames go out before anyone moves, so a block in its last tick of burning is no bar. */
export function isFloorNextTick(view: BombermanView, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x >= view.width || y >= view.height) return false;
  const terrain = view.rows[y].charCodeAt(x);
  if (terrain !== Terrain.Block) return terrain === Terrain.Floor;
  const flame = indexAt(view.flames, x, y);
  return flame >= 0 && view.flames[flame].ticks === 1;
}

/** The index of the first thing on a tile, or -1. */
export function indexAt(things: readonly Point[], x: number, y: number): number {
  for (let index = 0; index < things.length; index++) {
    if (things[index].x === x && things[index].y === y) return index;
  }
  return -1;
}
