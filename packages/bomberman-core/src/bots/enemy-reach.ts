import { headingOf, opposite } from '../names.ts';
import type { BombermanView, EnemyView } from '../types.ts';
import { NEVER } from './danger-map.ts';
import { type Ground, SIDES } from './ground.ts';

/** How soon an enemy could be on each tile, whichever way it turns. */
export class EnemyReach {
  /** Ticks, by tile; `NEVER` where none can come soon. */
  readonly ticks: Int32Array;
  readonly #ground: Ground;
  readonly #horizon: number;
  readonly #queue: Int16Array;
  /** For one enemy, when it could be at each tile's centre. */
  readonly #arrivals: Int32Array;
  #isEmpty = true;

  constructor(ground: Ground, horizon: number) {
    this.#ground = ground;
    this.#horizon = horizon;
    this.ticks = new Int32Array(ground.tiles).fill(NEVER);
    this.#queue = new Int16Array(ground.tiles);
    this.#arrivals = new Int32Array(ground.tiles).fill(NEVER);
  }

  /** Call it after the ground's own update. No enemy counts while the player is invulnerable. */
  update({ enemies }: BombermanView, invulnerableTicks: number): void {
    if (!this.#isEmpty) this.ticks.fill(NEVER);
    this.#isEmpty = enemies.length === 0;
    for (let index = 0; index < enemies.length; index++)
      this.#spread(enemies[index], invulnerableTicks);
  }

  #spread(enemy: EnemyView, soonest: number): void {
    const ground = this.#ground;
    const { beside, headings } = ground;
    const queue = this.#queue;
    const arrivals = this.#arrivals;
    const secondHalf = enemy.moveTicks >> 1;
    const here = ground.tileOf(enemy);
    const isLeaving = enemy.strideTicksLeft > secondHalf;
    const facing = headingOf(enemy.facing);
    const ahead = beside[here * SIDES + headings.indexOf(facing)];
    const start = isLeaving && ground.opensIn[ahead] === 0 ? ahead : here;
    const behind = beside[start * SIDES + headings.indexOf(opposite(facing))];
    // A drifter turns back only at a dead end.
    const keepsOn = enemy.kind === 'drifter' && ground.exitsOf(start) > 1;

    this.ticks[here] = soonest;
    arrivals[start] = start === here && isLeaving ? 0 : enemy.strideTicksLeft;
    queue[0] = start;
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      const tile = queue[head];
      this.ticks[tile] = Math.min(this.ticks[tile], Math.max(arrivals[tile] - secondHalf, soonest));
      if (arrivals[tile] > this.#horizon) continue;
      for (let side = 0; side < SIDES; side++) {
        const next = beside[tile * SIDES + side];
        const opensIn = ground.opensIn[next];
        if (arrivals[next] !== NEVER || opensIn > this.#horizon) continue;
        const detour = keepsOn && tile === start && next === behind ? 2 * enemy.moveTicks : 0;
        arrivals[next] = Math.max(arrivals[tile] + detour, opensIn) + enemy.moveTicks;
        queue[tail++] = next;
      }
    }
    // Clearing the whole map for each enemy would cost the square of a large map's size.
    while (tail > 0) arrivals[queue[--tail]] = NEVER;
  }
}
