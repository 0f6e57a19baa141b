// What makes one level of the classic game harder than the last.

import { ENEMY_SYMBOLS, type Species } from './names.ts';
import type { BombermanPublicConfig } from './types.ts';

const MOST_ENEMIES = 10;
const MOST_BLOCK_PERCENT = 70;

/** Enemies in the order that they join: three for level 1, then one a level. The oldest give way. */
const ROSTER = 'dddsstsetetee';

export function enemiesOfLevel(level: number): number {
  return Math.min(level + 2, MOST_ENEMIES);
}

/** Newest first, so that a map with room for few enemies still shows the level's own. */
export function speciesOfLevel(level: number, index: number): Species {
  return ENEMY_SYMBOLS.indexOf(ROSTER[Math.min(level + 2, ROSTER.length) - 1 - index]);
}

export function blockPercentOf({ level, rules }: BombermanPublicConfig): number {
  const raised = Math.min(rules.blockPercent + 2 * (level - 1), MOST_BLOCK_PERCENT);
  return Math.max(rules.blockPercent, raised);
}

/** By species, the ticks that a tile takes where a player takes `PLAYER_TICKS`. */
const ENEMY_TICKS = [30, 24, 22, 18];
const PLAYER_TICKS = 14;
const FASTEST_ENEMY_TICKS = 2;

/** Enemies keep in step with `rules.moveTicks`, and none is faster than a player. */
export function enemyMoveTicks({ rules, carry }: BombermanPublicConfig, species: Species): number {
  const scaled = Math.round((ENEMY_TICKS[species] * rules.moveTicks) / PLAYER_TICKS);
  let ticks = Math.max(scaled, FASTEST_ENEMY_TICKS);
  for (let seat = 0; carry && seat < carry.length; seat++) {
    ticks = Math.max(ticks, carry[seat].moveTicks);
  }
  return ticks;
}
