// A breadth-first search from each enemy in a view. It gives, for each tile, the soonest that any
// enemy or the boss's body could be there, whichever way it turns. It knows that flames kill
// enemies, and that evaders keep out of bombs' lines.

import { BOSS_MARGIN, BOSS_REACH } from '../setup/constants.ts';
import { headingOf, opposite, stepX, stepY } from '../state/headings.ts';
import type { BombermanView, BossView, EnemyKind, EnemyView, PlayerView, Rules } from '../types.ts';
import { NEVER, SIDES } from './constants.ts';
import { isRefuge, type NavGrid, nodeBeforeFlames, refugeOn, tileOfNode } from './nav-grid.ts';

/** A boss is slow enough to walk away from, so only this many of its next moves count. */
const BOSS_MOVES = 2;
const NO_NODES = new Int32Array(0);

export class EnemyReach {
  /** Ticks, by tile; `NEVER` where none can come soon. */
  readonly ticks: Int32Array;
  /** The same, but not counting an enemy that is there before the tile's last flame. */
  readonly ticksAfterFlames: Int32Array;
  /** About how many enemies the bombs will kill. An evader counts only if it has no way out. */
  kills = 0;
  readonly #grid: NavGrid;
  readonly #horizon: number;
  readonly #fuseTicks: number;
  readonly #flameTicks: number;
  /** This and `#arrivals` are made for the first enemy: most battles have none. */
  #queue = NO_NODES;
  #tail = 0;
  /** For one enemy, when it could be at each node's centre. */
  #arrivals = NO_NODES;
  #isEmpty = true;

  constructor(grid: NavGrid, { fuseTicks, flameTicks }: Rules, horizon: number) {
    this.#grid = grid;
    this.#horizon = horizon;
    this.#fuseTicks = fuseTicks;
    this.#flameTicks = flameTicks;
    this.ticks = new Int32Array(grid.tiles).fill(NEVER);
    this.ticksAfterFlames = this.ticks.slice();
  }

  /** Call it after the grid's own update. No enemy counts while the player is invulnerable. */
  update(view: BombermanView, invulnerableTicks: number): void {
    const { enemies, boss } = view;
    if (!this.#isEmpty) {
      this.ticks.fill(NEVER);
      this.ticksAfterFlames.fill(NEVER);
    }
    this.#isEmpty = enemies.length === 0 && !boss;
    this.kills = 0;
    for (let index = 0; index < enemies.length; index++)
      this.#spread(enemies[index], enemies[index].kind, invulnerableTicks);
    if (boss) this.#spreadBoss(view, boss, invulnerableTicks);
  }

