// Questions about a view that several tools ask.

import { badOption, GameError, isIntegerIn, type Point } from '@games/kernel';
import { indexAt } from '../can-move.ts';
import { Max } from '../layout.ts';
import type { BombermanPublicConfig, BombermanView, PlayerView } from '../types.ts';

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

export function playerIn({ players }: BombermanView, seat: number): PlayerView {
  if (!isIntegerIn(seat, 0, players.length - 1)) {
    throw badOption('seat', `an integer from 0 to ${players.length - 1}`, seat);
  }
  return players[seat];
}

export function checkFits(view: BombermanView, config: BombermanPublicConfig): void {
  const { width, height, players } = config;
  const fits =
    view?.width === width &&
    view.height === height &&
    view.players.length === players &&
    view.bombs.length <= players * Max.Bombs;
  if (!fits) throw misfit(`it is not of a ${width}×${height} game for ${players}`);
}

export function misfit(reason: string): GameError {
  return new GameError('bad-options', `the view does not fit the config: ${reason}`);
}
