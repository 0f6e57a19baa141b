// Makes the hunter's plans from a view: the way to the best goal, and the way out from a bomb. It
// allows a bomb only if the hunter and its teammates can all escape it.

import type { BotContext } from '@games/kernel';
import type { BombermanTypes, BombermanView, PlayerView } from '../../types.ts';
import { canPlaceBomb } from '../bomb-actions.ts';
import { NEVER, NO_NODE } from '../constants.ts';
import { blastTicksOf, type Maps } from '../maps.ts';
import type { Sides } from '../nav-grid.ts';
import type { FogMemory } from '../party/fog-memory.ts';
import { areTeammates } from '../party/queries.ts';
import { Plan } from '../plan.ts';
import { marginFor } from '../route-search.ts';
import { BombScorer, NO_SCORE } from './bomb-scorer.ts';
import { GoalChooser } from './goal-chooser.ts';

interface Style {
  /** Whether it goes for blocks until it leads on score. */
  readonly playsForScore: boolean;
  /** Whether it digs for power-ups nearby before it hunts. */
  readonly digsFirst: boolean;
}

export class RoutePlanner {
  readonly plan: Plan;
  readonly scorer: BombScorer;
  /** The seats of its own side that its bombs can hurt. */
  readonly teammatesAtRisk: number[] = [];
  /** The node that the latest `planRoute` leads to. */
  destination = NO_NODE;
  readonly #seat: number;
  readonly #blastTicks: number;
  readonly #maps: Maps;
  /** Its own order of the sides, since other hunters may use the same maps. */
  readonly #sides: Sides;
  readonly #goals: GoalChooser;
  readonly #memory: FogMemory | undefined;

  constructor(context: BotContext<BombermanTypes>, maps: Maps, style: Style, memory?: FogMemory) {
    const { config, seat } = context;
    const { headings, neighbours } = maps.grid;
    this.#seat = seat;
    this.#blastTicks = blastTicksOf(config);
    this.#maps = maps;
    this.#sides = { headings, neighbours };
    this.#memory = memory;
    this.plan = new Plan(config, maps.grid);
    this.scorer = new BombScorer(context, maps, style.playsForScore);
    this.#goals = new GoalChooser(config, maps, this.scorer, style.digsFirst, memory);
    for (let other = 0; other < config.players; other++) {
      if (config.rules.friendlyFire !== false && areTeammates(config, seat, other))
        this.teammatesAtRisk.push(other);
    }
  }

  /** Plans the way to the best goal, or else to safety. Returns whether a bomb here is of use. */
  planRoute(view: BombermanView, me: PlayerView): boolean {
    const { routes } = this.#maps;
    this.#updateMaps(view);
    const seesOpponent = this.scorer.update(view, this.#memory?.destination);
    if (seesOpponent) this.#memory?.setDestination(this.scorer.target, view.tick);

    const goal = this.#goals.choose(view, me);
    if (goal === NO_NODE) routes.begin(me, 0);
    this.destination = goal === NO_NODE ? routes.findRefuge(NEVER) : goal;
    this.plan.set(routes, this.destination, view, me);
    return this.#wantsBomb(me, goal);
  }

  /** Returns whether a bomb on its tile is safe, and if so changes the plan to the way out. */
  planBomb(view: BombermanView, me: PlayerView): boolean {
    this.#updateMaps(view, me);
    const refuge = this.#findEscape(view, me, 0);
    if (refuge === NO_NODE) this.#goals.avoidTileOf(me, view.tick);
    else this.plan.set(this.#maps.routes, refuge, view, me);
    return refuge !== NO_NODE;
  }

  /** Whether it and its teammates can escape a view's bombs, if it sets off in `delay` ticks. */
  canEscape(view: BombermanView, me: PlayerView, delay: number): boolean {
    this.#updateMaps(view);
    return this.#findEscape(view, me, delay) !== NO_NODE;
  }

  /** Whether a bomb on its tile would leave every teammate a way out. */
  bombSparesTeammates(view: BombermanView, me: PlayerView): boolean {
    if (this.teammatesAtRisk.length === 0) return true;
    this.#updateMaps(view, me);
    return !this.#trapsTeammate(view);
  }

  #updateMaps(view: BombermanView, extraBomb?: PlayerView): void {
    const { grid, enemies } = this.#maps;
    const me = view.players[this.#seat];
    const dropsBomb = me.disease === 'bombing' && canPlaceBomb(view, me);
    grid.useSides(this.#sides);
    grid.update(view, dropsBomb ? me : extraBomb);
    enemies.update(view, me.invulnerableTicks);
  }

  #wantsBomb(me: PlayerView, goal: number): boolean {
    const { grid, routes } = this.#maps;
    const here = grid.tileOf(me);
    if (me.bombsLeft === 0 || grid.opensIn[here] > 0) return false;
    if (me.disease === 'no-bombs' || !grid.canHoldBomb(here)) return false;
    if (this.scorer.isAttack(here)) return true;
    const hasArrived = goal !== NO_NODE && routes.arrivals[goal] === 0;
    return (hasArrived || me.bombsLeft > 1) && this.scorer.scoreBlocks(here) > NO_SCORE;
  }

  /** A refuge that outlasts a new bomb. `NO_NODE` if there is none, or a teammate has no way out. */
  #findEscape(view: BombermanView, me: PlayerView, delay: number): number {
    if (this.#trapsTeammate(view)) return NO_NODE;
    const { grid, routes } = this.#maps;
    grid.closeArmedPlayersTiles(view, me);
    routes.begin(me, marginFor(me), delay);
    const refuge = routes.findRefuge(this.#blastTicks);
    const isSafe = routes.canRestAt(refuge) && routes.deadline(refuge) >= this.#blastTicks;
    return isSafe ? refuge : NO_NODE;
  }

  #trapsTeammate({ players }: BombermanView): boolean {
    for (const seat of this.teammatesAtRisk) {
      if (players[seat].lives > 0 && !this.#maps.routes.canFlee(players[seat])) return true;
    }
    return false;
  }
}
