import type { BombermanView, Point } from '@games/bomberman-core';
import type { Mover } from './frame.ts';

/** Where everything that moves is at one tick. It outlives the view, which may be reused. */
export type Snapshot = ReadonlyMap<string, Point>;

export function exactPosition({ x, y, dx, dy }: Mover): Point {
  return { x: x + dx, y: y + dy };
}

/** Every mover of a view, with a name that it keeps from tick to tick. */
function namedMovers({ players, enemies, bombs }: BombermanView): [string, Mover][] {
  return [
    ...players.map((player, seat): [string, Mover] => [`player ${seat}`, player]),
    ...enemies.map((enemy): [string, Mover] => [`enemy ${enemy.id}`, enemy]),
    ...bombs.map((bomb): [string, Mover] => [`bomb ${bomb.id}`, bomb]),
  ];
}

export function takeSnapshot(view: BombermanView): Snapshot {
  return new Map(namedMovers(view).map(([name, mover]) => [name, exactPosition(mover)]));
}

/** Where each mover of `view` was at the time of the snapshot, if it was there at all. */
export function findOrigins(view: BombermanView, before: Snapshot): Map<Mover, Point | undefined> {
  return new Map(namedMovers(view).map(([name, mover]) => [mover, before.get(name)]));
}

export function between(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}
