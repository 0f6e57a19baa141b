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
  /** For the bot to mark tiles in during a decision. */
  readonly marks: TileSet;
}

export interface PartyMaps extends Maps {
  readonly grid: PartyGrid;
  readonly routes: PartyRouteSearch;
}

/** A set of tiles that is emptied in constant time. */
export class TileSet {
  /** By tile, the generation in which it was last added. */
  readonly #addedIn: number[];
  #generation = 1;

  constructor({ tiles }: NavGrid) {
    this.#addedIn = new Array(tiles).fill(0);
  }

  clear(): void {
    this.#generation++;
  }

  add(tile: number): void {
    this.#addedIn[tile] = this.#generation;
  }

  has(tile: number): boolean {
    return this.#addedIn[tile] === this.#generation;
  }
}

/** Enemies are followed for `horizon` ticks. */
export function createMaps(context: BotContext<BombermanTypes>, horizon: number): Maps {
  if (isPartyGame(context.config)) return createPartyMaps(context, horizon);
  const grid = new NavGrid(context);
  const enemies = new EnemyReach(grid, context.config.rules, horizon);
  return { grid, enemies, routes: new RouteSearch(grid, enemies), marks: new TileSet(grid) };
}

export function createPartyMaps(context: BotContext<BombermanTypes>, horizon: number): PartyMaps {
  const grid = new PartyGrid(context);
  const enemies = new EnemyReach(grid, context.config.rules, horizon);
  return { grid, enemies, routes: new PartyRouteSearch(grid, enemies), marks: new TileSet(grid) };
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
