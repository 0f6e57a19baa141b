// What a bot works out from one view, kept together: the grid with its danger map, where enemies
// could be, and where a player can go.

import type { BotContext } from '@games/kernel';
import { isPartyGame } from '../setup/setup.ts';
import type { BombermanPublicConfig, BombermanTypes } from '../types.ts';
import { EnemyReach } from './enemy-reach.ts';
import { NavGrid } from './nav-grid.ts';
import { PartyGrid } from './party/grid.ts';
import { PartyRouteSearch } from './party/route-search.ts';
import { RouteSearch } from './route-search.ts';

export interface Maps {
  readonly grid: NavGrid;
  readonly enemies: EnemyReach;
  readonly routes: RouteSearch;
}

export interface PartyMaps extends Maps {
  readonly grid: PartyGrid;
  readonly routes: PartyRouteSearch;
}

/** Enemies are followed for `horizon` ticks. */
export function createMaps(context: BotContext<BombermanTypes>, horizon: number): Maps {
  if (isPartyGame(context.config)) return createPartyMaps(context, horizon);
  const grid = new NavGrid(context);
  const enemies = new EnemyReach(grid, context.config.rules, horizon);
  return { grid, enemies, routes: new RouteSearch(grid, enemies) };
}

export function createPartyMaps(context: BotContext<BombermanTypes>, horizon: number): PartyMaps {
  const grid = new PartyGrid(context);
  const enemies = new EnemyReach(grid, context.config.rules, horizon);
  return { grid, enemies, routes: new PartyRouteSearch(grid, enemies) };
}

const sharedMaps = new WeakMap<BombermanPublicConfig, Maps>();

/**
 * Maps that all the bots with one config object share, which saves making them and keeps them in the
 * processor's cache. A bot must update them for each decision, with the order of the sides that they
 * have now. Not for a party game, whose maps depend on the seat.
 */
export function borrowMaps(context: BotContext<BombermanTypes>): Maps {
  const { config, rng } = context;
  let maps = sharedMaps.get(config);
  if (maps) maps.grid.useSides(maps.grid.shuffleSides(rng));
  else {
    maps = createMaps(context, blastTicksOf(config));
    sharedMaps.set(config, maps);
  }
  return maps;
}

/** The ticks from when a bomb is dropped until its flames are out. */
export function blastTicksOf({ rules }: BombermanPublicConfig): number {
  return rules.fuseTicks + rules.flameTicks;
}
