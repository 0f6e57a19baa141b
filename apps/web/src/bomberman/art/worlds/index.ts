import { FOUNDRY } from './foundry.ts';
import { GARDEN } from './garden.ts';
import { GLACIER } from './glacier.ts';
import { RUINS } from './ruins.ts';
import { drawTiles, type Tiles } from './tiles.ts';

/** In the order in which the campaign visits them. */
export const WORLD_IDS = ['garden', 'glacier', 'ruins', 'foundry'] as const;
export type WorldId = (typeof WORLD_IDS)[number];

const LEVELS_IN_A_WORLD = 2;

export function worldForLevel(level: number): WorldId {
  return WORLD_IDS[Math.floor((level - 1) / LEVELS_IN_A_WORLD) % WORLD_IDS.length] ?? 'garden';
}

export const WORLDS: Readonly<Record<WorldId, Tiles>> = {
  garden: drawTiles(GARDEN),
  glacier: drawTiles(GLACIER),
  ruins: drawTiles(RUINS),
  foundry: drawTiles(FOUNDRY),
};
