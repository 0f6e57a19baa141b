// The editor's brushes: one for each symbol of the engine's drawn maps, in the palette's order.

import {
  type BossKind,
  ENEMIES,
  type EnemyKind,
  MAP_SYMBOLS,
  POWER_UPS,
  type PowerUpKind,
  TILES,
} from '@games/bomberman-core';
import { isTileSymbol } from '../art/floors.ts';
import type { SpriteName } from '../art/icons.ts';
import { words as gameWords } from '../words/index.ts';
import { FIRST_BOSS } from './draft.ts';
import { words } from './words.ts';

export interface Tool {
  symbol: string;
  sprite: SpriteName;
  /** In the current language. */
  name(): string;
}

function terrainTool(kind: 'floor' | 'wall' | 'block'): Tool {
  return { symbol: MAP_SYMBOLS[kind], sprite: kind, name: () => words.value[kind] };
}

function floorTools(symbols: string): Tool[] {
  return [...symbols].filter(isTileSymbol).map((symbol) => ({
    symbol,
    sprite: `tile-${symbol}`,
    name: () => gameWords.value.tileSymbols[symbol],
  }));
}

export const BOSS_TOOL: Tool = {
  symbol: MAP_SYMBOLS.boss,
  sprite: `boss-${FIRST_BOSS}`,
  name: () => words.value.boss,
};
export const BLOCK_TOOL = terrainTool('block');
export const TERRAIN_TOOLS = [terrainTool('floor'), terrainTool('wall'), BLOCK_TOOL];

export const TOOLS: readonly Tool[] = [
  ...TERRAIN_TOOLS,
  ...floorTools(TILES.ice.symbols + TILES.conveyor.symbols),
  ...([0, 1, 2, 3, 4, 5, 6, 7] as const).map((seat) => ({
    symbol: MAP_SYMBOLS.starts.charAt(seat),
    sprite: `player-${seat}` as const,
    name: () => words.value.start(seat + 1),
  })),
  ...floorTools(TILES.teleporter.symbols),
  ...(Object.keys(ENEMIES) as EnemyKind[]).map((kind) => ({
    symbol: ENEMIES[kind].symbol,
    sprite: kind,
    name: () => gameWords.value.enemies[kind].name,
  })),
  ...(Object.keys(POWER_UPS) as PowerUpKind[]).map((kind) => ({
    symbol: POWER_UPS[kind].symbol,
    sprite: `power-${kind}` as const,
    name: () => gameWords.value.powerUps[kind].name,
  })),
  BOSS_TOOL,
];

/** The boss's brush shows the map's own boss. */
export function spriteOf(tool: Tool, boss: BossKind | undefined): SpriteName {
  return tool === BOSS_TOOL && boss ? `boss-${boss}` : tool.sprite;
}

export function findTool(symbol: string | undefined): Tool | undefined {
  return TOOLS.find((tool) => tool.symbol === symbol);
}
