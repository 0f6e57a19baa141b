// Checks the options that choose a game's map: generated, drawn, or a built-in arena.

import {
  badOption,
  GameError,
  readChoice,
  readInteger,
  readRows,
  type Unchecked,
} from '@games/kernel';
import { Max } from '../state/layout.ts';
import type { ArenaName, BombermanConfig, Mode } from '../types.ts';
import { ARENAS } from './arenas.ts';
import { BOSS_MARGIN, BOSS_REACH } from './constants.ts';
import { bossStart, countEnemies, findSymbol, hasNoRoomForEnemy } from './maps.ts';
import { LIMITS, MAP_SYMBOLS, TILES } from './tables.ts';

type MapOptions = Pick<BombermanConfig, 'players' | 'width' | 'height' | 'map' | 'arena'>;

export function fewestPlayers(mode: Mode): number {
  return mode === 'battle' ? 2 : 1;
}

export function readMapOptions(given: Unchecked, mode: Mode): MapOptions {
  if (given.arena !== undefined) return readArena(given, mode);
  return given.map === undefined ? readGeneratedMap(given, mode) : readDrawnMap(given, mode);
}

function readPlayers(value: unknown, mode: Mode): number {
  return mode === 'battle'
    ? readInteger('players', value, 2, Max.Seats, Max.UsualSeats)
    : readInteger('players', value, 1, Max.UsualSeats, 1);
}

function readGeneratedMap(given: Unchecked, mode: Mode): MapOptions {
  const players = readPlayers(given.players, mode);
  const [width, height] = ['width', 'height'].map((field) => {
    const { min, max } = LIMITS.side;
    const usual = field === 'width' && players > Max.UsualSeats ? 19 : 13;
    const side = readInteger(field, given[field], min, max, usual);
    if (side % 2 === 1) return side;
    throw badOption(field, `odd, from ${min} to ${max}`, side, {
      reason: 'not-odd',
      field,
      min,
      max,
    });
  });
  if (mode === 'classic' && !given.boss && hasNoRoomForEnemy({ width, height, players })) {
    const message =
      'width 9 and height 9 leave no room for an enemy with 4 players; use a larger map';
    throw new GameError('bad-options', message, { reason: 'no-room-for-enemy' });
  }
  return { players, width, height };
}

function readArena(given: Unchecked, mode: Mode): MapOptions {
  const names = Object.keys(ARENAS) as ArenaName[];
  const arena = readChoice('arena', given.arena, names, names[0]);
  if (given.map !== undefined) throw badOption('arena', 'left out when map is given', arena);
  const { rows } = ARENAS[arena];
  const size = { width: rows[0].length, height: rows.length };
  checkAgrees(given, size, 'arena');
  return { players: readPlayers(given.players, mode), ...size, arena };
}

function readDrawnMap(given: Unchecked, mode: Mode): MapOptions {
  const { min, max } = LIMITS.drawnSide;
  const map = readRows('map', given.map, Object.values(MAP_SYMBOLS).join(''), min, max);
  const drawn = { players: countStarts(map), width: map[0].length, height: map.length };
  if (drawn.players < fewestPlayers(mode)) {
    const needed = mode === 'battle' ? 'the starts 1 and 2 for a battle' : 'the start 1';
    throw new GameError('bad-options', `map needs ${needed}`, {
      reason: 'too-few-starts',
      min: fewestPlayers(mode),
    });
  }
  readPlayers(drawn.players, mode);
  checkTeleporters(map);
  checkBossStart(map, given.boss !== undefined);
  if (mode === 'classic' && !given.boss && countEnemies(map) === 0) {
    throw new GameError('bad-options', 'map needs an enemy (d, s, t or e) for a classic game', {
      reason: 'no-enemy',
    });
  }
  checkAgrees(given, drawn, 'map');
  return { ...drawn, map };
}

function checkAgrees(given: Unchecked, actual: object, source: string): void {
  for (const [field, value] of Object.entries(actual)) {
    if (given[field] !== undefined && given[field] !== value) {
      throw badOption(field, `${value}, as in the ${source}`, given[field]);
    }
  }
}

/** Starts are numbered from 1 with no gap, and each is drawn once. */
function countStarts(map: readonly string[]): number {
  let starts = 0;
  for (const symbol of MAP_SYMBOLS.starts) {
    const [first, second] = findSymbol(map, symbol);
    const value = Number(symbol);
    if (!first || (++starts === value && !second)) continue;
    const { x: column, y: row } = second ?? first;
    const problem = second ? 'the map has one already' : `there is no start ${starts}`;
    const reason = second ? 'start-twice' : 'start-skipped';
    const message = `map row ${row}, column ${column} has start ${value}, but ${problem}`;
    throw new GameError('bad-options', message, { reason, row, column, value });
  }
  return starts;
}

function checkTeleporters(map: readonly string[]): void {
  for (const value of TILES.teleporter.symbols) {
    const [first, second, third] = findSymbol(map, value);
    if (!first || (second && !third)) continue;
    const { x: column, y: row } = third ?? first;
    const problem = third ? 'the map has a pair of them already' : 'no other to pair it with';
    const message = `map row ${row}, column ${column} has the teleporter ${value}, but ${problem}`;
    throw new GameError('bad-options', message, {
      reason: 'unpaired-teleporter',
      row,
      column,
      value,
    });
  }
}

function checkBossStart(map: readonly string[], hasBoss: boolean): void {
  const [first, second] = findSymbol(map, MAP_SYMBOLS.boss);
  if (!first && !hasBoss) return;
  const size = { width: map[0].length, height: map.length };
  const { x, y } = second ?? bossStart(size, map);
  const refuse = (problem: string): never => {
    const message = `map row ${y}, column ${x} is the boss's start, but ${problem}`;
    throw new GameError('bad-options', message, { reason: 'bad-boss-start', row: y, column: x });
  };
  if (!hasBoss) refuse('the option boss is not given');
  if (second) refuse('the map has one already');
  if (Math.min(x, y, size.width - 1 - x, size.height - 1 - y) < BOSS_MARGIN) {
    refuse(`it must be at least ${BOSS_MARGIN} tiles from the edge`);
  }
  const body = map
    .slice(y - BOSS_REACH, y + BOSS_REACH + 1)
    .flatMap((row) => [...row.slice(x - BOSS_REACH, x + BOSS_REACH + 1)]);
  if (body.some((symbol) => MAP_SYMBOLS.starts.includes(symbol)))
    refuse("a player's start is next to it");
}
