// Answers questions about the party rules from a view or a config. In any other game, each function
// gives the answer that the original rules imply.

import type { Point } from '@games/kernel';
import { BOSS_REACH } from '../../setup/constants.ts';
import { TILES } from '../../setup/tables.ts';
import { Heading, opposite } from '../../state/headings.ts';
import type { BombermanPublicConfig, BombermanView, PlayerView } from '../../types.ts';

export function areRivals({ mode, teams }: BombermanPublicConfig, a: number, b: number): boolean {
  return mode === 'battle' && (teams ? teams[a] !== teams[b] : a !== b);
}

/** A seat is not its own teammate. */
export function areTeammates(config: BombermanPublicConfig, a: number, b: number): boolean {
  return a !== b && !areRivals(config, a, b);
}

/** The heading of the conveyor belt on a tile, or `Heading.None`. */
export function beltAt({ floor }: BombermanView, x: number, y: number): Heading {
  const symbol = floor?.[y]?.[x] ?? '.';
  return symbol === '.' ? Heading.None : TILES.conveyor.symbols.indexOf(symbol) + Heading.Up;
}

/** Whether a belt or ice would move the player if it pressed no direction. */
export function isDrifting(view: BombermanView, { x, y, skidding }: PlayerView): boolean {
  return skidding === true || beltAt(view, x, y) !== Heading.None;
}

/** The direction to press for a heading, and also the heading that a pressed direction gives. */
export function keyFor({ disease }: PlayerView, heading: Heading): Heading {
  return disease === 'reversed' && heading !== Heading.None ? opposite(heading) : heading;
}

/** The ticks that the player takes for a tile of plain floor. */
export function ticksPerTile({ disease, moveTicks }: PlayerView): number {
  return disease === 'slow' ? 2 * moveTicks : moveTicks;
}

/** The tiles under a boss. */
export function bodyOf(boss: Point): Point[] {
  const tiles: Point[] = [];
  for (let y = boss.y - BOSS_REACH; y <= boss.y + BOSS_REACH; y++) {
    for (let x = boss.x - BOSS_REACH; x <= boss.x + BOSS_REACH; x++) tiles.push({ x, y });
  }
  return tiles;
}
