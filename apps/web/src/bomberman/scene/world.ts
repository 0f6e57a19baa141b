import type { BombermanConfig } from '@games/bomberman-core';
import { ADVENTURE } from '@games/bomberman-core/match';
import { WORLD_IDS, type WorldId, worldForLevel } from '../art/index.ts';
import { adventureLevelOf } from '../play/adventure.ts';

/** A battle's world comes from its seed, so that its replay looks the same. */
export function worldOf(config: BombermanConfig): WorldId {
  const { mode, level, seed, boss } = config;
  const place = adventureLevelOf(config) ?? ADVENTURE.find(({ introduces }) => introduces === boss);
  if (place) return place.world;
  if (mode === 'classic') return worldForLevel(level);
  return WORLD_IDS[seed.charCodeAt(seed.length - 1) % WORLD_IDS.length] ?? WORLD_IDS[0];
}
