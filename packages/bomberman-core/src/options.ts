import {
  badOption,
  deepFreeze,
  GameError,
  readBoolean,
  readChoice,
  readInteger,
  readRecord,
  readRows,
  readSeed,
  type Unchecked,
} from '@games/kernel';
import { LONGEST_TIMER, Max } from './layout.ts';
import { hasRoomForEnemy } from './map.ts';
import { ENEMY_SYMBOLS, POWER_UP_SYMBOLS, START_SYMBOLS } from './names.ts';
import type { BombermanConfig, BombermanPublicConfig, Carry, Mode, Pace, Rules } from './types.ts';

const OPTION_KEYS = [
  'mode',
  'pace',
  'players',
  'level',
  'width',
  'height',
  'map',
  'rules',
  'carry',
  'seed',
];
const CARRY_KEYS = ['lives', 'score', 'bombs', 'range', 'moveTicks', 'kick'];

/** The bound on a level, a carried score and `suddenDeathTick`. */
export const BILLION = 1_000_000_000;
const LONGEST_SIDE = 63;

type RuleRow = readonly [min: number, max: number, realtime: number, turns: number];

const RULES: Readonly<Record<keyof Rules, RuleRow>> = {
  lives: [1, 999, 3, 3],
  bombs: [1, Max.Bombs, 1, 1],
  range: [1, Max.Range, 2, 2],
  fuseTicks: [1, LONGEST_TIMER, 180, 10],
  flameTicks: [1, LONGEST_TIMER, 30, 3],
  invulnerableTicks: [0, LONGEST_TIMER, 120, 6],
  moveTicks: [1, 1000, 14, 1],
  dropPercent: [0, 100, 20, 20],
  blockPercent: [0, 100, 45, 45],
  suddenDeathTick: [1, BILLION, 5400, 500],
  closeTicks: [1, LONGEST_TIMER, 12, 1],
};
const RULE_KEYS = Object.keys(RULES) as (keyof Rules)[];

export function parseOptions(options: unknown): BombermanConfig {
  const given = readRecord('options', options, OPTION_KEYS);
  const mode = readChoice('mode', given.mode, ['classic', 'battle'], 'classic');
  const pace = readChoice('pace', given.pace, ['realtime', 'turns'], 'realtime');
  const level = readInteger('level', given.level, 1, BILLION, 1);
  if (mode === 'battle' && level !== 1) throw badOption('level', '1 in a battle', level);
  const { players, ...arena } =
    given.map === undefined ? readGeneratedMap(given, mode) : readDrawnMap(given, mode);
  const rules = readRules(given.rules, mode, pace);
  return deepFreeze({
    mode,
    pace,
    players,
    level,
    ...arena,
    rules,
    ...(given.carry !== undefined && { carry: readCarry(given.carry, players, mode, rules) }),
    seed: readSeed(given.seed),
  });
}

export function publicConfig(config: BombermanConfig): BombermanPublicConfig {
  const { seed: _secret, ...known } = config;
  return Object.freeze(known);
}

type Arena = Pick<BombermanConfig, 'players' | 'width' | 'height' | 'map'>;

function fewestPlayers(mode: Mode): number {
  return mode === 'battle' ? 2 : 1;
}

function readGeneratedMap(given: Unchecked, mode: Mode): Arena {
  const usual = mode === 'battle' ? Max.Seats : 1;
  const players = readInteger('players', given.players, fewestPlayers(mode), Max.Seats, usual);
  const width = readSide('width', given.width);
  const height = readSide('height', given.height);
  if (mode === 'classic' && !hasRoomForEnemy({ width, height }, players)) {
    const problem = `width ${width} and height ${height} leave no room for an enemy`;
    throw new GameError('bad-options', `${problem} with ${players} players; use a larger map`);
  }
  return { players, width, height };
}

function readSide(field: string, value: unknown): number {
  const side = readInteger(field, value, 9, LONGEST_SIDE, 13);
  if (side % 2 === 0) throw badOption(field, `odd, from 9 to ${LONGEST_SIDE}`, side);
  return side;
}

function readDrawnMap(given: Unchecked, mode: Mode): Arena {
  const symbols = `#+.${START_SYMBOLS}${ENEMY_SYMBOLS}${POWER_UP_SYMBOLS}`;
  const map = readRows('map', given.map, symbols, 3, LONGEST_SIDE);
  const arena = { players: countStarts(map), width: map[0].length, height: map.length };
  if (arena.players < fewestPlayers(mode)) {
    const needed = mode === 'battle' ? 'the starts 1 and 2 for a battle' : 'the start 1';
    throw new GameError('bad-options', `map needs ${needed}`);
  }
  if (mode === 'classic' && ![...ENEMY_SYMBOLS].some((symbol) => map.join().includes(symbol))) {
    throw new GameError('bad-options', 'map needs an enemy (d, s, t or e) for a classic game');
  }
  for (const [field, value] of Object.entries(arena)) {
    if (given[field] !== undefined && given[field] !== value) {
      throw badOption(field, `${value}, as in the map`, given[field]);
    }
  }
  return { ...arena, map };
}

/** Starts are numbered from 1 with no gap, and each is drawn once. */
function countStarts(map: readonly string[]): number {
  const text = map.join('');
  const width = map[0].length;
  const misplaced = (index: number, problem: string): GameError => {
    const place = `map row ${Math.floor(index / width)}, column ${index % width}`;
    return new GameError('bad-options', `${place} has start ${text[index]}, but ${problem}`);
  };
  let starts = 0;
  for (const symbol of START_SYMBOLS) {
    const first = text.indexOf(symbol);
    if (first < 0) continue;
    const second = text.indexOf(symbol, first + 1);
    if (second >= 0) throw misplaced(second, 'the map has one already');
    if (symbol !== START_SYMBOLS[starts++]) throw misplaced(first, `there is no start ${starts}`);
  }
  return starts;
}

function readRules(value: unknown, mode: Mode, pace: Pace): Rules {
  const given = readRecord('rules', value, RULE_KEYS);
  const entries = RULE_KEYS.map((key) => {
    const [min, max, realtime, turns] = RULES[key];
    const usual = key === 'lives' && mode === 'battle' ? 1 : pace === 'turns' ? turns : realtime;
    return [key, readInteger(`rules.${key}`, given[key], min, max, usual)];
  });
  return Object.fromEntries(entries);
}

function readCarry(value: unknown, players: number, mode: Mode, rules: Rules): Carry[] {
  if (!Array.isArray(value) || value.length > players) {
    throw badOption('carry', `a list with at most one entry for each seat (${players})`, value);
  }
  const carry = Array.from({ length: players }, (_, seat): Carry => {
    const field = `carry[${seat}]`;
    const given = readRecord(field, value[seat], CARRY_KEYS);
    const read = (key: keyof Carry & keyof Rules, min: number): number =>
      readInteger(`${field}.${key}`, given[key], min, RULES[key][1], rules[key]);
    return {
      lives: read('lives', 0),
      score: readInteger(`${field}.score`, given.score, 0, BILLION, 0),
      bombs: read('bombs', 1),
      range: read('range', 1),
      moveTicks: read('moveTicks', 1),
      kick: readBoolean(`${field}.kick`, given.kick, false),
    };
  });
  const seatsIn = carry.filter(({ lives }) => lives > 0).length;
  if (seatsIn < fewestPlayers(mode)) {
    throw badOption('the seats with lives in carry', `at least ${fewestPlayers(mode)}`, seatsIn);
  }
  return carry;
}
