// A rule-based bot. It searches for safe routes, picks the goal with the best score for its
// distance, and drops a bomb only if it has found a way out. It takes a view and returns an action.
// The classic game without party rules is left to classic/planner.ts.

import type { BotContext, Point, Rng } from '@games/kernel';
import { toInput } from '../game/inputs.ts';
import { Action } from '../rules/actions.ts';
import { isPartyGame } from '../setup/setup.ts';
import { TerrainCode } from '../setup/tables.ts';
import { Heading } from '../state/headings.ts';
import type {
  BombermanBot,
  BombermanPublicConfig,
  BombermanTypes,
  BombermanView,
  PlayerView,
} from '../types.ts';
import { distance, indexAt, isAnyWithin } from '../view/queries.ts';
import { afterThrow, canDetonate, canPlaceBomb } from './bomb-actions.ts';
import { ATTACK_SCORE, BombScorer, NO_SCORE, TARGET_WEIGHT } from './bomb-scorer.ts';
import { checkConfig, playerIn } from './checks.ts';
import { ClassicPlanner, isPlainClassic } from './classic/planner.ts';
import { NEVER, NO_NODE } from './constants.ts';
import { EnemyReach } from './enemy-reach.ts';
import { NavGrid, type Sides, tileOfNode } from './nav-grid.ts';
import { BombTricks } from './party/bomb-tricks.ts';
import { FogMemory } from './party/fog-memory.ts';
import { PartyGrid } from './party/grid.ts';
import { areTeammates, isDrifting, keyFor } from './party/queries.ts';
import { PartyRouteSearch } from './party/route-search.ts';
import { Plan } from './plan.ts';
import { marginFor, RouteSearch } from './route-search.ts';

/** The longest trip to a power-up, in tiles. */
const FETCH_TILES = 6;
/**
 * In the first third of the time to sudden death it takes the best goal among this many nodes, and so
 * digs for power-ups before it hunts. It does not when it plays for score, or in a party game.
 */
const GOAL_NODES = 8;
/** A goal must leave time to walk this many tiles before an enemy can come. */
const ESCAPE_TILES = 3;
const DEAD_END_ESCAPE_TILES = 8;
/** A place where a bomb could not be escaped is avoided for the time of this many tiles. */
const AVOID_TILES = 4;
/** How many goals it tries for a decision in the classic game. */
const CLASSIC_TRIALS = 4;

/** Flees, destroys blocks, collects and attacks. */
export const hunter: BombermanBot = (context) => playHunter(new Hunter(context));

export function playHunter(hunter: Hunter): ReturnType<BombermanBot> {
  return (view) => toInput(hunter.decide(view));
}

/** What the hunter has only in a party game. */
interface PartyTools {
  readonly grid: PartyGrid;
  readonly routes: PartyRouteSearch;
  readonly tricks: BombTricks;
}

export class Hunter {
  /** In fog, the view of its latest decision, with what it remembers of the hidden tiles. */
  recalled: BombermanView | undefined;
  readonly #config: BombermanPublicConfig;
  readonly #seat: number;
  readonly #grid: NavGrid;
  readonly #sides: Sides;
  readonly #enemies: EnemyReach;
  readonly #routes: RouteSearch;
  readonly #score: BombScorer;
  readonly #plan: Plan;
  /** By tile, the tick until which it is no goal, because a bomb there could not be escaped. */
  readonly #avoidedUntil: Int32Array;
  readonly #goalNodes: number;
  readonly #rng: Rng;
  readonly #teammates: number[];
  readonly #party: PartyTools | undefined;
  readonly #classic: ClassicPlanner | undefined;
  readonly #memory: FogMemory | undefined;
  /** The node that the latest `#planRoute` chose. */
  #goal = NO_NODE;
  /** The tile on which it last pressed a direction. */
  #leftTile = -1;

