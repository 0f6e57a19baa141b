// Turns what is chosen in the lobby into the options of a battle.

import {
  type ArenaName,
  type BombermanOptions,
  LIMITS,
  POWER_UPS,
  type PowerUpKind,
} from '@games/bomberman-core';
import { type BattleOptions, type Seat, TICKS_PER_SECOND } from '@games/bomberman-core/match';
import { sidesOf } from './match.ts';

export const RULE_SETS = ['classic', 'party', 'fog', 'custom'] as const;
export const TEAM_COUNT = 4;

/** What the sliders of the custom rules offer. A `sight` of 0 is no fog. */
export const CUSTOM_RANGES = {
  sight: { min: 0, max: 16 },
  lives: { min: 1, max: 9 },
  bombs: { min: 1, max: LIMITS.bombs.max },
  range: { min: 1, max: LIMITS.range.max },
  blockPercent: { min: 0, max: 100, step: 5 },
  dropPercent: { min: 0, max: 100, step: 5 },
  /** Until the walls close in. */
  seconds: { min: 30, max: 300, step: 15 },
};

export interface CustomRules extends Record<keyof typeof CUSTOM_RANGES, number> {
  friendlyFire: boolean;
  solidPlayers: boolean;
  /** Drop weights. */
  items: Partial<Record<PowerUpKind, number>>;
}

/** Release 1.0 stored only four seats and `firstTo`. */
export interface LobbyChoices {
  seats: Seat[];
  firstTo: number;
  inTeams?: boolean;
  /** By seat. They are remembered while `inTeams` is off. */
  teams?: number[];
  arena?: ArenaName;
  ruleSet?: (typeof RULE_SETS)[number];
  custom?: CustomRules;
}

const PARTY_DROP_PERCENT = 40;
const FOG_SIGHT = 3;
const CLASSIC_SEATS = 4;

/** The custom rules start out as the Party set. */
export const DEFAULT_CUSTOM_RULES: CustomRules = {
  friendlyFire: false,
  solidPlayers: false,
  sight: 0,
  lives: 1,
  bombs: 1,
  range: 2,
  blockPercent: 45,
  dropPercent: PARTY_DROP_PERCENT,
  seconds: 90,
  items: Object.fromEntries(
    Object.entries(POWER_UPS).map(([kind, { partyWeight }]) => [kind, partyWeight]),
  ),
};

/** Who sits in each of the lobby's seats, and in which team. */
export function seatingOf({ seats, teams }: LobbyChoices): { seats: Seat[]; teams: number[] } {
  const all = Array.from({ length: LIMITS.players.max }, (_, seat) => seats[seat] ?? 'empty');
  return { seats: all, teams: all.map((_, seat) => teams?.[seat] ?? seat % 2) };
}

/** `ownMap` has the editor's map and rules, and as many `players` as the map has starts. */
export function battleOptions(
  choices: LobbyChoices,
  ownMap?: Pick<BombermanOptions, 'map' | 'rules' | 'items' | 'teams' | 'players'>,
): BattleOptions {
  const { seats, teams } = seatingOf(choices);
  // Empty seats at the end are left out, since more than four seats mean a larger map.
  const count =
    ownMap?.players ?? Math.max(CLASSIC_SEATS, seats.findLastIndex((who) => who !== 'empty') + 1);
  return {
    seats: seats.slice(0, count),
    firstTo: choices.firstTo,
    teams: ownMap?.teams ?? (choices.inTeams ? teams.slice(0, count) : undefined),
    ...(ownMap
      ? { map: ownMap.map, rules: ownMap.rules, items: ownMap.items }
      : { arena: choices.arena, ...rulesOf(choices) }),
  };
}

export function rulesOf(
  choices: Pick<LobbyChoices, 'ruleSet' | 'custom'>,
): Pick<BombermanOptions, 'rules' | 'items'> {
  const { ruleSet = 'classic', custom = DEFAULT_CUSTOM_RULES } = choices;
  if (ruleSet === 'classic') return {};
  if (ruleSet === 'fog') return { rules: { sight: FOG_SIGHT } };
  const { items, sight, seconds, ...rules } = ruleSet === 'party' ? DEFAULT_CUSTOM_RULES : custom;
  const hasItems = Object.values(items).some((weight) => weight > 0);
  return {
    items: hasItems ? items : undefined,
    rules: {
      ...rules,
      sight: sight || undefined,
      dropPercent: hasItems ? rules.dropPercent : 0,
      suddenDeathTick: seconds * TICKS_PER_SECOND,
    },
  };
}

/** Why the battle cannot start, if it cannot. */
export function seatingProblem({ seats, teams }: BattleOptions): 'tooFew' | 'oneTeam' | undefined {
  if (sidesOf(seats).length < 2) return 'tooFew';
  return sidesOf(seats, teams).length < 2 ? 'oneTeam' : undefined;
}
