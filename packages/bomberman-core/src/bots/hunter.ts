import type { BotContext } from '@games/kernel';
import { Action } from '../actions.ts';
import { indexAt } from '../can-move.ts';
import { toInput } from '../inputs.ts';
import type {
  BombermanBot,
  BombermanPublicConfig,
  BombermanTypes,
  BombermanView,
  PlayerView,
} from '../types.ts';
import { checkConfig, playerIn } from './checks.ts';
import { NEVER } from './danger-map.ts';
import { EnemyReach } from './enemy-reach.ts';
import { Ground } from './ground.ts';
import { Plan } from './plan.ts';
import { isHaven, lagOf, NO_STOP, Routes, tileOfStop } from './routes.ts';
import { distance, isAnyWithin } from './views.ts';
import { STRIKE_WORTH, WORTHLESS, Worth } from './worth.ts';

/** The longest trip to a power-up, in tiles. */
const FETCH_TILES = 6;
/** A goal must leave time to walk this many tiles before an enemy can come. */
const BREATHING_TILES = 3;
const DEAD_END_BREATHING_TILES = 8;
/** A place where a bomb could not be escaped is shunned for the time of this many tiles. */
const SHUN_TILES = 4;

/** Flees, digs, collects and attacks. */
export const hunter: BombermanBot = (context) => {
  const brain = new Hunter(context);
  return (view) => toInput(brain.decide(view));
};

export class Hunter {
  readonly #config: BombermanPublicConfig;
  readonly #seat: number;
  readonly #ground: Ground;
  readonly #enemies: EnemyReach;
  readonly #routes: Routes;
  readonly #worth: Worth;
  readonly #plan: Plan;
  /** By tile, the tick until which it is no goal, because a bomb there could not be escaped. */
  readonly #shunnedUntil: Int32Array;

  /** With `playsForScore` it digs rather than hunts until it leads, since score decides a tie. */
  constructor(context: BotContext<BombermanTypes>, playsForScore = false) {
    const { config, seat, rng } = context;
    checkConfig(config);
    this.#config = config;
    this.#seat = seat;
    this.#ground = new Ground(config, rng);
    this.#enemies = new EnemyReach(this.#ground, config.rules.fuseTicks + config.rules.flameTicks);
    this.#routes = new Routes(this.#ground, this.#enemies.ticks);
    this.#worth = new Worth(context, this.#ground, this.#enemies.ticks, playsForScore);
    this.#plan = new Plan(config, this.#ground);
    this.#shunnedUntil = new Int32Array(this.#ground.tiles);
  }