  /**
   * With `playsForScore` it goes for blocks until it leads, since score decides a tie. Given an
   * `earlier` hunter with the same config, it borrows that one's search arrays and plays no
   * differently. They hold nothing between decisions, except in a party game, where it has its own.
   */
  constructor(context: BotContext<BombermanTypes>, playsForScore = false, earlier?: Hunter) {
    const { config, seat, rng } = context;
    checkConfig(config);
    this.#config = config;
    this.#seat = seat;
    this.#rng = rng;
    this.#teammates = Array.from({ length: config.players }, (_, other) => other).filter((other) =>
      areTeammates(config, seat, other),
    );
    const grid = isPartyGame(config) ? new PartyGrid(context) : undefined;
    this.#goalNodes = grid || playsForScore ? NEVER : GOAL_NODES;
    const lender = grid ? undefined : earlier;
    this.#grid = lender ? lender.#grid : (grid ?? new NavGrid(context));
    const { headings, neighbours } = lender ? this.#grid.shuffleSides(rng) : this.#grid;
    this.#sides = { headings, neighbours };
    this.#enemies = lender
      ? lender.#enemies
      : new EnemyReach(this.#grid, config.rules, config.rules.fuseTicks + config.rules.flameTicks);
    this.#party = grid && {
      grid,
      routes: new PartyRouteSearch(grid, this.#enemies),
      tricks: new BombTricks(context, grid, (view, me) => this.#isSafeAfterTrick(view, me)),
    };
    this.#classic = isPlainClassic(config)
      ? new ClassicPlanner(context, CLASSIC_TRIALS)
      : undefined;
    this.#memory = config.rules.sight ? new FogMemory(context, this.#grid) : undefined;
    this.#routes = lender
      ? lender.#routes
      : (this.#party?.routes ?? new RouteSearch(this.#grid, this.#enemies));
    this.#score = new BombScorer(context, this.#grid, this.#enemies.ticks, playsForScore);
    this.#plan = new Plan(config, this.#grid);
    this.#avoidedUntil = new Int32Array(this.#grid.tiles);
  }

  decide(view: BombermanView): number {
    const me = playerIn(view, this.#seat);
    if (me.lives === 0 || me.strideTicks > 0) return Action.Idle;
    if (this.#party) {
      this.recalled = this.#memory?.recall(view);
      return this.#decideInParty(this.#party, this.recalled ?? view, me);
    }
    if (this.#classic) return this.#classic.decide(view, me);
    const plan = this.#plan;
    // An attack needs no route but the way out.
    const hasShot = this.#hasShot(view, me);
    if (hasShot && this.#planBomb(view, me)) return Action.Bomb + plan.nextMove(view.tick);
    if (plan.isStillValid(view, me) && !(hasShot && plan.isOver)) return plan.nextMove(view.tick);
    const isBombing = this.#planRoute(view, me) && !hasShot && this.#planBomb(view, me);
    return (isBombing ? Action.Bomb : 0) + plan.nextMove(view.tick);
  }

  /** For a caller that did something other than what `decide` said. */
  forgetPlan(): void {
    this.#classic?.forgetPlan();
    this.#plan.forget();
  }

  /** Whether a bomb on its tile would leave every teammate a way out. */
  bombSparesTeammates(view: BombermanView, me: PlayerView): boolean {
    if (this.#teammates.length === 0) return true;
    this.#updateMaps(view, me);
    return !this.#trapsTeammate(view);
  }

  /** Whether it can drop a bomb whose blast would reach a rival, in a battle with no party rules. */
  #hasShot(view: BombermanView, me: PlayerView): boolean {
    if (me.bombsLeft === 0) return false;
    const { players, rows, bombs } = view;
    for (let seat = 0; seat < players.length; seat++) {
      const other = players[seat];
      if (other !== me && isInRange(me, other) && isLineClear(rows, me, other))
        return indexAt(bombs, me.x, me.y) < 0;
    }
    return false;
  }

  #decideInParty(party: PartyTools, view: BombermanView, me: PlayerView): number {
    const here = this.#grid.tileOf(me);
    // Two solid players who make for one tile both stay, so one of them must give way.
    const givesWay = view.solidPlayers && this.#leftTile === here && this.#rng.int(2) === 0;
    let action: number = Action.Idle;
    if (givesWay) this.#plan.forget();
    else if (this.#plan.isStillValid(view, me) && !mayHaveOpening(view, me))
      action = this.#plan.nextMove(view.tick);
    else action = this.#replanInParty(party, view, me);

    let heading: Heading = action % Action.Bomb;
    const buttons = action - heading;
    this.#leftTile = heading === Heading.None ? -1 : here;
    if (heading === Heading.None && isDrifting(view, me)) heading = party.grid.brakeOn(here, me);
    return buttons + keyFor(me, heading);
  }

  #replanInParty(
    { grid, routes, tricks }: PartyTools,
    view: BombermanView,
    me: PlayerView,
  ): number {
    const wantsBomb = this.#planRoute(view, me);
    let isTrapped = !routes.canRestAt(this.#goal);
    if (isTrapped) {
      // A skull is better than a flame, and a player who is in the way may be fleeing too.
      routes.begin(me, 0, 0, false);
      const refuge = routes.findRefuge(NEVER);
      this.#plan.set(routes, refuge, view, me);
      isTrapped = !routes.canRestAt(refuge);
    }
    const here = grid.tileOf(me);
    const isAttack = wantsBomb && !isTrapped && this.#score.isAttack(here);
    let trick: number | undefined = this.#wantsDetonation(grid, view, me) ? Action.Use : undefined;
    if (!isAttack) trick ??= tricks.find(view, me, isTrapped);
    if (trick !== undefined) {
      this.#plan.forget();
      return trick;
    }
    const isBombing = wantsBomb && this.#planBomb(view, me);
    return (isBombing ? Action.Bomb : 0) + this.#plan.nextMove(view.tick);
  }

  /** It sets off a remote bomb as soon as it and its teammates are out of reach. */
  #wantsDetonation(grid: PartyGrid, view: BombermanView, me: PlayerView): boolean {
    if (!canDetonate(view, this.#seat) || afterThrow(view, this.#seat)) return false;
    const { burnsIn, clearsIn } = grid.danger;
    const here = grid.tileOf(me);
    const isInReach = (seat: number): boolean => {
      const mate = view.players[seat];
      return (
        mate.lives > 0 &&
        Math.max(clearsIn[grid.tileOf(mate)], clearsIn[grid.tileAhead(mate)]) === NEVER
      );
    };
    return (
      burnsIn[here] === NEVER &&
      this.#enemies.ticks[here] > 2 * me.moveTicks &&
      (!isDrifting(view, me) || grid.canStandOn(here, me)) &&
      (this.#config.rules.friendlyFire === false || !this.#teammates.some(isInReach))
    );
  }

  /** Plans the way to the best goal, or else to safety. Returns whether a bomb here is of use. */
  #planRoute(view: BombermanView, me: PlayerView): boolean {
    const routes = this.#routes;
    this.#updateMaps(view);
    const seesOpponent = this.#score.update(view, this.#memory?.destination);
    if (seesOpponent) this.#memory?.setDestination(this.#score.target, view.tick);

    const goal = this.#chooseGoal(view, me);
    if (goal === NO_NODE) routes.begin(me, 0);
    this.#goal = goal === NO_NODE ? routes.findRefuge(NEVER) : goal;
    this.#plan.set(routes, this.#goal, view, me);
    return this.#wantsBomb(me, goal);
  }

  /** Returns whether a bomb on its tile is safe, and if so changes the plan to the way out. */
  #planBomb(view: BombermanView, me: PlayerView): boolean {
    this.#updateMaps(view, me);
    const refuge = this.#trapsTeammate(view) ? NO_NODE : this.#findEscape(view, me, 0);
    if (refuge === NO_NODE)
      this.#avoidedUntil[this.#grid.tileOf(me)] = view.tick + AVOID_TILES * me.moveTicks;
    else this.#plan.set(this.#routes, refuge, view, me);
    return refuge !== NO_NODE;
  }

  /** A kick, a throw or a line takes a tick, in which the player stands still. */
  #isSafeAfterTrick(view: BombermanView, me: PlayerView): boolean {
    this.#updateMaps(view);
    return !this.#trapsTeammate(view) && this.#findEscape(view, me, 1) !== NO_NODE;
  }

  /** Whether a teammate could reach no refuge, as of the latest `#updateMaps`. */
  #trapsTeammate({ players }: BombermanView): boolean {
    if (this.#config.rules.friendlyFire === false) return false;
    for (const seat of this.#teammates) {
      if (players[seat].lives > 0 && !this.#routes.canFlee(players[seat])) return true;
    }
    return false;
  }

  /** A refuge for a whole fuse, as of the latest `#updateMaps`, or else `NO_NODE`. */
  #findEscape(view: BombermanView, me: PlayerView, delay: number): number {
    const routes = this.#routes;
    const { fuseTicks, flameTicks } = this.#config.rules;
    this.#grid.closeArmedPlayersTiles(view, me);
    routes.begin(me, marginFor(me), delay);
    const refuge = routes.findRefuge(fuseTicks + flameTicks);
    const canEscape = routes.canRestAt(refuge) && routes.deadline(refuge) >= fuseTicks + flameTicks;
    return canEscape ? refuge : NO_NODE;
  }

  #updateMaps(view: BombermanView, extraBomb?: PlayerView): void {
    const me = view.players[this.#seat];
    const dropsBomb = me.disease === 'bombing' && canPlaceBomb(view, me);
    this.#grid.useSides(this.#sides);
    this.#grid.update(view, dropsBomb ? me : extraBomb);
    this.#enemies.update(view, me.invulnerableTicks);
  }

  /** The best refuge for its distance: a power-up nearby, or else a place for a bomb. */
  #chooseGoal(view: BombermanView, me: PlayerView): number {
    const grid = this.#grid;
    const routes = this.#routes;
    const { moveTicks } = me;
    const isClosing = this.#isClosing(view);
    const fetchTiles = !isClosing && isAnyWithin(view.powerUps, me, FETCH_TILES) ? FETCH_TILES : -1;
    const isHunted = view.enemies.length > 0 || Boolean(view.boss);
    const dropsBombs = me.disease === 'bombing';
    let goal = NO_NODE;
    let best = -Infinity;
    const isOpening = !isClosing && 3 * view.tick < this.#config.rules.suddenDeathTick;
    let nodesLeft = isOpening ? this.#goalNodes : NEVER;
    const bestPossible = isClosing ? this.#bestOfSuddenDeath() : ATTACK_SCORE;
    routes.begin(me, marginFor(me));
    for (let node = routes.next(); node !== NO_NODE; node = routes.next()) {
      if (--nodesLeft < 0 && best > NO_SCORE / 2) break;
      const arrival = routes.arrivals[node];
      if (!routes.canRestAt(node)) continue;
      if (isHunted && !this.#hasTimeToEscape(node, moveTicks)) continue;
      const tile = tileOfNode(node);
      // A bomb that drops by itself would shut it into a dead end.
      if (dropsBombs && grid.exitsOf(tile) < 2) continue;
      const trip = arrival / moveTicks;
      const canFetch = trip <= fetchTiles && grid.danger.burnsIn[tile] === NEVER;
      if (canFetch && indexAt(view.powerUps, grid.xOf(tile), grid.yOf(tile)) >= 0) return node;
      if (trip > fetchTiles && bestPossible - trip <= best && grid.danger.clearsIn[tile] === 0)
        break;
      const score = isClosing ? this.#scoreOfSuddenDeath(tile) : this.#scoreOfGoal(view, tile);
      if (score - trip <= best) continue;
      best = score - trip;
      goal = node;
    }
    return goal;
  }

  /** Whether there would be time to get away from an enemy. A dead end takes longer to leave. */
  #hasTimeToEscape(node: number, moveTicks: number): boolean {
    const tiles = (this.#routes.deadline(node) - this.#routes.arrivals[node]) / moveTicks;
    if (tiles >= DEAD_END_ESCAPE_TILES) return true;
    return tiles >= ESCAPE_TILES && this.#grid.exitsOf(tileOfNode(node)) > 1;
  }

  /** The score of a bomb on a tile or, in fog, of looking round from it. */
  #scoreOfGoal({ tick }: BombermanView, tile: number): number {
    const isRuledOut =
      tick < this.#avoidedUntil[tile] || this.#party?.grid.canHoldBomb(tile) === false;
    const score = isRuledOut ? NO_SCORE : this.#score.scoreBomb(tile);
    if (!this.#memory?.bordersUnexplored(tile)) return score;
    const place = { x: this.#grid.xOf(tile), y: this.#grid.yOf(tile) };
    return Math.max(score, -TARGET_WEIGHT * distance(place, this.#score.target));
  }

  #isClosing({ tick }: BombermanView): boolean {
    const { mode, rules } = this.#config;
    return mode === 'battle' && tick + 2 * rules.fuseTicks >= rules.suddenDeathTick;
  }

  /** The walls reach the middle last. */
  #scoreOfSuddenDeath(tile: number): number {
    const { width, height } = this.#config;
    const across = Math.abs(this.#grid.xOf(tile) - (width - 1) / 2);
    const down = Math.abs(this.#grid.yOf(tile) - (height - 1) / 2);
    return ATTACK_SCORE - 4 * Math.max(across, down) - across - down;
  }

  /** The score of the middle tile or, if that is a wall, of one beside it. */
  #bestOfSuddenDeath(): number {
    const { width, height, terrain } = this.#grid;
    const middle = (height >> 1) * width + (width >> 1);
    const isPillar = terrain[middle] === TerrainCode.Wall && width % 2 === 1 && height % 2 === 1;
    return this.#scoreOfSuddenDeath(isPillar ? middle + 1 : middle);
  }

  #wantsBomb(me: PlayerView, goal: number): boolean {
    const here = this.#grid.tileOf(me);
    if (me.bombsLeft === 0 || this.#grid.opensIn[here] > 0) return false;
    if (me.disease === 'no-bombs' || this.#party?.grid.canHoldBomb(here) === false) return false;
    if (this.#score.isAttack(here)) return true;
    const hasArrived = goal !== NO_NODE && this.#routes.arrivals[goal] === 0;
    return (hasArrived || me.bombsLeft > 1) && this.#score.scoreBlocks(here) > NO_SCORE;
  }
}

/** Whether a player who is in the game is in line with `me`, and within its bombs' range. */
function isInRange(me: PlayerView, other: PlayerView): boolean {
  const isInLine = other.x === me.x || other.y === me.y;
  return isInLine && distance(me, other) <= me.range && other.lives > 0;
}

/** Whether there is only floor between two points of one row or column. */
function isLineClear(rows: readonly string[], from: Point, to: Point): boolean {
  const dx = Math.sign(to.x - from.x);
  const dy = Math.sign(to.y - from.y);
  for (let step = distance(from, to) - 1; step > 0; step--) {
    if (rows[from.y + step * dy].charCodeAt(from.x + step * dx) !== TerrainCode.Floor) return false;
  }
  return true;
}

/** Whether a bomb or a kick may be of use now, in a party game. */
function mayHaveOpening({ players, bombs }: BombermanView, me: PlayerView): boolean {
  if (me.kick && isAnyWithin(bombs, me, 1)) return true;
  return me.bombsLeft > 0 && players.some((other) => other !== me && isInRange(me, other));
}
