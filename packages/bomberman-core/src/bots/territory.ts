// Scores a player's territory, as Tron bots do with a Voronoi diagram: the refuges that it can reach
// before any rival could be in its way with a bomb. A player with few is about to be shut in.

import type { BotContext } from '@games/kernel';
import type { BombermanTypes, BombermanView } from '../types.ts';
import { distance } from '../view/queries.ts';
import { NO_NODE } from './constants.ts';
import { createMaps, type Maps } from './maps.ts';

/** More refuges than this are no better. */
const ENOUGH_REFUGES = 12;
/** What it costs to have none. */
const SHUT_IN_VALUE = -120;
/** Rivals farther off than this do not count. */
const RIVAL_TILES = 7;
/** With fewer tiles left in sudden death, the middle matters more than room does. */
const CRAMPED_TILES = 36;

export class Territory {
  readonly #maps: Maps;
  readonly #seat: number;
  readonly #rivals: readonly number[];

  constructor(context: BotContext<BombermanTypes>, rivals: readonly number[]) {
    this.#maps = createMaps(context, RIVAL_TILES * context.config.rules.moveTicks);
    this.#seat = context.seat;
    this.#rivals = rivals;
  }

  /** From 0 down. `view` is the game after a move of the bot's, in which the rivals made none. */
  score(view: BombermanView): number {
    if (view.closing.length > 0 && countOpenTiles(view) < CRAMPED_TILES) return 0;
    const { grid, enemies, routes } = this.#maps;
    const me = view.players[this.#seat];
    const ticksToEnter = (me.moveTicks + 1) >> 1;
    grid.update(view);
    enemies.update(view, me.invulnerableTicks);
    for (const seat of this.#rivals) {
      const rival = view.players[seat];
      if (rival.lives === 0 || distance(rival, me) > RIVAL_TILES) continue;
      // A rival is owed the move that it missed, but a bomb cannot stop a player who is half way.
      const headStart = me.moveTicks - ticksToEnter;
      enemies.addRival(rival, grid.ticksUntilArmed(view, seat) + ticksToEnter, headStart);
    }
    let refuges = 0;
    routes.begin(me, 0);
    for (let node = routes.next(); node !== NO_NODE; node = routes.next()) {
      if (routes.canRestAt(node) && ++refuges === ENOUGH_REFUGES) break;
    }
    return SHUT_IN_VALUE * (crowding(refuges) - crowding(ENOUGH_REFUGES));
  }
}

/** 1 for no refuge, and less for each one more. */
function crowding(refuges: number): number {
  const share = 2 / (2 + refuges);
  return share * share;
}

function countOpenTiles({ rows }: BombermanView): number {
  return rows.join('').replaceAll('#', '').length;
}
