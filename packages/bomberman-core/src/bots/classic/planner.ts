// Plays the classic game by a one-step lookahead over goals. It walks to each of the most promising
// goals on the forward model, and there weighs the enemies that a bomb would kill against the risk of
// being cornered. It takes a view and returns an action.

import type { BotContext } from '@games/kernel';
import { Action } from '../../rules/actions.ts';
import { isPartyGame } from '../../setup/setup.ts';
import { Heading } from '../../state/headings.ts';
import type {
  BombermanPublicConfig,
  BombermanTypes,
  BombermanView,
  PlayerView,
} from '../../types.ts';
import { distance } from '../../view/queries.ts';
import { NEVER, NO_NODE, SIDES } from '../constants.ts';
import { Lookahead } from '../lookahead.ts';
import { createMaps, type Maps } from '../maps.ts';
import { nodeBeforeFlames, refugeOn, tileOfNode } from '../nav-grid.ts';
import { Plan } from '../plan.ts';
import { marginFor } from '../route-search.ts';
import { type Goal, GoalFinder, MOVE_COST, NO_USE } from './goals.ts';
import { DOOMED, riskOf } from './risk.ts';

const KILL_VALUE = 20;
/** A bomb that looked useless is worth dropping if it is this likely to kill. */
const FAIR_CHANCE = 0.3;
const LIFE_VALUE = 250;
/** After this many fuses without scoring, a life counts half, so that it never waits for ever. */
const PATIENCE_FUSES = 8;
/** Getting nothing done is this much worse than the most promising goal. */
const IDLE_COST = 12;
/** Another goal must be this much better to take over, or the bot would switch back and forth. */
const GOAL_HYSTERESIS = 1.5;
/** The added risk of a move that an enemy could cut off, though it did not on the forward model. */
const GAMBLE_RISK = 0.3;
/** Enemies are followed for this many times as long as a bomb and its flames last. */
const HORIZON_BLASTS = 1.5;
/** When no enemy can get at it, it keeps to a plan for the time of this many moves. */
const CALM_MOVES = 4;
// These two bound a decision's cost on a large map, or with a long fuse.
const MAX_TRIAL_MOVES = 40;
const MAX_ENEMIES = 16;
const NO_TILE = -1;

/** Whether the planner can play a game. It knows nothing of the party rules. */
export function isPlainClassic(config: BombermanPublicConfig): boolean {
  return config.mode === 'classic' && !isPartyGame(config);
}

export class ClassicPlanner {
  readonly #seat: number;
  readonly #trials: number;
  readonly #fuseTicks: number;
  /** The maps of the present view, and of a view from the forward model. */
  readonly #now: Maps;
  readonly #later: Maps;
  readonly #goals: GoalFinder;
  readonly #plan: Plan;
  readonly #lookahead: Lookahead;
  readonly #actions: number[];
  #replansAt = 0;
  #goalTile = NO_TILE;
  #bombTile = NO_TILE;
  #score = -1;
  #scoredAt = 0;
  /** The risk of the latest `#safestMove`. */
  #moveRisk = 0;

  /** `trials` is how many goals it tries for a decision, besides those that it has already. */
  constructor(context: BotContext<BombermanTypes>, trials: number) {
    const { config, seat } = context;
    const { fuseTicks, flameTicks } = config.rules;
    const horizon = Math.ceil(HORIZON_BLASTS * (fuseTicks + flameTicks));
    this.#seat = seat;
    this.#trials = trials;
    this.#fuseTicks = fuseTicks;
    this.#now = createMaps(context, horizon);
    this.#later = createMaps(context, horizon);
    this.#goals = new GoalFinder(context, this.#now);
    this.#plan = new Plan(config, this.#now.grid);
    this.#lookahead = new Lookahead(context);
    this.#actions = new Array<number>(config.players).fill(Action.Idle);
  }

