// The route search under the party rules. A move's time and end depend on the floor, a player may
// be slow, shielded or a ghost, and on some tiles it cannot stand still.

import { strideFrom } from '../../rules/floor.ts';
import { TerrainCode } from '../../setup/tables.ts';
import { Heading } from '../../state/headings.ts';
import type { PlayerView } from '../../types.ts';
import { NEVER, NO_NODE, SIDES } from '../constants.ts';
import type { EnemyReach } from '../enemy-reach.ts';
import { isRefuge, nodeBeforeFlames, refugeOn, tileOfNode } from '../nav-grid.ts';
import { RouteSearch } from '../route-search.ts';
import { Hazard, type PartyGrid } from './grid.ts';
import { ticksPerTile } from './queries.ts';

export class PartyRouteSearch extends RouteSearch {
  readonly #grid: PartyGrid;
  readonly #departures: Int32Array;
  /** Set by `begin`. */
  #player!: PlayerView;
  #avoidsHazards = false;

  constructor(grid: PartyGrid, enemies: EnemyReach) {
    super(grid, enemies);
    this.#grid = grid;
    this.#departures = new Int32Array(2 * grid.tiles);
  }

  /** The grid's hazards are those of the bot's own player, so by default only it avoids them. */
  override begin(
    player: PlayerView,
    margin: number,
    delay?: number,
    avoidsHazards = player === this.#grid.me,
  ): void {
    this.#player = player;
    this.#avoidsHazards = avoidsHazards;
    super.begin(player, margin, delay);
  }

  override departureFor(node: number): number {
    return this.#departures[node];
  }

  override canRestAt(node: number): boolean {
    return isRefuge(node) && this.#canWaitAt(node) && !this.#isAvoided(tileOfNode(node));
  }

  protected override expand(node: number): void {
    const grid = this.#grid;
    const player = this.#player;
    const tile = tileOfNode(node);
    const now = this.arrivals[node];
    const deadline = this.deadline(node) - this.margin;
    const canWait = this.#canWaitAt(node);
    // With no margin left to keep, it is better to run late than to stay.
    const leavesAnyway = this.margin === 0 && this.previous[node] === NO_NODE;
    const belt = grid.belts[tile];
    const pace = ticksPerTile(player);

    for (let side = 0; side < SIDES; side++) {
      const next = grid.neighbours[tile * SIDES + side];
      const opensIn =
        player.ghost && grid.terrain[next] === TerrainCode.Block ? 0 : grid.opensIn[next];
      if (opensIn === NEVER || next === tile) continue;
      const end = grid.endOfMoveTo(next);
      const stride =
        belt === Heading.None
          ? pace
          : strideFrom(player.moveTicks, player.disease === 'slow', belt, grid.headings[side]);
      if (this.arrivals[refugeOn(end)] <= now + stride) continue;
      if (this.#isAvoided(next) || this.#isAvoided(end)) continue;

      const ticksToEnter = (stride + 1) >> 1;
      const enemy = Math.min(this.enemies.ticks[next], this.enemies.ticks[end]);
      const lastExit = leavesAnyway
        ? Math.max(now, deadline - ticksToEnter)
        : deadline - ticksToEnter;
      const lastDeparture = Math.min(lastExit, enemy - ticksToEnter - 1, canWait ? NEVER : now);
      if (now > lastDeparture) continue;

      const burnsIn = Math.min(this.burnsIn(next), this.burnsIn(end));
      if (opensIn <= now && now + (end === next ? ticksToEnter : stride) < burnsIn) {
        const willBurn = this.burnsIn(end) !== NEVER;
        this.#move(node, willBurn ? nodeBeforeFlames(end) : refugeOn(end), now, stride);
      }
      const clearsIn = Math.max(this.#clearsIn(next), this.#clearsIn(end));
      const departure = Math.max(now, opensIn, clearsIn - ticksToEnter);
      if (clearsIn !== NEVER && departure <= lastDeparture) {
        this.#move(node, refugeOn(end), departure, stride);
      }
    }
  }

  /** Flames that are out while the player is still invulnerable do not count. */
  protected override burnsIn(tile: number): number {
    const clearsIn = this.#clearsIn(tile);
    if (clearsIn === 0) return NEVER;
    const burnsIn = this.#grid.danger.burnsIn[tile];
    // A tile that never clears may be under a falling wall, against which nothing helps.
    return clearsIn === NEVER ? burnsIn : Math.max(burnsIn, this.#player.invulnerableTicks);
  }

  #clearsIn(tile: number): number {
    const clearsIn = this.#grid.danger.clearsIn[tile];
    return clearsIn <= this.#player.invulnerableTicks ? 0 : clearsIn;
  }

  #move(from: number, to: number, departure: number, stride: number): void {
    if (departure + stride < this.arrivals[to]) this.#departures[to] = departure;
    this.reach(to, departure + stride, from);
  }

  #canWaitAt(node: number): boolean {
    const tile = tileOfNode(node);
    if (this.#grid.canStandOn(tile, this.#player)) return true;
    // A player who has come to a stop on ice stays there.
    const { skidding, strideTicks } = this.#player;
    const isStill = this.previous[node] === NO_NODE && !skidding && strideTicks === 0;
    return isStill && this.#grid.belts[tile] === Heading.None;
  }

  #isAvoided(tile: number): boolean {
    return this.#avoidsHazards && this.#grid.hazards[tile] !== Hazard.None;
  }
}
