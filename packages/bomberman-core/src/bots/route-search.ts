// A breadth-first search over place and time for where a player can get to alive, and how soon.

import type { PlayerView } from '../types.ts';
import { NEVER, NO_NODE, SIDES } from './constants.ts';
import type { EnemyReach } from './enemy-reach.ts';
import { isRefuge, type NavGrid, nodeBeforeFlames, refugeOn, tileOfNode } from './nav-grid.ts';

/** Ticks until a player can be at its tile's centre: by going on, or else by turning back. */
export function ticksToCentre({ strideTicks, strideTicksLeft }: PlayerView): number {
  return Math.min(strideTicksLeft, strideTicks - strideTicksLeft);
}

/** The safety margin, in ticks, for passing through a tile that will burn: half a move. */
export function marginFor({ moveTicks }: PlayerView): number {
  return (moveTicks + 1) >> 1;
}

/** Returns its nodes one by one, so that a caller can end the search early. */
export class RouteSearch {
  /** By node, the ticks until the player can be at its centre. */
  readonly arrivals: Int32Array;
  /** By node, the one before it on the way there; `NO_NODE` for the start. */
  readonly previous: Int16Array;
  readonly #grid: NavGrid;
  protected readonly enemies: EnemyReach;
  readonly #queue: Int16Array;
  #head = 0;
  #tail = 0;
  #moveTicks = 1;
  protected margin = 0;

  constructor(grid: NavGrid, enemies: EnemyReach) {
    this.#grid = grid;
    this.enemies = enemies;
    this.arrivals = new Int32Array(2 * grid.tiles).fill(NEVER);
    this.previous = new Int16Array(2 * grid.tiles);
    // A node is queued again when a quicker way turns up, which is rare.
    this.#queue = new Int16Array(4 * grid.tiles);
  }

  /** Starts from the player's tile in `delay` ticks, keeping `margin` ticks ahead of all harm. */
  begin(player: PlayerView, margin: number, delay = ticksToCentre(player)): void {
    const tile = this.#grid.tileOf(player);
    const { arrivals } = this;
    const queue = this.#queue;
    for (let index = this.#tail - 1; index >= 0; index--) arrivals[queue[index]] = NEVER;
    this.#head = 0;
    this.#tail = 0;
    this.#moveTicks = player.moveTicks;
    this.margin = margin;
    const willBurn = this.burnsIn(tile) !== NEVER;
    this.reach(willBurn ? nodeBeforeFlames(tile) : refugeOn(tile), delay, NO_NODE);
  }

  /** The next node, nearest first unless it needs a wait. `NO_NODE` when there are no more. */
  next(): number {
    if (this.#head === this.#tail) return NO_NODE;
    const node = this.#queue[this.#head++];
    this.expand(node);
    return node;
  }

  /** Queues the nodes that are one move from `node`. */
  protected expand(node: number): void {
    const { arrivals, enemies } = this;
    const { neighbours, opensIn } = this.#grid;
    const { burnsIn, clearsIn } = this.#grid.danger;
    const tile = tileOfNode(node);
    const now = arrivals[node];
    const moveTicks = this.#moveTicks;
    // A mover counts as being on the next tile from half way there.
    const ticksToEnter = (moveTicks + 1) >> 1;
    const lastDeparture = this.deadline(node) - ticksToEnter - this.margin;
    if (now > lastDeparture) return;

    for (let sides = this.#usefulSides(tile, now + moveTicks); sides !== 0; sides &= sides - 1) {
      const next = neighbours[tile * SIDES + lowestBit(sides)];
      if (next === tile) continue;
      const opens = opensIn[next];
      const clears = clearsIn[next];
      const canCross = opens === 0 && clears > 0;
      if (canCross && now + ticksToEnter < Math.min(burnsIn[next], enemies.ticks[next])) {
        this.reach(nodeBeforeFlames(next), now + moveTicks, node);
      }
      const departure = Math.max(now, opens, clears - ticksToEnter);
      // Under a falling wall, `clearsIn` is `NEVER`, and no enemy comes later than that.
      const isInTime = departure + ticksToEnter < enemies.ticksAfterFlames[next];
      if (isInTime && departure <= lastDeparture) {
        this.reach(refugeOn(next), departure + moveTicks, node);
      }
    }
  }

  /**
   * A bit mask of a tile's sides that will open, and lead to no refuge that is reached by `arrival`
   * already. It tests sign bits, since branches on a map's walls are hard to predict.
   */
  #usefulSides(tile: number, arrival: number): number {
    const { arrivals } = this;
    const { neighbours, opensIn } = this.#grid;
    let sides = 0;
    for (let side = 0; side < SIDES; side++) {
      const next = neighbours[tile * SIDES + side];
      const willOpen = (opensIn[next] - NEVER) >>> 31;
      const isSooner = (arrival - arrivals[refugeOn(next)]) >>> 31;
      sides |= (willOpen & isSooner) << side;
    }
    return sides;
  }

  protected burnsIn(tile: number): number {
    return this.#grid.danger.burnsIn[tile];
  }

  /** Ticks until the player sets off on the move that ends at a node. */
  departureFor(node: number): number {
    return this.arrivals[node] - this.#moveTicks;
  }

  /** Whether the player could stay at a node for as long as no enemy comes. */
  canRestAt(node: number): boolean {
    return isRefuge(node);
  }

  /** Ticks until a player who stays at a node could be hurt. */
  deadline(node: number): number {
    const tile = tileOfNode(node);
    const { ticks, ticksAfterFlames } = this.enemies;
    return isRefuge(node) ? ticksAfterFlames[tile] : Math.min(ticks[tile], this.burnsIn(tile));
  }

  /** The nearest refuge that is safe for `safeTicks` ticks, or else the safest node. */
  findRefuge(safeTicks: number): number {
    let safest = this.next();
    for (let node = safest; node !== NO_NODE; node = this.next()) {
      if (this.canRestAt(node) && this.deadline(node) >= safeTicks) return node;
      if (this.deadline(node) > this.deadline(safest)) safest = node;
    }
    return safest;
  }

  /** Whether a player can get to a refuge with a margin to spare. It starts a new search. */
  canFlee(player: PlayerView): boolean {
    this.begin(player, marginFor(player));
    return this.canRestAt(this.findRefuge(0));
  }

  protected reach(node: number, arrival: number, from: number): void {
    if (arrival >= this.arrivals[node] || this.#tail === this.#queue.length) return;
    this.arrivals[node] = arrival;
    this.previous[node] = from;
    this.#queue[this.#tail++] = node;
  }
}

/** The index of a mask's lowest bit that is set. */
function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