  decide(view: BombermanView): number {
    const me = playerIn(view, this.#seat);
    if (me.lives === 0 || me.strideTicks > 0) return Action.Idle;
    const bomb = !this.#plan.stillHolds(view, me) && this.#think(view, me) ? Action.Bomb : 0;
    return bomb + this.#plan.nextMove(view.tick);
  }

  /** For a caller that did something other than what `decide` said. */
  forgetPlan(): void {
    this.#plan.forget();
  }

  /** Makes a new plan, and returns whether it starts with a bomb. */
  #think(view: BombermanView, me: PlayerView): boolean {
    const routes = this.#routes;
    const here = this.#ground.tileOf(me);
    this.#look(view);
    this.#worth.update(view);

    const goal = this.#chooseGoal(view, me);
    if (goal === NO_STOP) routes.begin(here, me.moveTicks, 0);
    this.#plan.set(routes, goal === NO_STOP ? routes.findShelter(NEVER) : goal, view, me);
    if (!this.#wantsBomb(me, goal)) return false;

    this.#look(view, me);
    const isSafe = !this.#trapsTeammate(view, me) && this.#planEscape(view, me);
    if (!isSafe) this.#shunnedUntil[here] = view.tick + SHUN_TILES * me.moveTicks;
    return isSafe;
  }

  /** Whether, with the bomb that it has just looked at, one of its team could reach no haven. */
  #trapsTeammate({ players }: BombermanView, me: PlayerView): boolean {
    if (this.#config.mode === 'battle') return false;
    const routes = this.#routes;
    return players.some((other) => {
      if (other === me || other.lives === 0) return false;
      routes.begin(this.#ground.tileOf(other), other.moveTicks, marginFor(other), lagOf(other));
      return !isHaven(routes.findShelter(0));
    });
  }

  /** Plans a way out from the bomb that it has just looked at, and returns whether there is one. */
  #planEscape(view: BombermanView, me: PlayerView): boolean {
    const routes = this.#routes;
    const { fuseTicks, flameTicks } = this.#config.rules;
    // Anyone else may drop a bomb in this same tick, so the way out must not lead past them.
    for (const other of view.players) {
      if (other.lives > 0 && other.bombsLeft > 0 && distance(other, me) > 0) {
        this.#ground.opensIn[this.#ground.tileOf(other)] = NEVER;
      }
    }
    routes.begin(this.#ground.tileOf(me), me.moveTicks, marginFor(me));
    const shelter = routes.findShelter(fuseTicks + flameTicks);
    const canEscape = isHaven(shelter) && routes.deadline(shelter) >= fuseTicks + flameTicks;
    if (canEscape) this.#plan.set(routes, shelter, view, me);
    return canEscape;
  }

  #look(view: BombermanView, extraBomb?: PlayerView): void {
    this.#ground.update(view, extraBomb);
    this.#enemies.update(view, view.players[this.#seat].invulnerableTicks);
  }

  /** The haven that is worth most for the trip: a power-up nearby, or else a place for a bomb. */
  #chooseGoal(view: BombermanView, me: PlayerView): number {
    const ground = this.#ground;
    const routes = this.#routes;
    const { moveTicks } = me;
    const isClosing = this.#isClosing(view);
    const fetchTiles = !isClosing && isAnyWithin(view.powerUps, me, FETCH_TILES) ? FETCH_TILES : -1;
    let goal = NO_STOP;
    let best = -Infinity;
    routes.begin(ground.tileOf(me), moveTicks, marginFor(me));
    for (let stop = routes.next(); stop !== NO_STOP; stop = routes.next()) {
      const arrival = routes.arrivals[stop];
      if (!isHaven(stop) || !this.#hasBreathingRoom(stop, moveTicks)) continue;
      const tile = tileOfStop(stop);
      const trip = arrival / moveTicks;
      const isPrize = trip <= fetchTiles && ground.danger.burnsIn[tile] === NEVER;
      if (isPrize && indexAt(view.powerUps, ground.xOf(tile), ground.yOf(tile)) >= 0) return stop;
      if (trip > fetchTiles && STRIKE_WORTH - trip <= best && ground.danger.clearsIn[tile] === 0)
        break;
      const worth = isClosing ? this.#worthOfRefuge(tile) : this.#worthOfBomb(view, tile);
      if (worth - trip <= best) continue;
      best = worth - trip;
      goal = stop;
    }
    return goal;
  }

  /** Whether there would be time to get away from an enemy. A dead end takes longer to leave. */
  #hasBreathingRoom(stop: number, moveTicks: number): boolean {
    const tiles = (this.#routes.deadline(stop) - this.#routes.arrivals[stop]) / moveTicks;
    if (tiles >= DEAD_END_BREATHING_TILES) return true;
    return tiles >= BREATHING_TILES && this.#ground.exitsOf(tileOfStop(stop)) > 1;
  }

  #worthOfBomb({ tick }: BombermanView, tile: number): number {
    return tick < this.#shunnedUntil[tile] ? WORTHLESS : this.#worth.ofBombOn(tile);
  }

  #isClosing({ tick }: BombermanView): boolean {
    const { mode, rules } = this.#config;
    return mode === 'battle' && tick + 2 * rules.fuseTicks >= rules.suddenDeathTick;
  }

  /** The walls reach the middle last. */
  #worthOfRefuge(tile: number): number {
    const { width, height } = this.#config;
    const across = Math.abs(this.#ground.xOf(tile) - (width - 1) / 2);
    const down = Math.abs(this.#ground.yOf(tile) - (height - 1) / 2);
    return STRIKE_WORTH - 4 * Math.max(across, down) - across - down;
  }

  #wantsBomb(me: PlayerView, goal: number): boolean {
    const here = this.#ground.tileOf(me);
    if (me.bombsLeft === 0 || this.#ground.opensIn[here] > 0) return false;
    if (this.#worth.isStrike(here)) return true;
    const hasArrived = goal !== NO_STOP && this.#routes.arrivals[goal] === 0;
    return (hasArrived || me.bombsLeft > 1) && this.#worth.ofDiggingAt(here) > WORTHLESS;
  }
}

/** The ticks to spare that it wants when it passes through danger. */
function marginFor({ moveTicks }: PlayerView): number {
  return (moveTicks + 1) >> 1;
}
