// What makes one level of the classic game harder than the last.

import type { BombermanPublicConfig } from '../types.ts';
import { FASTEST_ENEMY_TICKS, MAX_BLOCK_PERCENT, MAX_LEVEL_ENEMIES } from './constants.ts';
import { ENEMIES, ENEMY_KINDS, MAP_SYMBOLS, RULES } from './tables.ts';

/** Enemies in the order that they join: three for level 1, then one a level, newest kept. */
const ROSTER = 'dddsstsetetee';

export function enemiesOfLevel(level: number): number {
  return Math.min(level + 2, MAX_LEVEL_ENEMIES);
}

/** Newest first, so that a map with room for few enemies still shows the level's own. */
export function enemyKindOfLevel(level: number, index: number): number {
  return MAP_SYMBOLS.enemies.indexOf(ROSTER[Math.min(level + 2, ROSTER.length) - 1 - index]);
}

export function blockPercentOf({ level, rules, boss }: BombermanPublicConfig): number {
  // A fight with a boss needs room.
  if (boss) return Math.floor(rules.blockPercent / 3);
  const raised = Math.min(rules.blockPercent + 2 * (level - 1), MAX_BLOCK_PERCENT);
  return Math.max(rules.blockPercent, raised);
}

/** An enemy's speed scales with `rules.moveTicks`, and none is faster than a player. */
export function enemyMoveTicks({ rules, carry }: BombermanPublicConfig, kind: number): number {
  const scaled = Math.round(
    (ENEMIES[ENEMY_KINDS[kind]].moveTicks * rules.moveTicks) / RULES.moveTicks.realtime,
  );
  let ticks = Math.max(scaled, FASTEST_ENEMY_TICKS);
  for (let seat = 0; carry && seat < carry.length; seat++) {
    ticks = Math.max(ticks, carry[seat].moveTicks);
  }
  return ticks;
}
