// The game's power-ups, enemies, bosses, tiles, map symbols and limits, one table each. A kind's
// place in its table is its code in the state and in digests, so new kinds go at the end.

import { deepFreeze } from '@games/kernel';
import { LONGEST_TIMER, Max } from '../state/layout.ts';
import type {
  BombermanPublicConfig,
  BossKind,
  Disease,
  EnemyKind,
  LastingItem,
  Pace,
  PowerUpKind,
  Rules,
  TileKind,
} from '../types.ts';
import { FASTEST_MOVE_TICKS } from './constants.ts';

interface PowerUpInfo {
  /** In a drawn map and in `toText()`. */
  readonly symbol: string;
  /** Whether blocks can drop it in a game with these options. */
  readonly dropsIn: (config: BombermanPublicConfig) => boolean;
  /** Its weight under `items: 'party'`. */
  readonly partyWeight: number;
}

interface EnemyInfo {
  /** In a drawn map and in `toText()`. */
  readonly symbol: string;
  /** The ticks that it takes for a tile under the `realtime` defaults. */
  readonly moveTicks: number;
}

/** `usually` tells whether blocks drop it in a game without `items`. */
function powerUp(
  kind: PowerUpKind,
  symbol: string,
  partyWeight: number,
  usually: PowerUpInfo['dropsIn'] = () => false,
): PowerUpInfo {
  const dropsIn: PowerUpInfo['dropsIn'] = (config) =>
    config.items ? kind in config.items : usually(config);
  return { symbol, dropsIn, partyWeight };
}

export const POWER_UPS: Readonly<Record<PowerUpKind, PowerUpInfo>> = deepFreeze({
  bomb: powerUp('bomb', 'B', 10, () => true),
  range: powerUp('range', 'R', 10, () => true),
  speed: powerUp('speed', 'S', 6, (config) => config.rules.moveTicks > FASTEST_MOVE_TICKS),
  kick: powerUp('kick', 'K', 4, (config) => config.mode === 'battle'),
  life: powerUp('life', 'L', 1),
  shield: powerUp('shield', 'H', 2),
  remote: powerUp('remote', 'C', 2),
  pierce: powerUp('pierce', 'P', 2),
  line: powerUp('line', 'N', 2),
  throw: powerUp('throw', 'W', 3),
  ghost: powerUp('ghost', 'G', 1),
  'max-range': powerUp('max-range', 'F', 1),
  mount: powerUp('mount', 'M', 3),
  skull: powerUp('skull', 'U', 3),
});

export const ENEMIES: Readonly<Record<EnemyKind, EnemyInfo>> = deepFreeze({
  drifter: { symbol: 'd', moveTicks: 30 },
  stalker: { symbol: 's', moveTicks: 24 },
  tracker: { symbol: 't', moveTicks: 22 },
  evader: { symbol: 'e', moveTicks: 18 },
});

interface BossInfo {
  /** How many hits kill it. */
  readonly health: number;
  /** How many times as long as a player it takes for a tile. It is one less in phase 2. */
  readonly stepsPerTile: number;
  /** Whether it makes for the nearest player, or wanders. */
  readonly chases: boolean;
}

export const BOSSES: Readonly<Record<BossKind, BossInfo>> = deepFreeze({
  hornet: { health: 4, stepsPerTile: 3, chases: false },
  golem: { health: 6, stepsPerTile: 5, chases: true },
  yeti: { health: 6, stepsPerTile: 4, chases: false },
  dragon: { health: 8, stepsPerTile: 4, chases: true },
});

/** Conveyors go up, down, left and right. Each teleporter's symbol is drawn twice, or not at all. */
export const TILES: Readonly<Record<TileKind, { readonly symbols: string }>> = deepFreeze({
  conveyor: { symbols: '^v<>' },
  ice: { symbols: '~' },
  teleporter: { symbols: '@&$=' },
});

export const DISEASES: readonly Disease[] = deepFreeze(['slow', 'reversed', 'bombing', 'no-bombs']);

export const LASTING_ITEMS: readonly LastingItem[] = [
  'remote',
  'pierce',
  'line',
  'throw',
  'ghost',
  'mount',
];
export const BOSS_KINDS = Object.keys(BOSSES) as readonly BossKind[];
export const POWER_UP_KINDS = Object.keys(POWER_UPS) as readonly PowerUpKind[];
export const ENEMY_KINDS = Object.keys(ENEMIES) as readonly EnemyKind[];

export function kindOf(powerUp: number): PowerUpKind {
  return POWER_UP_KINDS[powerUp - 1];
}

export function powerUpOf(kind: PowerUpKind): number {
  return POWER_UP_KINDS.indexOf(kind) + 1;
}

/** The symbols of a drawn map. `starts` is by seat, and the next three follow their tables. */
export const MAP_SYMBOLS = deepFreeze({
  wall: '#',
  block: '+',
  floor: '.',
  starts: '12345678',
  enemies: ENEMY_KINDS.map((kind) => ENEMIES[kind].symbol).join(''),
  powerUps: POWER_UP_KINDS.map((kind) => POWER_UPS[kind].symbol).join(''),
  tiles: Object.values(TILES)
    .map(({ symbols }) => symbols)
    .join(''),
  boss: 'Q',
} as const);

/** In an arena: a block by chance. */
export const CHANCE_BLOCK = ':';

/** The character codes of the terrain symbols, for reading a view's rows quickly. */
export enum TerrainCode {
  Wall = 0x23, // #
  Block = 0x2b, // +
  Floor = 0x2e, // .
  Unseen = 0x3f, // ?
}

interface Range {
  readonly min: number;
  readonly max: number;
}

/** A rule's range, and its default at each pace. */
function rule(min: number, max: number, realtime: number, turns = realtime) {
  return { min, max, realtime, turns };
}

export type NumericRule = Exclude<keyof Rules, 'friendlyFire' | 'solidPlayers' | 'sight'>;

/** Digests depend on this order, so new rules go at the end. A battle's `lives` default to 1. */
export const RULES: Record<NumericRule, Range & Record<Pace, number>> = {
  lives: rule(1, 999, 3),
  bombs: rule(1, Max.Bombs, 1),
  range: rule(1, 10, 2),
  fuseTicks: rule(1, LONGEST_TIMER, 180, 10),
  flameTicks: rule(1, LONGEST_TIMER, 30, 3),
  invulnerableTicks: rule(0, LONGEST_TIMER, 120, 6),
  moveTicks: rule(1, 1000, 14, 1),
  dropPercent: rule(0, 100, 20),
  blockPercent: rule(0, 100, 45),
  suddenDeathTick: rule(1, 1e9, 5400, 500),
  closeTicks: rule(1, LONGEST_TIMER, 12, 1),
};

/** The range of each numeric option. `side` is for generated maps, `drawnSide` for drawn ones. */
export const LIMITS: Readonly<
  Record<
    NumericRule | 'sight' | 'weight' | 'players' | 'level' | 'score' | 'side' | 'drawnSide',
    Range
  >
> = deepFreeze({
  players: { min: 1, max: Max.Seats },
  level: { min: 1, max: 1e9 },
  score: { min: 0, max: 1e9 },
  side: { min: 9, max: 63 },
  drawnSide: { min: 3, max: 63 },
  sight: { min: 1, max: 62 },
  weight: { min: 0, max: 1000 },
  ...RULES,
});
