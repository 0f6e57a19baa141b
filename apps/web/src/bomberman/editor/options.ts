// The engine's options that a map carries: its mode, rules, items, teams and boss.

import {
  type BombermanConfig,
  type BombermanOptions,
  definition,
  type ErrorDetails,
  GameError,
  MAP_SYMBOLS,
  type Rules,
} from '@games/bomberman-core';
import type { Draft } from './draft.ts';

/** Why the engine refuses these options, if it does. */
export function findRefusal(options: object): ErrorDetails | undefined {
  try {
    definition.parseOptions({ ...options, seed: 'any' });
    return undefined;
  } catch (error) {
    if (error instanceof GameError && error.details) return error.details;
    throw error;
  }
}

/** Every rule and item weight of a game on the map, whether or not the map can be played yet. */
export function configOf({ mode, rules, items }: BombermanOptions): BombermanConfig {
  return definition.parseOptions({ mode, rules, items, seed: 'any' });
}

/** The number of the highest start. */
export function countSeats(map: readonly string[]): number {
  const tiles = map.join('');
  return [...MAP_SYMBOLS.starts].findLastIndex((start) => tiles.includes(start)) + 1;
}

/** A team for each start. Those that were never given one take turns between the first two. */
export function teamsOf({ map, teams }: Draft): number[] {
  return Array.from({ length: countSeats(map) }, (_, seat) => teams?.[seat] ?? seat % 2);
}

/**
 * What is played and shared: the draft without the rules that have their default, and without the
 * other mode's teams or boss. Equal maps give equal JSON.
 */
export function optionsOf(draft: Draft): Draft {
  const { map, mode, boss } = draft;
  const { rules, items } = configOf(draft);
  const usual = configOf({ mode }).rules;
  const changed = Object.entries(rules).filter(
    ([key, value]) => usual[key as keyof Rules] !== value,
  );
  const teams = mode === 'battle' && draft.teams ? teamsOf(draft) : [];
  return {
    mode,
    ...(changed.length > 0 && { rules: Object.fromEntries(changed) }),
    ...(items && { items }),
    ...(teams.length > 0 && { teams }),
    ...(mode === 'classic' && boss && { boss }),
    map,
  };
}

/** Whether it sets anything but its tiles and its mode. */
export function hasRules(draft: Draft): boolean {
  const { rules, items, teams, boss } = optionsOf(draft);
  return Boolean(rules || items || teams || boss);
}

export function isSameDraft(one: Draft, other: Draft): boolean {
  if (one.map.join() !== other.map.join()) return false;
  return JSON.stringify(optionsOf(one)) === JSON.stringify(optionsOf(other));
}
