// Answers questions from a view alone, by applying the rules' own tests to what it shows.

import type { Point } from '@games/kernel';
import { headingTaken, isBlocked } from '../rules/movement.ts';
import { TerrainCode } from '../setup/tables.ts';
import { Heading, headingOf, opposite, stepX, stepY } from '../state/headings.ts';
import { cellAt, type Grid, Tile, without } from '../state/layout.ts';
import type { BombermanView, Direction, PlayerView } from '../types.ts';

/**
 * Whether pressing `direction` now moves the seat's player: that way, or the opposite way if its
 * keys are reversed. In the middle of a move only its own line is open. A kick leaves the player in
 * place, so it does not count. Other solid players are taken to go on as they are.
 */
export function canMove(view: BombermanView, seat: number, direction: Direction): boolean {
  const player = view.players[seat];
  const pressed = headingOf(direction);
  if (view.status !== 'playing' || !player?.lives || pressed === Heading.None) return false;
  const heading = player.disease === 'reversed' ? opposite(pressed) : pressed;
  if (player.strideTicks > 0 && headingTaken(headingOf(player.facing), heading) !== heading)
    return false;
  const x = player.x + stepX(heading);
  const y = player.y + stepY(heading);
  if (view.solidPlayers && player.strideTicks === 0 && isInSomeonesWay(view, player, x, y))
    return false;
  const ahead = tileNextTick(view, x, y);
  return !isBlocked(tilesAlong(player, heading), player.ghost ? without(ahead, Tile.Block) : ahead);
}

/** Whether another player's move ends on the tile, or leads from it to where `player` is. */
function isInSomeonesWay(
  { players }: BombermanView,
  player: PlayerView,
  x: number,
  y: number,
): boolean {
  for (let seat = 0; seat < players.length; seat++) {
    const other = players[seat];
    if (other === player || other.lives === 0) continue;
    const facing = headingOf(other.facing);
    const leaving = tilesAlong(other, facing) > 0 ? facing : Heading.None;
    const goalX = other.x + stepX(leaving);
    const goalY = other.y + stepY(leaving);
    if (goalX === x && goalY === y) return true;
    if (other.x === x && other.y === y && goalX === player.x && goalY === player.y) return true;
  }
  return false;
}

/** How far a mover or a bomb is from its tile's centre along a heading, in tiles. */
function tilesAlong({ dx, dy }: { dx: number; dy: number }, heading: Heading): number {
  return dx * stepX(heading) + dy * stepY(heading);
}

/** A tile's wall, block and bomb flags when players next move, by when old flames have gone out. */
export function tileNextTick(view: BombermanView, x: number, y: number): Tile {
  const code = view.rows[y]?.charCodeAt(x);
  if (code !== TerrainCode.Floor) {
    if (code !== TerrainCode.Block) return Tile.Wall;
    const flame = indexAt(view.flames, x, y);
    if (flame < 0 || view.flames[flame].ticks !== 1) return Tile.Block;
  }
  // A bomb that is thrown or laid in that tick can be where the block was.
  return indexAt(view.bombs, x, y) < 0 ? Tile.Floor : Tile.Bomb;
}

/** The index of the first thing on a tile, or -1. */
export function indexAt(things: readonly Point[], x: number, y: number): number {
  for (let index = 0; index < things.length; index++) {
    if (things[index].x === x && things[index].y === y) return index;
  }
  return -1;
}

/** Whether an enemy, or a player who is in, stands on the tile. */
export function isOccupied({ players, enemies }: BombermanView, x: number, y: number): boolean {
  for (let seat = 0; seat < players.length; seat++) {
    if (players[seat].x === x && players[seat].y === y && players[seat].lives > 0) return true;
  }
  return indexAt(enemies, x, y) >= 0;
}

/** The Manhattan distance. */
export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function isAnyWithin(things: readonly Point[], centre: Point, tiles: number): boolean {
  for (let index = 0; index < things.length; index++) {
    if (distance(things[index], centre) <= tiles) return true;
  }
  return false;
}

/** The offset that the rules keep for a mover or a bomb whose stride is `stride`. */
export function offsetOf(
  thing: { dx: number; dy: number },
  heading: Heading,
  stride: number,
): number {
  return Math.round(tilesAlong(thing, heading) * stride) | 0;
}

/** Writes the terrain of a view's row into an array that is laid out as a state's tiles are. */
export function loadRow(tiles: Uint8Array, grid: Grid, y: number, row: string): void {
  const first = cellAt(grid, 0, y);
  for (let x = 0; x < grid.width; x++) {
    const code = row.charCodeAt(x);
    tiles[first + x] =
      code === TerrainCode.Floor ? Tile.Floor : code === TerrainCode.Block ? Tile.Block : Tile.Wall;
  }
}
