// Reads the lobby's choices back out of a room's settings, which are the engine's options.

import { LIMITS } from '@games/bomberman-core';
import { TICKS_PER_SECOND } from '@games/bomberman-core/match';
import type { BombermanSettings } from '@games/netcode/bomberman';
import type { Setup } from '../../shell/online/game.ts';
import { configOf, countSeats } from '../editor/options.ts';
import { type CustomRules, RULE_SETS, rulesOf } from '../play/battle-options.ts';

const MOST_SEATS = { battle: LIMITS.players.max, classic: 4, adventure: 2 };

export const ALTERNATE_TEAMS = Array.from({ length: LIMITS.players.max }, (_, seat) => seat % 2);

export function isBattle({ mode = 'battle' }: BombermanSettings): boolean {
  return mode === 'battle';
}

export function mostSeats({ mode = 'battle', map }: BombermanSettings): number {
  return map ? countSeats(map) : MOST_SEATS[mode];
}

export function teamOf({ teams }: BombermanSettings, seat: number): number {
  return teams?.[seat] ?? seat % 2;
}

export function countSides(settings: BombermanSettings, seats: readonly number[]): number {
  return new Set(seats.map((seat) => teamOf(settings, seat))).size;
}

export function openSeatsOf({ seats }: Setup<BombermanSettings>): number[] {
  return seats.flatMap((kind, seat) => (kind === 'empty' ? [] : seat));
}

/** The engine refuses a battle of one team, so the last seat changes sides if need be. */
export function withTwoTeams(setup: Setup<BombermanSettings>): Setup<BombermanSettings> {
  const { settings } = setup;
  const open = openSeatsOf(setup);
  if (!settings.teams || countSides(settings, open) > 1) return setup;
  const teams = ALTERNATE_TEAMS.map((_, seat) => teamOf(settings, seat));
  const last = open.at(-1) ?? 0;
  return { ...setup, settings: { ...settings, teams: teams.with(last, teams[last] ? 0 : 1) } };
}

export function ruleSetOf({ rules, items }: BombermanSettings): (typeof RULE_SETS)[number] {
  const describe = (options: Pick<BombermanSettings, 'rules' | 'items'>): string =>
    JSON.stringify(configOf({ mode: 'battle', ...options }));
  const wanted = describe({ rules, items });
  return RULE_SETS.find((ruleSet) => describe(rulesOf({ ruleSet })) === wanted) ?? 'custom';
}

export function customRulesOf(settings: BombermanSettings): CustomRules {
  const mode = isBattle(settings) ? 'battle' : 'classic';
  const { rules, items } = configOf({ mode, rules: settings.rules, items: settings.items });
  const { lives, bombs, range, blockPercent, dropPercent } = rules;
  return {
    friendlyFire: rules.friendlyFire ?? true,
    solidPlayers: rules.solidPlayers ?? false,
    sight: rules.sight ?? 0,
    lives,
    bombs,
    range,
    blockPercent,
    dropPercent,
    seconds: Math.round(rules.suddenDeathTick / TICKS_PER_SECOND),
    items: items ?? {},
  };
}
