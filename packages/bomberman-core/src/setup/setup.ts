// Values that the rules need on every tick, worked out once from a config.

import {
  assertFits,
  Bomb,
  cellAt,
  cellCount,
  cellSteps,
  Enemy,
  Flame,
  type Grid,
  MAX_POWER_UP,
  Max,
  Mover,
  playerAt,
} from '../state/layout.ts';
import { withSeat } from '../state/seats.ts';
import type { BombermanPublicConfig, BossKind, Rules } from '../types.ts';
import { ARENAS } from './arenas.ts';
import { FOG_ENEMY_ROOM } from './constants.ts';
import { enemiesOfLevel } from './levels.ts';
import { bossStart, countEnemies } from './maps.ts';
import {
  LASTING_ITEMS,
  LIMITS,
  MAP_SYMBOLS,
  POWER_UP_KINDS,
  POWER_UPS,
  powerUpOf,
} from './tables.ts';

// A power-up fits a tile's byte, each seat has a symbol, and a cell fits a field of 16 bits.
assertFits(POWER_UP_KINDS.length, MAX_POWER_UP);
assertFits(Max.Seats, MAP_SYMBOLS.starts.length);
assertFits(cellCount({ width: LIMITS.side.max, height: LIMITS.side.max }), 2 ** 15);

/** A sim shares its setup with its copies. */
export interface Setup extends Grid {
  readonly config: BombermanPublicConfig;
  readonly rules: Rules;
  readonly isBattle: boolean;
  readonly isParty: boolean;
  /** Whether a player may come by a party item or a disease. */
  readonly hasPartyItems: boolean;
  /** The drawn map, or the arena's. */
  readonly rows: readonly string[] | undefined;
  /** Whether the map may have conveyor belts, ice or teleporters. */
  readonly hasFloor: boolean;
  readonly boss: BossKind | undefined;
  readonly seatCount: number;
  /** How many can own a flame: the seats, and after them a boss. */
  readonly ownerCount: number;
  /** By seat, a bit mask of the seats on its side, itself included. */
  readonly sides: readonly number[];
  readonly bossStartCell: number;
  // Offsets in `state.data`.
  readonly bossAt: number;
  readonly bombsStart: number;
  readonly enemiesStart: number;
  readonly flamesStart: number;
  readonly flameSize: number;
  /** By heading, what to add to a cell to get its neighbour. */
  readonly cellSteps: Int8Array;
  /** The power-ups that a block can drop, each as many times as its weight. */
  readonly drops: readonly number[];
  // Scratch space, which carries nothing from one call to the next.
  readonly queue: number[];
  readonly marks: number[];
}

/** The symbols of a drawn map that make a party game: all past the first four power-ups, and tiles. */
const PARTY_SYMBOLS = MAP_SYMBOLS.powerUps.slice(powerUpOf('kick')) + MAP_SYMBOLS.tiles;

/** Whether a game uses any party rule, and so has the party fields in its views. */
export function isPartyGame(config: BombermanPublicConfig): boolean {
  const { players, teams, items, arena, boss, rules, carry, map } = config;
  return Boolean(
    players > Max.UsualSeats ||
      teams ||
      items ||
      arena ||
      boss ||
      rules.friendlyFire === false ||
      rules.solidPlayers ||
      rules.sight ||
      carry?.some((stats) => LASTING_ITEMS.some((item) => stats[item])) ||
      (map && hasAny(map, PARTY_SYMBOLS)),
  );
}

export function createSetup(config: BombermanPublicConfig): Setup {
  const { width, height, rules, players: seatCount, boss } = config;
  const isParty = isPartyGame(config);
  const rows = config.arena ? ARENAS[config.arena].rows : config.map;
  const enemies = enemyRoomOf(config);
  const workingCells = enemies > 0 ? cellCount(config) : 0;
  const ownerCount = seatCount + (boss ? 1 : 0);
  const bossAt = playerAt(seatCount);
  const bombsStart = bossAt + (boss ? Mover.Size : 0);
  const enemiesStart = bombsStart + seatCount * Max.Bombs * Bomb.Size;
  return {
    config,
    rules,
    isBattle: config.mode === 'battle',
    isParty,
    rows,
    // In fog, a bot's config does not tell what the map is.
    hasPartyItems: isParty && Boolean(config.items || config.carry || rows || rules.sight),
    hasFloor: isParty && (rows ? hasAny(rows, MAP_SYMBOLS.tiles) : rules.sight !== undefined),
    boss,
    seatCount,
    ownerCount,
    sides: sidesOf(config),
    width,
    height,
    bossStartCell: boss ? bossStartCellOf(config) : 0,
    bossAt,
    bombsStart,
    enemiesStart,
    flamesStart: enemiesStart + enemies * Enemy.Size,
    flameSize: Flame.OwnerEnds + ownerCount,
    cellSteps: cellSteps(config),
    drops: dropsOf(config),
    queue: new Array(workingCells).fill(0),
    marks: new Array(workingCells).fill(0),
  };
}

function bossStartCellOf(config: BombermanPublicConfig): number {
  const { x, y } = bossStart(config, config.map);
  return cellAt(config, x, y);
}

function hasAny(rows: readonly string[], symbols: string): boolean {
  const text = rows.join('');
  return [...symbols].some((symbol) => text.includes(symbol));
}

function enemyRoomOf({ map, mode, level, boss, rules }: BombermanPublicConfig): number {
  if (map) return countEnemies(map);
  if (rules.sight) return FOG_ENEMY_ROOM;
  return mode === 'battle' || boss ? 0 : enemiesOfLevel(level);
}

function sidesOf({ players, mode, teams }: BombermanPublicConfig): number[] {
  const sides: number[] = [];
  for (let seat = 0; seat < players; seat++) {
    let side = withSeat(0, seat);
    for (let other = 0; other < players; other++) {
      if (teams ? teams[other] === teams[seat] : mode === 'classic') side = withSeat(side, other);
    }
    sides.push(side);
  }
  return sides;
}

function dropsOf(config: BombermanPublicConfig): number[] {
  const { items } = config;
  const kinds = POWER_UP_KINDS.filter((kind) => POWER_UPS[kind].dropsIn(config));
  if (!items) return kinds.map(powerUpOf);
  return kinds.flatMap((kind) => new Array<number>(items[kind] ?? 0).fill(powerUpOf(kind)));
}
