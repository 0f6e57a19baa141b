import type { SpriteName } from '../art/icons.ts';

/** Each symbol of the engine's map text, and the picture that stands for it. */
export const TOOLS = {
  '.': 'floor',
  '#': 'wall',
  '+': 'block',
  '1': 'player-0',
  '2': 'player-1',
  '3': 'player-2',
  '4': 'player-3',
  d: 'drifter',
  s: 'stalker',
  t: 'tracker',
  e: 'evader',
  B: 'power-bomb',
  R: 'power-range',
  S: 'power-speed',
  K: 'power-kick',
} as const satisfies Record<string, SpriteName>;

export type Tool = keyof typeof TOOLS;

export const TERRAIN = '.#+';
export const STARTS = '1234';
export const ENEMIES = 'dste';
const POWER_UPS = 'BRSK';

export function isTool(symbol: string): symbol is Tool {
  return Object.hasOwn(TOOLS, symbol);
}

/** In the order of the palette. An object would put its digits first. */
export const TOOL_ORDER: readonly Tool[] = [...TERRAIN, ...STARTS, ...ENEMIES, ...POWER_UPS].filter(
  isTool,
);
