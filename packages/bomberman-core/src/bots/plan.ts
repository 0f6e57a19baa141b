// Caches a route, so that a bot searches again only when something has changed. Searching is where
// most of its time would go.

import { isPartyGame } from '../setup/setup.ts';
import { Heading } from '../state/headings.ts';
import type { BombermanPublicConfig, BombermanView, BombView, PlayerView } from '../types.ts';
import { distance } from '../view/queries.ts';
import { NO_NODE } from './constants.ts';
import { type NavGrid, tileOfNode } from './nav-grid.ts';
import type { RouteSearch } from './route-search.ts';

/** A plan is trusted for the time of this many tiles, which is well within a fuse. */
const EXPIRY_TILES = 5;
/** Under rules that can upset a plan from afar, it is only for waiting and for its first move. */
const SHORT_EXPIRY_TILES = 0.5;
/** In a party game, a new bomb farther off than this can wait until the plan runs out. */
const NEW_BOMB_TILES = 5;
const NO_TILE = -1;

export class Plan {
  readonly #grid: NavGrid;
  readonly #isParty: boolean;
  readonly #fuseTicks: number;
  readonly #expiryTiles: number;
  /** The tiles still to visit and the tick at which to set off for each, last first. */
  readonly #tiles: number[] = [];
  readonly #departures: number[] = [];
  #left = 0;
  #expectedTile = NO_TILE;
  #hasSteps = false;
  #madeAt = 0;
  #bombsLeft = 0;

  constructor(config: BombermanPublicConfig, grid: NavGrid) {
    this.#grid = grid;
    this.#fuseTicks = config.rules.fuseTicks;
    // More seats, or teams, do not change how long a plan holds.
    this.#isParty = isPartyGame(config);
    const isEventful = this.#isParty && isPartyGame({ ...config, players: 2, teams: undefined });
    this.#expiryTiles = isEventful ? SHORT_EXPIRY_TILES : EXPIRY_TILES;
  }

  /** Copies the route to a node from the latest search. */
  set(routes: RouteSearch, goal: number, view: BombermanView, me: PlayerView): void {
    this.stay(view, me);
    for (let node = goal; routes.previous[node] !== NO_NODE; node = routes.previous[node]) {
      this.#tiles[this.#left] = tileOfNode(node);
      this.#departures[this.#left++] = view.tick + routes.departureFor(node);
    }
    this.#hasSteps = this.#left > 0;
  }

  /** A plan to stand still. */
  stay({ tick }: BombermanView, me: PlayerView): void {
    this.#left = 0;
    this.#expectedTile = this.#grid.tileOf(me);
    this.#hasSteps = false;
    this.#madeAt = tick;
    this.#bombsLeft = me.bombsLeft;
  }

  /** Whether it has no move left to make. */
  get isOver(): boolean {
    return this.#left === 0;
  }

  forget(): void {
    this.#expectedTile = NO_TILE;
  }

  nextMove(tick: number): Heading {
    if (this.#left === 0 || tick < this.#departures[this.#left - 1]) return Heading.None;
    const from = this.#expectedTile;
    this.#expectedTile = this.#tiles[--this.#left];
    return this.#grid.headingTo(from, this.#expectedTile);
  }

  /** Whether the player is where the plan has it, and on time. */
  isOnTrack({ tick }: BombermanView, me: PlayerView): boolean {
    const isLate = this.#left > 0 && tick > this.#departures[this.#left - 1];
    return tick > this.#madeAt && !isLate && this.#grid.tileOf(me) === this.#expectedTile;
  }

  /** Whether all has gone as planned, and nothing has happened that calls for a new search. */
  isStillValid(view: BombermanView, me: PlayerView): boolean {
    const age = view.tick - this.#madeAt;
    const isRearmed = me.bombsLeft > this.#bombsLeft;
    const canBombNow = this.isOver
      ? isRearmed || (this.#hasSteps && me.bombsLeft > 0)
      : isRearmed && this.#isParty;
    this.#bombsLeft = me.bombsLeft;
    return (
      age < Math.min(this.#expiryTiles * me.moveTicks, this.#fuseTicks >> 1) &&
      !canBombNow &&
      view.enemies.length === 0 &&
      this.isOnTrack(view, me) &&
      !this.#hasNewBombNear(view, me, age)
    );
  }

  /** Whether a bomb could reach the route. In a party game, any bomb nearby may come to. */
  #isNear(bomb: BombView, me: PlayerView): boolean {
    if (this.#isParty) return distance(bomb, me) <= NEW_BOMB_TILES;
    const grid = this.#grid;
    for (let index = this.#left; index >= 0; index--) {
      const tile = index === this.#left ? this.#expectedTile : this.#tiles[index];
      const across = Math.abs(grid.xOf(tile) - bomb.x);
      const down = Math.abs(grid.yOf(tile) - bomb.y);
      if ((across === 0 || down === 0) && across + down <= bomb.range) return true;
    }
    return false;
  }

  #hasNewBombNear({ bombs, players }: BombermanView, me: PlayerView, age: number): boolean {
    for (let index = 0; index < bombs.length; index++) {
      const { owner, fuseTicks, sliding } = bombs[index];
      const isNew = fuseTicks + age > this.#fuseTicks && players[owner] !== me;
      if (sliding !== null || (isNew && this.#isNear(bombs[index], me))) return true;
    }
    return false;
  }
}
