// The hunter under the party rules. To following and making plans it adds remembering through fog,
// giving way, braking, remote bombs and tricks with bombs. It takes a view and returns an action.

import type { BotContext, Rng } from '@games/kernel';
import { Action } from '../../rules/actions.ts';
import { Heading } from '../../state/headings.ts';
import type { BombermanTypes, BombermanView, PlayerView } from '../../types.ts';
import { isAnyWithin } from '../../view/queries.ts';
import { afterThrow, canDetonate } from '../bomb-actions.ts';
import { NEVER } from '../constants.ts';
import { blastTicksOf, createPartyMaps, type PartyMaps } from '../maps.ts';
import { BombTricks } from '../party/bomb-tricks.ts';
import { FogMemory } from '../party/fog-memory.ts';
import { isDrifting, keyFor } from '../party/queries.ts';
import { isInRange } from './bomb-scorer.ts';
import { RoutePlanner } from './route-planner.ts';

const NO_TILE = -1;

export class PartyTactics {
  /** In fog, the view of its latest decision, with what it remembers of the hidden tiles. */
  recalled: BombermanView | undefined;
  readonly #seat: number;
  readonly #rng: Rng;
  readonly #maps: PartyMaps;
  readonly #memory: FogMemory | undefined;
  readonly #planner: RoutePlanner;
  readonly #tricks: BombTricks;
  /** The tile on which it last pressed a direction. */
  #leftTile = NO_TILE;

  /** With `playsForScore` it goes for blocks until it leads, since score decides a tie. */
  constructor(context: BotContext<BombermanTypes>, playsForScore = false) {
    const { config, seat, rng } = context;
    const maps = createPartyMaps(context, blastTicksOf(config));
    const memory = config.rules.sight ? new FogMemory(context, maps.grid) : undefined;
    const planner = new RoutePlanner(context, maps, { playsForScore, digsFirst: false }, memory);
    this.#seat = seat;
    this.#rng = rng;
    this.#maps = maps;
    this.#memory = memory;
    this.#planner = planner;
    // A kick, a throw or a line takes a tick, in which the player stands still.
    this.#tricks = new BombTricks(context, maps.grid, (view, me) => planner.canEscape(view, me, 1));
  }

  decide(seen: BombermanView, me: PlayerView): number {
    this.recalled = this.#memory?.recall(seen);
    const view = this.recalled ?? seen;
    const { grid } = this.#maps;
    const { plan } = this.#planner;
    const here = grid.tileOf(me);
    // Two solid players who make for one tile both stay, so one of them must give way.
    const givesWay = view.solidPlayers && this.#leftTile === here && this.#rng.int(2) === 0;
    let action: number = Action.Idle;
    if (givesWay) plan.forget();
    else if (plan.isStillValid(view, me) && !mayHaveOpening(view, me))
      action = plan.nextMove(view.tick);
    else action = this.#replan(view, me);

    let heading: Heading = action % Action.Bomb;
    const buttons = action - heading;
    this.#leftTile = heading === Heading.None ? NO_TILE : here;
    if (heading === Heading.None && isDrifting(view, me)) heading = grid.brakeOn(here, me);
    return buttons + keyFor(me, heading);
  }

  forgetPlan(): void {
    this.#planner.plan.forget();
  }

  /** Whether a bomb on its tile would leave every teammate a way out. */
  bombSparesTeammates(view: BombermanView, me: PlayerView): boolean {
    return this.#planner.bombSparesTeammates(view, me);
  }

  #replan(view: BombermanView, me: PlayerView): number {
    const { grid, routes } = this.#maps;
    const planner = this.#planner;
    const { plan } = planner;
    const wantsBomb = planner.planRoute(view, me);
    let isTrapped = !routes.canRestAt(planner.destination);
    if (isTrapped) {
      // A skull is better than a flame, and a player who is in the way may be fleeing too.
      routes.begin(me, 0, 0, false);
      const refuge = routes.findRefuge(NEVER);
      plan.set(routes, refuge, view, me);
      isTrapped = !routes.canRestAt(refuge);
    }
    const isAttack = wantsBomb && !isTrapped && planner.scorer.isAttack(grid.tileOf(me));
    let trick: number | undefined = this.#wantsDetonation(view, me) ? Action.Use : undefined;
    if (!isAttack) trick ??= this.#tricks.find(view, me, isTrapped);
    if (trick !== undefined) {
      plan.forget();
      return trick;
    }
    const isBombing = wantsBomb && planner.planBomb(view, me);
    return (isBombing ? Action.Bomb : 0) + plan.nextMove(view.tick);
  }

  /** It sets off a remote bomb as soon as it and its teammates are out of reach. */
  #wantsDetonation(view: BombermanView, me: PlayerView): boolean {
    if (!canDetonate(view, this.#seat) || afterThrow(view, this.#seat)) return false;
    const { grid, enemies } = this.#maps;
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
      enemies.ticks[here] > 2 * me.moveTicks &&
      (!isDrifting(view, me) || grid.canStandOn(here, me)) &&
      !this.#planner.teammatesAtRisk.some(isInReach)
    );
  }
}

/** Whether a bomb or a kick may be of use now. */
function mayHaveOpening({ players, bombs }: BombermanView, me: PlayerView): boolean {
  if (me.kick && isAnyWithin(bombs, me, 1)) return true;
  if (me.bombsLeft === 0) return false;
  for (const other of players) {
    if (other !== me && other.lives > 0 && isInRange(me, other)) return true;
  }
  return false;
}
