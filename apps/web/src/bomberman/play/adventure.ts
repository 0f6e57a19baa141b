// Tells where in the Adventure a game is.

import type { BombermanConfig } from '@games/bomberman-core';
import { ADVENTURE, type AdventureLevel, WORLDS } from '@games/bomberman-core/match';

/** It is known by its map, so that a replay is recognised too. Alone, start 2 is floor. */
export function adventureLevelOf({ level, map }: BombermanConfig): AdventureLevel | undefined {
  const candidate = ADVENTURE[level - 1];
  const alone = (rows: readonly string[]): string => rows.join().replace('2', '.');
  return map && candidate && alone(map) === alone(candidate.map) ? candidate : undefined;
}

/** Level 7 is called "2-3" if it is the third of the second world. */
export function stageName(level: number): string {
  const place = ADVENTURE[level - 1];
  return place ? `${WORLDS.indexOf(place.world) + 1}-${place.stage}` : `${level}`;
}