  /** A boss passes over everything, so its distance to a tile needs no search. */
  #spreadBoss(view: BombermanView, boss: BossView, soonest: number): void {
    const { width, height } = view;
    const secondHalf = boss.moveTicks >> 1;
    const isLeaving = boss.strideTicksLeft > secondHalf;
    const nextX = boss.x + (isLeaving ? stepX(headingOf(boss.facing)) : 0);
    const nextY = boss.y + (isLeaving ? stepY(headingOf(boss.facing)) : 0);
    const setsOffIn = boss.strikeTicks + boss.strideTicksLeft;
    const edge = BOSS_MARGIN - BOSS_REACH;
    const span = BOSS_REACH + BOSS_MOVES;
    for (let y = Math.max(edge, nextY - span); y < height - edge && y <= nextY + span; y++) {
      for (let x = Math.max(edge, nextX - span); x < width - edge && x <= nextX + span; x++) {
        const moves = movesToCover(x - nextX, y - nextY);
        if (moves > BOSS_MOVES) continue;
        const isCovered = movesToCover(x - boss.x, y - boss.y) === 0;
        const arrival = isCovered ? 0 : setsOffIn + moves * boss.moveTicks - secondHalf;
        const tile = y * width + x;
        const entry = Math.max(arrival, soonest);
        this.ticks[tile] = Math.min(this.ticks[tile], entry);
        this.ticksAfterFlames[tile] = Math.min(this.ticksAfterFlames[tile], entry);
      }
    }
  }

  /**
   * After `update`, counts a player as an enemy too. It is harmless for `soonest` ticks, and gets to
   * each tile `headStart` ticks early.
   */
  addRival(player: PlayerView, soonest: number, headStart: number): void {
    this.#isEmpty = false;
    this.#spread(player, undefined, soonest, headStart);
  }

  #spread(
    enemy: EnemyView | PlayerView,
    kind: EnemyKind | undefined,
    soonest: number,
    headStart = 0,
  ): void {
    const grid = this.#grid;
    const { neighbours, headings, opensIn } = grid;
    const clearsIn = grid.danger.anyFlameClearsIn;
    if (this.#queue === NO_NODES) {
      this.#queue = new Int32Array(4 * grid.tiles);
      this.#arrivals = new Int32Array(2 * grid.tiles).fill(NEVER);
    }
    const queue = this.#queue;
    const arrivals = this.#arrivals;
    const { moveTicks } = enemy;
    const secondHalf = moveTicks >> 1;
    const firstHalf = moveTicks - secondHalf;
    const here = grid.tileOf(enemy);
    const isLeaving = enemy.strideTicksLeft > secondHalf;
    const facing = headingOf(enemy.facing);
    const ahead = neighbours[here * SIDES + headings.indexOf(facing)];
    const start = isLeaving && opensIn[ahead] === 0 ? ahead : here;
    const behind = neighbours[start * SIDES + headings.indexOf(opposite(facing))];
    // A drifter turns back only at a dead end.
    const keepsOn = kind === 'drifter' && grid.exitsOf(start) > 1;
    const isEvader = kind === 'evader';
    // An evader is in a bomb's line only on its way to the nearest tile that is not.
    let isClearAt = NEVER;
    let burning = 0;
    let safe = 0;

    this.ticks[here] = soonest;
    if (clearsIn[here] === 0) this.ticksAfterFlames[here] = soonest;
    this.#tail = 0;
    this.#reach(
      clearsIn[start] === 0 ? refugeOn(start) : nodeBeforeFlames(start),
      start === here && isLeaving ? 0 : enemy.strideTicksLeft,
    );
    for (let head = 0; head < this.#tail; head++) {
      const node = queue[head];
      const tile = tileOfNode(node);
      const now = arrivals[node];
      if (isEvader && !isRefuge(node) && now >= isClearAt) continue;
      const entry = Math.max(now - secondHalf - headStart, soonest);
      this.ticks[tile] = Math.min(this.ticks[tile], entry);
      if (!isRefuge(node)) burning++;
      else {
        this.ticksAfterFlames[tile] = Math.min(this.ticksAfterFlames[tile], entry);
        if (clearsIn[tile] === 0 && now <= this.#fuseTicks) safe++;
      }
      if (now > this.#horizon) continue;
      const lastDeparture = isRefuge(node) ? NEVER : clearsIn[tile] - this.#flameTicks - firstHalf;
      for (let side = 0; side < SIDES; side++) {
        const next = neighbours[tile * SIDES + side];
        if (opensIn[next] > this.#horizon || next === tile) continue;
        const isAboutTurn = keepsOn && node === queue[0] && isRefuge(node) && next === behind;
        const departure = Math.max(now + (isAboutTurn ? 2 * moveTicks : 0), opensIn[next] - 1);
        if (departure > lastDeparture) continue;
        const mayCross = !isEvader || !isRefuge(node);
        if (mayCross && departure + firstHalf < clearsIn[next] - this.#flameTicks)
          this.#reach(nodeBeforeFlames(next), departure + moveTicks);
        const afterFlames = Math.max(departure, clearsIn[next] - (isEvader ? 1 : firstHalf));
        if (afterFlames > Math.min(lastDeparture, this.#horizon + moveTicks)) continue;
        this.#reach(refugeOn(next), afterFlames + moveTicks);
        if (afterFlames === now) isClearAt = Math.min(isClearAt, now + moveTicks);
      }
    }
    if (burning > 0) this.kills += isEvader && safe > 0 ? 0 : burning / (burning + safe);
    // Clearing the whole map for each enemy would cost the square of a large map's size.
    for (let index = 0; index < this.#tail; index++) arrivals[queue[index]] = NEVER;
  }

  #reach(node: number, arrival: number): void {
    if (arrival >= this.#arrivals[node] || this.#tail === this.#queue.length) return;
    this.#arrivals[node] = arrival;
    this.#queue[this.#tail++] = node;
  }
}

/** How many moves bring the boss's body over a tile that is this far from its centre. */
function movesToCover(across: number, down: number): number {
  return Math.max(0, Math.abs(across) - BOSS_REACH) + Math.max(0, Math.abs(down) - BOSS_REACH);
}
