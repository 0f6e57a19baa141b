// The search bot's evaluation function. It scores how safe two players are in a view, by counting
// the refuges that each can reach, before and after the other drops a bomb.

import type { BotContext } from '@games/kernel';
import type { BombermanTypes, BombermanView, PlayerView } from '../types.ts';
import { NO_NODE } from './constants.ts';
import { createMaps, type Maps } from './maps.ts';

export const DOOMED = -100;
/** The score for each number of refuges. With few, one more bomb can take them all. */
const SAFETY = [DOOMED, -12, -8, -5, -3, -1, 0];
/** The weights of a bomb that the rival could drop next, and of one that the bot itself could. */
const WEIGHT_OF_THREAT = 0.6;
const WEIGHT_OF_OWN_THREAT = 0.1;
/** A rival who is not doomed scores more than this. */
export const CORNERED = SAFETY[1] + WEIGHT_OF_OWN_THREAT * 2 * DOOMED - 1;

/** A score is 0 for a player who is free, and `DOOMED` or less for one with no way out. */
export class SafetyEvaluator {
  /** As of the latest `evaluate`. */
  mine = 0;
  theirs = 0;
  readonly #maps: Maps;
  readonly #fuseTicks: number;

  constructor(context: BotContext<BombermanTypes>) {
    this.#fuseTicks = context.config.rules.fuseTicks;
    this.#maps = createMaps(context, this.#fuseTicks);
  }

  evaluate(view: BombermanView, me: PlayerView, rival: PlayerView | undefined): void {
    this.#maps.grid.update(view);
    this.#maps.enemies.update(view, me.invulnerableTicks);
    this.mine = this.#safetyOf(me);
    this.theirs = rival ? this.#safetyOf(rival) : 0;
    if (!rival || this.mine <= DOOMED || this.theirs <= DOOMED) return;
    this.mine += WEIGHT_OF_THREAT * this.#safetyAfterBomb(view, me, rival);
    this.theirs += WEIGHT_OF_OWN_THREAT * this.#safetyAfterBomb(view, rival, me);
  }

  #safetyAfterBomb(view: BombermanView, player: PlayerView, bomber: PlayerView): number {
    if (bomber.bombsLeft === 0 || bomber.disease === 'no-bombs') return 0;
    this.#maps.grid.update(view, bomber);
    return this.#safetyOf(player);
  }

  #safetyOf(player: PlayerView): number {
    if (player.lives === 0) return 2 * DOOMED;
    const { routes } = this.#maps;
    let refuges = 0;
    let longest = 0;
    routes.begin(player, 0);
    for (let node = routes.next(); node !== NO_NODE; node = routes.next()) {
      longest = Math.max(longest, routes.deadline(node));
      const isLasting = routes.canRestAt(node) && routes.deadline(node) >= this.#fuseTicks;
      if (isLasting && ++refuges === SAFETY.length - 1) break;
    }
    // Of two players with no way out, the one who lasts longer wins.
    return refuges > 0 ? SAFETY[refuges] : DOOMED * (2 - Math.min(longest / this.#fuseTicks, 1));
  }
}
