// The hunter in a battle without party rules. It attacks a rival who is in its line of fire, and
// otherwise follows its plan, or makes a new one. It takes a view and returns an action.

import type { BotContext, Point } from '@games/kernel';
import { Action } from '../../rules/actions.ts';
import { TerrainCode } from '../../setup/tables.ts';
import type { BombermanTypes, BombermanView, PlayerView } from '../../types.ts';
import { distance, indexAt } from '../../view/queries.ts';
import { borrowMaps } from '../maps.ts';
import { isInRange } from './bomb-scorer.ts';
import { RoutePlanner } from './route-planner.ts';

export class BattleTactics {
  readonly #planner: RoutePlanner;

  /** With `playsForScore` it goes for blocks until it leads, since score decides a tie. */
  constructor(context: BotContext<BombermanTypes>, playsForScore = false) {
    const style = { playsForScore, digsFirst: !playsForScore };
    this.#planner = new RoutePlanner(context, borrowMaps(context), style);
  }

  decide(view: BombermanView, me: PlayerView): number {
    const planner = this.#planner;
    const { plan } = planner;
    // An attack needs no route but the way out.
    const hasShot = canHitRival(view, me);
    if (hasShot && planner.planBomb(view, me)) return Action.Bomb + plan.nextMove(view.tick);
    if (plan.isStillValid(view, me) && !(hasShot && plan.isOver)) return plan.nextMove(view.tick);
    const isBombing = planner.planRoute(view, me) && !hasShot && planner.planBomb(view, me);
    return (isBombing ? Action.Bomb : 0) + plan.nextMove(view.tick);
  }

  forgetPlan(): void {
    this.#planner.plan.forget();
  }
}

/** Whether a player can drop a bomb whose blast would reach another. */
function canHitRival({ players, rows, bombs }: BombermanView, me: PlayerView): boolean {
  if (me.bombsLeft === 0) return false;
  for (let seat = 0; seat < players.length; seat++) {
    const other = players[seat];
    if (other !== me && other.lives > 0 && isInRange(me, other) && isLineClear(rows, me, other))
      return indexAt(bombs, me.x, me.y) < 0;
  }
  return false;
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