  /** `me` must be in the game, and at a tile's centre. */
  decide(seen: BombermanView, me: PlayerView): number {
    const plan = this.#plan;
    if (seen.tick < this.#replansAt && plan.isOnTrack(seen, me)) return plan.nextMove(seen.tick);
    const view = withNearestEnemies(seen, me);
    const { grid, enemies, routes } = this.#now;
    this.#lookahead.load(view);
    updateMaps(this.#now, view, me);
    routes.begin(me, 0);

    const choice = this.#choose(view, me);
    const here = grid.tileOf(me);
    this.#goalTile = NO_TILE;
    if (typeof choice === 'number') {
      plan.stay(view, me);
      this.#replansAt = choice === Heading.None ? view.tick + marginFor(me) : 0;
      return choice;
    }
    if (choice.isBomb && choice.ticks === 0) {
      this.#bombTile = here;
      this.#replansAt = 0;
      updateMaps(this.#now, view, me, me);
      routes.begin(me, 0);
      while (routes.next() !== NO_NODE);
      return Action.Bomb + this.#safestMove(me, Action.Bomb);
    }
    const isCalm = view.players.length === 1 && enemies.ticksAfterFlames[here] === NEVER;
    this.#replansAt = view.tick + Math.min(choice.ticks, (isCalm ? CALM_MOVES : 1) * me.moveTicks);
    this.#goalTile = tileOfNode(choice.node);
    plan.set(routes, choice.node, view, me);
    return plan.nextMove(view.tick);
  }

  /** For a caller that did something other than what `decide` said. */
  forgetPlan(): void {
    this.#plan.forget();
  }

  /** The best goal, or a heading if it is better just to keep away from the enemies. */
  #choose(view: BombermanView, me: PlayerView): Goal | Heading {
    const goals = this.#goals.list(view);
    const lifeValue = this.#lifeValue(view, me);
    const idleValue =
      goals.length > 0 && goals[0].value > NO_USE ? goals[0].promise - IDLE_COST : 0;
    let best: Goal | Heading = Heading.None;
    let bestValue = -Infinity;
    let trials = this.#trials;
    for (const goal of goals) {
      const tile = tileOfNode(goal.node);
      const mayBeBest = Math.max(goal.promise, idleValue + 1) > bestValue;
      const isFamiliar = tile === this.#goalTile || tile === this.#bombTile;
      if (goal.ticks > 0 && !(mayBeBest && (trials > 0 || isFamiliar))) continue;
      trials--;
      const bonus = tile === this.#goalTile ? GOAL_HYSTERESIS : 0;
      const value = this.#tryGoal(goal, view, me, idleValue, lifeValue) + bonus;
      if (value <= bestValue) continue;
      best = goal;
      bestValue = value;
    }
    if (bestValue >= idleValue) return best;
    const heading = this.#safestMove(me, Action.Idle);
    return idleValue - lifeValue * this.#moveRisk > bestValue ? heading : best;
  }

  #lifeValue({ tick }: BombermanView, { score }: PlayerView): number {
    if (score !== this.#score) this.#scoredAt = tick;
    this.#score = score;
    const waited = (tick - this.#scoredAt) / (PATIENCE_FUSES * this.#fuseTicks);
    return LIFE_VALUE / (1 + waited * waited);
  }

  /** A goal's value, with the kills and the risk that the forward model shows. */
  #tryGoal(
    goal: Goal,
    view: BombermanView,
    me: PlayerView,
    idleValue: number,
    lifeValue: number,
  ): number {
    if (goal.ticks > MAX_TRIAL_MOVES * me.moveTicks) return goal.value;
    const maps = this.#later;
    this.#plan.set(this.#now.routes, goal.node, view, me);
    const later = this.#playAhead(goal.ticks, (tick) => this.#plan.nextMove(view.tick + tick));
    const then = later.players[this.#seat];
    if (then.lives < me.lives) return -Infinity;
    let kills = 0;
    if (!goal.isBomb || later.bombs.length > 0) {
      updateMaps(maps, later, then);
      kills -= maps.enemies.kills;
    }
    if (goal.isBomb) {
      updateMaps(maps, later, then, then);
      if (this.#trapsTeammate(later, then)) return -Infinity;
      maps.grid.closeArmedPlayersTiles(later, then);
    }
    kills += maps.enemies.kills;
    const bombTile = goal.isBomb ? maps.grid.tileOf(then) : this.#bombTile;
    const risk = riskOf(maps, later, then, bombTile, goal.isBomb);
    if (risk === DOOMED) return -Infinity;
    const isLucky = goal.value === NO_USE && kills > FAIR_CHANCE;
    const value = isLucky ? (-MOVE_COST * goal.ticks) / me.moveTicks : goal.value;
    return Math.max(value + KILL_VALUE * kills, idleValue - 1) - lifeValue * risk;
  }

  /** Whether a teammate could reach no refuge, on the maps of a view from the forward model. */
  #trapsTeammate({ players }: BombermanView, me: PlayerView): boolean {
    const { routes } = this.#later;
    return players.some((mate) => mate !== me && mate.lives > 0 && !routes.canFlee(mate));
  }

  /** The heading that leaves the least risk, when pressed with `button`. */
  #safestMove(me: PlayerView, button: Action): Heading {
    const { grid, routes } = this.#now;
    const here = grid.tileOf(me);
    let best = Heading.None;
    this.#moveRisk = Infinity;
    // Of equal risks the first is taken. With a bomb underfoot, standing still comes last.
    for (let turn = 0; turn <= SIDES; turn++) {
      const side = button === Action.Bomb ? turn : (turn + SIDES) % (SIDES + 1);
      const isStill = side === SIDES;
      const next = isStill ? here : grid.neighbours[here * SIDES + side];
      if (!isStill && (next === here || grid.opensIn[next] > 0)) continue;
      const heading = isStill ? Heading.None : grid.headings[side];
      const ticks = isStill ? marginFor(me) : me.moveTicks;
      const node = grid.danger.burnsIn[next] === NEVER ? refugeOn(next) : nodeBeforeFlames(next);
      const isSure = routes.arrivals[node] <= me.moveTicks && routes.deadline(node) > ticks;
      const later = this.#playAhead(ticks, (tick) => (tick === 0 ? button + heading : Action.Idle));
      const then = later.players[this.#seat];
      updateMaps(this.#later, later, then);
      const isHit = then.lives < me.lives;
      const risk =
        (isHit ? 2 * DOOMED : riskOf(this.#later, later, then, this.#bombTile, false)) +
        (isSure ? 0 : GAMBLE_RISK);
      if (risk >= this.#moveRisk) continue;
      best = heading;
      this.#moveRisk = risk;
    }
    return best;
  }

  /** The view after some ticks on the forward model, in which only the bot and the enemies act. */
  #playAhead(ticks: number, actionIn: (tick: number) => number): BombermanView {
    const sim = this.#lookahead.begin();
    for (let tick = 0; tick < ticks; tick++) {
      this.#actions[this.#seat] = actionIn(tick);
      sim.advance(this.#actions);
    }
    return this.#lookahead.view();
  }
}

function updateMaps(maps: Maps, view: BombermanView, me: PlayerView, bomb?: PlayerView): void {
  maps.grid.update(view, bomb);
  maps.enemies.update(view, me.invulnerableTicks);
}

function withNearestEnemies(view: BombermanView, me: PlayerView): BombermanView {
  if (view.enemies.length <= MAX_ENEMIES) return view;
  const enemies = [...view.enemies].sort((a, b) => distance(a, me) - distance(b, me));
  return { ...view, enemies: enemies.slice(0, MAX_ENEMIES) };
}
