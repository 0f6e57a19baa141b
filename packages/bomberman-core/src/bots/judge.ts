import type { Rng } from '@games/kernel';
import type { BombermanPublicConfig, BombermanView, PlayerView } from '../types.ts';
import { EnemyReach } from './enemy-reach.ts';
import { Ground } from './ground.ts';
import { isHaven, lagOf, NO_STOP, Routes } from './routes.ts';

export const DOOMED = -100;
/** What each number of havens is worth, from none up. With few, one more bomb can take them all. */
const FREEDOM = [DOOMED, -12, -8, -5, -3, -1, 0];
/** How much a bomb counts that the rival could drop next, and one that the bot itself could. */
const WEIGHT_OF_THREAT = 0.6;
const WEIGHT_OF_OWN_THREAT = 0.1;

/** Scores how safe players are in a position: 0 when free, and `DOOMED` or less with no way out. */
export class Judge {
  /** As of the latest `weigh`. */
  mine = 0;
  theirs = 0;
  readonly #ground: Ground;
  readonly #enemies: EnemyReach;
  readonly #routes: Routes;
  readonly #fuseTicks: number;

  constructor(config: BombermanPublicConfig, rng: Rng) {
    this.#fuseTicks = config.rules.fuseTicks;
    this.#ground = new Ground(config, rng);
    this.#enemies = new EnemyReach(this.#ground, this.#fuseTicks);
    this.#routes = new Routes(this.#ground, this.#enemies.ticks);
  }

  weigh(view: BombermanView, me: PlayerView, rival: PlayerView | undefined): void {
    this.#ground.update(view);
    this.#enemies.update(view, me.invulnerableTicks);
    this.mine = this.#freedom(me);
    this.theirs = rival ? this.#freedom(rival) : 0;
    if (!rival || this.mine <= DOOMED || this.theirs <= DOOMED) return;
    this.mine += WEIGHT_OF_THREAT * this.#freedomAfterBomb(view, me, rival);
    this.theirs += WEIGHT_OF_OWN_THREAT * this.#freedomAfterBomb(view, rival, me);
  }

  #freedomAfterBomb(view: BombermanView, player: PlayerView, bomber: PlayerView): number {
    if (bomber.bombsLeft === 0) return 0;
    this.#ground.update(view, bomber);
    return this.#freedom(player);
  }

  #freedom(player: PlayerView): number {
    if (player.lives === 0) return 2 * DOOMED;
    const routes = this.#routes;
    let havens = 0;
    let longest = 0;
    routes.begin(this.#ground.tileOf(player), player.moveTicks, 0, lagOf(player));
    for (let stop = routes.next(); stop !== NO_STOP; stop = routes.next()) {
      longest = Math.max(longest, routes.deadline(stop));
      const isLasting = isHaven(stop) && routes.deadline(stop) >= this.#fuseTicks;
      if (isLasting && ++havens === FREEDOM.length - 1) break;
    }
    // Of two players with no way out, the one who lasts longer wins.
    return havens > 0 ? FREEDOM[havens] : DOOMED * (2 - Math.min(longest / this.#fuseTicks, 1));
  }
}
