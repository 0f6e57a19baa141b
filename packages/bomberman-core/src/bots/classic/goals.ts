// Lists what a player of the classic game could do next: fetch a power-up, or drop a bomb at a place
// and a time. It guesses each goal's worth from the present view, so that the planner can try the
// most promising ones first.

import type { BotContext, Point, Rng } from '@games/kernel';
import { blastReach } from '../../rules/blasts.ts';
import { Heading } from '../../state/headings.ts';
import { cellAt, has, Tile } from '../../state/layout.ts';
import type { BombermanTypes, BombermanView, PlayerView } from '../../types.ts';
import { distance } from '../../view/queries.ts';
import { NEVER, NO_NODE } from '../constants.ts';
import type { Maps } from '../maps.ts';
import { isRefuge, tileOfNode } from '../nav-grid.ts';

export interface Goal {
  readonly node: number;
  /** Ticks until the player is there and, for a bomb, drops it. */
  readonly ticks: number;
  readonly isBomb: boolean;
  /** Its worth, less the trip, apart from kills. `NO_USE` for a bomb that could only bar the way. */
  readonly value: number;
  /** `value`, with a guess at the kills. */
  readonly promise: number;
}

export const NO_USE = -NEVER;
/** What the time of one move costs. */
export const MOVE_COST = 0.5;
const POWER_UP_VALUE = 14;
const BLOCK_VALUE = 3;
const DIG_VALUE = 2;
/** What a bomb for blocks loses for each tile between it and the nearest enemy. */
const DISTANCE_COST = 0.4;
/** A blast that follows another through a block may burn what the block dropped. */
const SECOND_BLAST_COST = 1;
const AMBUSH_PROMISE = 4;
const TRAP_PROMISE = 8;
/**
 * Against evaders it picks one of two tactics at random, for this many fuses: to drive them with every
 * bomb, or to save its spare bombs for chains. Either alone can end in a loop.
 */
const TACTIC_FUSES = 3;
/** What it costs to drive an evader with a spare bomb, while those are saved. */
const SPARE_BOMB_COST = 5;
/** On a large map the search stops after this many nodes, once it has a goal that is of use. */
const ENOUGH_NODES = 200;

/** What a tile holds, for the rays of a blast to look up. */
enum Mark {
  PowerUp = 1,
  Evader = 2,
}

export class GoalFinder {
  readonly #maps: Maps;
  readonly #seat: number;
  /** An enemy this many ticks away may well be in the blast when a fuse runs out. */
  readonly #ambushTicks: number;
  readonly #tacticTicks: number;
  readonly #rng: Rng;
  readonly #marks: Uint8Array;
  readonly #place: Point = { x: 0, y: 0 };
  #goals: Goal[] = [];
  #hasUsefulGoal = false;
  #savesBombs = false;
  #tacticEndsAt = 0;
  // What the latest `#castRays` found.
  #blocks = 0;
  #damage = 0;
  #reachesEvader = false;

  constructor({ config, seat, rng }: BotContext<BombermanTypes>, maps: Maps) {
    const { fuseTicks } = config.rules;
    this.#rng = rng;
    this.#tacticTicks = TACTIC_FUSES * fuseTicks;
    this.#maps = maps;
    this.#seat = seat;
    this.#ambushTicks = fuseTicks >> 1;
    this.#marks = new Uint8Array(maps.grid.tiles);
  }

