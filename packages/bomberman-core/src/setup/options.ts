// Checks a game's options and fills in their defaults, which gives its config.

import {
  badOption,
  deepFreeze,
  GameError,
  isRecord,
  readBoolean,
  readChoice,
  readInteger,
  readRecord,
  readSeed,
} from '@games/kernel';
import { Max } from '../state/layout.ts';
import type {
  BombermanConfig,
  BombermanPublicConfig,
  Carry,
  ItemWeights,
  Mode,
  Pace,
  Rules,
} from '../types.ts';
import { FASTEST_MOVE_TICKS, TICKS_PER_SECOND, TURN_MS } from './constants.ts';
import { fewestPlayers, readMapOptions } from './map-options.ts';
import {
  BOSS_KINDS,
  LASTING_ITEMS,
  LIMITS,
  type NumericRule,
  POWER_UP_KINDS,
  POWER_UPS,
  RULES,
} from './tables.ts';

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
  'teams',
  'items',
  'arena',
  'boss',
  'seed',
];
const CARRY_KEYS = ['lives', 'score', 'bombs', 'range', 'moveTicks', 'kick', ...LASTING_ITEMS];

const RULE_KEYS = Object.keys(RULES) as NumericRule[];
const ALL_RULE_KEYS = [...RULE_KEYS, 'friendlyFire', 'solidPlayers', 'sight'];

export function parseOptions(options: unknown): BombermanConfig {
  const given = readRecord('options', options, OPTION_KEYS);
  const mode = readChoice('mode', given.mode, ['classic', 'battle'], 'classic');
  const pace = readChoice('pace', given.pace, ['realtime', 'turns'], 'realtime');
  const level = readInteger('level', given.level, 1, LIMITS.level.max, 1);
  if (mode === 'battle' && level !== 1) throw badOption('level', '1 in a battle', level);
  const otherModes = mode === 'battle' ? 'boss' : 'teams';
  if (given[otherModes] !== undefined) {
    throw badOption(otherModes, `left out in ${mode} mode`, given[otherModes]);
  }
  const boss =
    given.boss === undefined ? undefined : readChoice('boss', given.boss, BOSS_KINDS, 'hornet');
  const { players, ...map } = readMapOptions(given, mode);
  const rules = readRules(given.rules, mode, pace);
  const carry =
    given.carry === undefined ? undefined : readCarry(given.carry, players, mode, rules);
  // An option that is off is left out, so that it changes no stored game's config.
  return deepFreeze({
    mode,
    pace,
    players,
    level,
    ...map,
    rules,
    ...(carry && { carry }),
    ...(given.teams !== undefined && { teams: readTeams(given.teams, players, carry) }),
    ...(given.items !== undefined && { items: readItems(given.items, rules) }),
    ...(boss && { boss }),
    seed: readSeed(given.seed),
  });
}

function readRules(value: unknown, mode: Mode, pace: Pace): Rules {
  const given = readRecord('rules', value, ALL_RULE_KEYS);
  const rules = {} as Rules;
  for (const key of RULE_KEYS) {
    const { min, max, [pace]: usual } = RULES[key];
    const fallback = key === 'lives' && mode === 'battle' ? 1 : usual;
    rules[key] = readInteger(`rules.${key}`, given[key], min, max, fallback);
  }
  if (!readBoolean('rules.friendlyFire', given.friendlyFire, true)) rules.friendlyFire = false;
  if (readBoolean('rules.solidPlayers', given.solidPlayers, false)) rules.solidPlayers = true;
  if (given.sight !== undefined)
    rules.sight = readInteger('rules.sight', given.sight, 1, LIMITS.sight.max);
  return rules;
}

export function publicConfig(config: BombermanConfig): BombermanPublicConfig {
  const { seed: _secret, ...known } = config;
  if (!config.rules.sight) return Object.freeze(known);
  const { map: _map, arena: _arena, carry: _carry, ...knownInFog } = known;
  return Object.freeze(knownInFog);
}

/**
 * How long to show a tick. `pace` only picks defaults, so no digest covers it and a replay's may
 * have been edited. It is overruled if more of the rules have the other pace's defaults.
 */
export function tickMsOf({ pace, rules }: BombermanPublicConfig): number {
  // How far `realtime` is ahead. The stated pace only breaks a tie.
  let lead = pace === 'realtime' ? 0.5 : -0.5;
  for (const key of RULE_KEYS) {
    const { realtime, turns } = RULES[key];
    lead += Number(rules[key] === realtime) - Number(rules[key] === turns);
  }
  return lead > 0 ? 1000 / TICKS_PER_SECOND : TURN_MS;
}

function readTeams(value: unknown, players: number, carry?: readonly Carry[]): number[] {
  if (!Array.isArray(value) || value.length !== players) {
    throw badOption('teams', `a list with a team number for each seat (${players})`, value);
  }
  const teams = Array.from(value, (team, seat) =>
    readInteger(`teams[${seat}]`, team, 0, Max.Seats - 1),
  );
  if (new Set(teams.filter((_, seat) => carry?.[seat].lives !== 0)).size > 1) return teams;
  throw new GameError('bad-options', 'teams must put the players in at least two teams, got one', {
    reason: 'one-team',
    field: 'teams',
  });
}

/** The weights above 0. `party` is spelt out, so that a replay does not depend on today's mix. */
function readItems(value: unknown, rules: Rules): ItemWeights {
  if (value !== 'party' && !isRecord(value)) {
    throw badOption('items', '"party" or weights such as { bomb: 3, remote: 1 }', value);
  }
  const given = value === 'party' ? undefined : readRecord('items', value, POWER_UP_KINDS);
  const weights = POWER_UP_KINDS.map((kind) => {
    if (given) return [kind, readInteger(`items.${kind}`, given[kind], 0, LIMITS.weight.max, 0)];
    const isUseless = kind === 'speed' && rules.moveTicks <= FASTEST_MOVE_TICKS;
    return [kind, isUseless ? 0 : POWER_UPS[kind].partyWeight];
  }).filter(([, weight]) => weight !== 0);
  if (weights.length === 0) throw badOption('items', 'weights of which one is above 0', value);
  return Object.fromEntries(weights);
}

function readCarry(value: unknown, players: number, mode: Mode, rules: Rules): Carry[] {
  if (!Array.isArray(value) || value.length > players) {
    throw badOption('carry', `a list with at most one entry for each seat (${players})`, value);
  }
  const carry = Array.from({ length: players }, (_, seat): Carry => {
    const field = `carry[${seat}]`;
    const given = readRecord(field, value[seat], CARRY_KEYS);
    const read = (key: keyof Carry & keyof typeof LIMITS, min: number): number =>
      readInteger(
        `${field}.${key}`,
        given[key],
        min,
        LIMITS[key].max,
        key === 'score' ? 0 : rules[key],
      );
    const stats: Carry = {
      lives: read('lives', 0),
      score: read('score', 0),
      bombs: read('bombs', 1),
      range: read('range', 1),
      moveTicks: read('moveTicks', 1),
      kick: readBoolean(`${field}.kick`, given.kick, false),
    };
    for (const item of LASTING_ITEMS) {
      if (readBoolean(`${field}.${item}`, given[item], false)) stats[item] = true;
    }
    return stats;
  });
  const seatsIn = carry.filter(({ lives }) => lives > 0).length;
  if (seatsIn < fewestPlayers(mode)) {
    throw badOption('the seats with lives in carry', `at least ${fewestPlayers(mode)}`, seatsIn, {
      reason: 'too-few-players',
      min: fewestPlayers(mode),
    });
  }
  return carry;
}
