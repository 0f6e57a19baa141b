// Where a player can get to alive, waiting for flames where it must. Each tile counts as two stops:
// one before it burns, which has to be left in time, and a haven, once its last flame is out.

import type { PlayerView } from '../types.ts';
import { NEVER } from './danger-map.ts';
import { type Ground, SIDES } from './ground.ts';

export const NO_STOP = -1;

export const tileOfStop = (stop: number): number => stop >> 1;
export const isHaven = (stop: number): boolean => (stop & 1) === 1;
const stopBeforeFlames = (tile: number): number => tile << 1;
const havenOn = (tile: number): number => (tile << 1) | 1;

/** Ticks until a player can be at its tile's centre: by going on, or else by turning back. */
export function lagOf({ strideTicks, strideTicksLeft }: PlayerView): number {
  return Math.min(strideTicksLeft, strideTicks - strideTicksLeft);
}

/** A breadth-first search that hands out its stops one by one, so that a caller can end it early. */
export class Routes {
  /** By stop, the ticks until the player can be at its centre. */
  readonly arrivals: Int32Array;
  /** By stop, the one before it on the way there; `NO_STOP` for the start. */
  readonly previous: Int16Array;
  readonly #ground: Ground;
  readonly #enemyTicks: Int32Array;
  readonly #queue: Int16Array;
  #head = 0;
  #tail = 0;
  #moveTicks = 1;
  #margin = 0;

  constructor(ground: Ground, enemyTicks: Int32Array) {
    this.#ground = ground;
    this.#enemyTicks = enemyTicks;
    this.arrivals = new Int32Array(2 * ground.tiles).fill(NEVER);
    this.previous = new Int16Array(2 * ground.tiles);
    // A stop is queued again when a quicker way turns up, which is rare.
    this.#queue = new Int16Array(4 * ground.tiles);
  }

  /** Starts from a tile's centre in `delay` ticks, keeping `margin` ticks ahead of all harm. */
  begin(tile: number, moveTicks: number, margin: number, delay = 0): void {
    while (this.#tail > 0) this.arrivals[this.#queue[--this.#tail]] = NEVER;
    this.#head = 0;
    this.#moveTicks = moveTicks;
    this.#margin = margin;
    const willBurn = this.#ground.danger.burnsIn[tile] !== NEVER;
    this.#reach(willBurn ? stopBeforeFlames(tile) : havenOn(tile), delay, NO_STOP);
  }

  /** The next stop, nearest first but for waits; `NO_STOP` when there are no more. */
  next(): number {
    if (this.#head === this.#tail) return NO_STOP;
    const stop = this.#queue[this.#head++];
    const { arrivals } = this;
    const { beside, opensIn } = this.#ground;
    const { burnsIn, clearsIn } = this.#ground.danger;
    const tile = tileOfStop(stop);
    const now = arrivals[stop];
    const moveTicks = this.#moveTicks;
    const firstHalf = (moveTicks + 1) >> 1;
    const lastDeparture = this.deadline(stop) - firstHalf - this.#margin;
    if (now > lastDeparture) return stop;

    for (let side = 0; side < SIDES; side++) {
      const next = beside[tile * SIDES + side];
      // Most sides are walls, or lead back to a haven that was reached sooner.
      if (opensIn[next] === NEVER || arrivals[havenOn(next)] <= now + moveTicks) continue;
      const lastEntry = Math.min(lastDeparture, this.#enemyTicks[next] - firstHalf - 1);
      if (next === tile || now > lastEntry) continue;
      if (opensIn[next] === 0 && burnsIn[next] !== NEVER && now + firstHalf < burnsIn[next]) {
        this.#reach(stopBeforeFlames(next), now + moveTicks, stop);
      }
      const departure = Math.max(now, opensIn[next], clearsIn[next] - firstHalf);
      if (clearsIn[next] !== NEVER && departure <= lastEntry) {
        this.#reach(havenOn(next), departure + moveTicks, stop);
      }
    }
    return stop;
  }

  /** Ticks until a player who stays at a stop could be hurt. */
  deadline(stop: number): number {
    const tile = tileOfStop(stop);
    const enemy = this.#enemyTicks[tile];
    return isHaven(stop) ? enemy : Math.min(enemy, this.#ground.danger.burnsIn[tile]);
  }

  /** Searches on for the nearest haven that is safe for `enough` ticks, or else the safest stop. */
  findShelter(enough: number): number {
    let safest = this.next();
    for (let stop = safest; stop !== NO_STOP; stop = this.next()) {
      if (isHaven(stop) && this.deadline(stop) >= enough) return stop;
      if (this.deadline(stop) > this.deadline(safest)) safest = stop;
    }
    return safest;
  }

  #reach(stop: number, arrival: number, from: number): void {
    if (arrival >= this.arrivals[stop] || this.#tail === this.#queue.length) return;
    this.arrivals[stop] = arrival;
    this.previous[stop] = from;
    this.#queue[this.#tail++] = stop;
  }
}