  /** The most promising first. It runs the route search, which must have just begun. */
  list(view: BombermanView): Goal[] {
    const { grid, routes } = this.#maps;
    const me = view.players[this.#seat];
    const marks = this.#marks.fill(0);
    const armedIn = grid.ticksUntilArmed(view, this.#seat);
    // It takes two bombs to trap an evader, so until it has them any block is as good as another.
    let distanceCost = DISTANCE_COST;
    for (const item of view.powerUps) marks[grid.tileOf(item)] |= Mark.PowerUp;
    for (const enemy of view.enemies) {
      if (enemy.kind !== 'evader') continue;
      marks[grid.tileOf(enemy)] |= Mark.Evader;
      if (me.bombs < 2) distanceCost = 0;
      this.#updateTactic(view.tick);
    }
    this.#goals = [];
    this.#hasUsefulGoal = false;
    for (let count = 0; count < ENOUGH_NODES || !this.#hasUsefulGoal; count++) {
      const node = routes.next();
      if (node === NO_NODE) break;
      const tile = tileOfNode(node);
      const arrival = routes.arrivals[node];
      const isIntact = !isRefuge(node) || grid.danger.burnsIn[tile] === NEVER;
      if (marks[tile] & Mark.PowerUp && isIntact) this.#add(me, node, arrival, POWER_UP_VALUE);
      const ticks = Math.max(arrival, armedIn);
      if (ticks < routes.deadline(node) && ticks >= grid.opensIn[tile])
        this.#addBombs(view, node, ticks, distanceCost);
    }
    return this.#goals.sort((a, b) => b.promise - a.promise);
  }

  #updateTactic(tick: number): void {
    if (tick < this.#tacticEndsAt) return;
    this.#tacticEndsAt = tick + this.#tacticTicks;
    this.#savesBombs = this.#rng.int(2) === 0;
  }

  #addBombs(view: BombermanView, node: number, ticks: number, distanceCost: number): void {
    const { grid, routes } = this.#maps;
    const me = view.players[this.#seat];
    const tile = tileOfNode(node);
    const place = this.#place;
    place.x = grid.xOf(tile);
    place.y = grid.yOf(tile);
    let toEvader = NEVER;
    let toOther = NEVER;
    for (const enemy of view.enemies) {
      if (enemy.kind === 'evader') toEvader = Math.min(toEvader, distance(enemy, place));
      else toOther = Math.min(toOther, distance(enemy, place));
    }
    this.#castRays(node, me.range);
    const deadline = routes.deadline(node);
    const digging =
      DIG_VALUE + BLOCK_VALUE * this.#blocks - distanceCost * Math.min(toEvader, toOther);
    const worth = (this.#blocks > 0 ? digging : 0) - this.#damage;
    const isAmbush = toOther < toEvader && deadline - ticks <= this.#ambushTicks;
    const hope = (isAmbush ? AMBUSH_PROMISE : 0) + (this.#reachesEvader ? TRAP_PROMISE : 0);
    const isSpare = this.#savesBombs && view.bombs.length > 0 && this.#blocks === 0 && !isAmbush;
    const cost = isSpare ? SPARE_BOMB_COST : 0;
    if (this.#blocks > 0 || hope > 0) this.#add(me, node, ticks, worth - cost, hope);
    else if (deadline < NEVER)
      this.#goals.push({ node, ticks, isBomb: true, value: NO_USE, promise: NO_USE - ticks });

    // An evader gets out of any bomb's line in a fuse's time, but not if a chain sets the bomb off
    // just after it is dropped. The player then needs one and a half moves, or two and a half.
    const mayCatch = this.#reachesEvader || (toEvader <= me.range + 2 && grid.exitsOf(tile) > 2);
    if (isRefuge(node) || !mayCatch) return;
    for (let moves = 1; moves <= 2; moves++) {
      const late = grid.danger.burnsIn[tile] - moves * me.moveTicks - ((me.moveTicks + 1) >> 1);
      if (late > ticks && late < deadline)
        this.#add(me, node, late, worth, TRAP_PROMISE + (this.#reachesEvader ? 2 : 0));
    }
  }

  /** Only a bomb has a `hope` of kills. */
  #add(me: PlayerView, node: number, ticks: number, worth: number, hope?: number): void {
    const value = worth - (MOVE_COST * ticks) / me.moveTicks;
    const isBomb = hope !== undefined;
    this.#goals.push({ node, ticks, isBomb, value, promise: value + (hope ?? 0) });
    this.#hasUsefulGoal = true;
  }

  #castRays(node: number, range: number): void {
    const { grid } = this.#maps;
    const { terrain, steps, tileSteps, burnsIn } = grid.danger;
    const from = tileOfNode(node);
    const cell = cellAt(grid, grid.xOf(from), grid.yOf(from));
    this.#blocks = 0;
    this.#damage = 0;
    this.#reachesEvader = false;
    for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
      const reach = blastReach(terrain, cell, steps[heading], range);
      let tile = from;
      for (let left = reach; left > 0; left--) {
        tile += tileSteps[heading];
        const mark = this.#marks[tile];
        if (mark & Mark.PowerUp && burnsIn[tile] === NEVER) this.#damage += POWER_UP_VALUE / 2;
        if (mark & Mark.Evader) this.#reachesEvader = true;
      }
      if (reach === range || !has(terrain[cell + (reach + 1) * steps[heading]], Tile.Block))
        continue;
      if (grid.needsBomb(tile + tileSteps[heading])) this.#blocks++;
      else if (isRefuge(node)) this.#damage += SECOND_BLAST_COST;
    }
  }
}
