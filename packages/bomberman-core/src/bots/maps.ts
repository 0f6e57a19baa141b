// What a bot works out from one view, kept together: the grid with its danger map, where enemies
// could be, and where a player can go.

import type { BotContext } from '@games/kernel';
import { isPartyGame } from '../setup/setup.ts';
import type { BombermanTypes } from '../types.ts';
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

/** Enemies are followed for `horizon` ticks. */
export function createMaps(context: BotContext<BombermanTypes>, horizon: number): Maps {
  const partyGrid = isPartyGame(context.config) ? new PartyGrid(context) : undefined;
  const grid = partyGrid ?? new NavGrid(context);
  const enemies = new EnemyReach(grid, context.config.rules, horizon);
  const routes = partyGrid
    ? new PartyRouteSearch(partyGrid, enemies)
    : new RouteSearch(grid, enemies);
  return { grid, enemies, routes };
}
