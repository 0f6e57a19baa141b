// What a bomb on each tile would be good for. Worth is measured in tiles of walking.

import type { BotContext, Point } from '@games/kernel';
import { Terrain } from '../names.ts';
import type { BombermanTypes, BombermanView, PlayerView } from '../types.ts';
import { NEVER } from './danger-map.ts';
import { type Ground, SIDES, shuffledRange } from './ground.ts';
import { distance } from './views.ts';

export const WORTHLESS = -NEVER;
export const STRIKE_WORTH = 8;
const DIG_WORTH = 2;
/** A block that lies one tile nearer the quarry is worth this much more. */
const PULL_OF_QUARRY = 2;
/** Another quarry must be this much nearer to take over, or the bot would dither between two. */
const LOYALTY = 3;
const SAFE_LEAD = 40;

export class Worth {
  readonly #ground: Ground;
  readonly #enemyTicks: Int32Array;
  readonly #seat: number;
  /** Shuffled, so that no seat is picked on when two are equally near. */
  readonly #seats: number[];
  readonly #isBattle: boolean;
  readonly #playsForScore: boolean;
  #isDigging = false;
  /** An enemy this many ticks away may well be in the blast when a fuse runs out. */
  readonly #ambushTicks: number;
  /** 1 where a blast would reach an opponent. */
  readonly #lines: Uint8Array;
  readonly #quarry: Point = { x: 0, y: 0 };

  constructor(
    { config, seat, rng }: BotContext<BombermanTypes>,
    ground: Ground,
    enemyTicks: Int32Array,
    playsForScore: boolean,
  ) {
    this.#seats = shuffledRange(config.players, rng);
    this.#ground = ground;
    this.#enemyTicks = enemyTicks;
    this.#seat = seat;
    this.#playsForScore = playsForScore && config.mode === 'battle';
    this.#isBattle = config.mode === 'battle';
    this.#ambushTicks = config.rules.fuseTicks >> 1;
    this.#lines = new Uint8Array(ground.tiles);
  }

  update(view: BombermanView): void {
    const me = view.players[this.#seat];
    const prey = this.#isBattle ? view.players : view.enemies;
    let nearest = NEVER;
    let quarry: Point = me;
    this.#lines.fill(0);
    this.#isDigging = this.#playsForScore && canGainLead(view, me);
    for (let count = 0; count < prey.length; count++) {
      const index = this.#isBattle ? this.#seats[count] : count;
      const other = prey[index];
      if (other === me || (this.#isBattle && view.players[index].lives === 0)) continue;
      if (this.#isBattle) this.#markLines(this.#ground.tileOf(other), me);
      const isSame = distance(other, this.#quarry) <= 1;
      const tiles = distance(me, other) - (isSame ? LOYALTY : 0);
      if (tiles >= nearest) continue;
      nearest = tiles;
      quarry = other;
    }
    this.#quarry.x = quarry.x;
    this.#quarry.y = quarry.y;
  }

  isStrike(tile: number): boolean {
    return this.#lines[tile] === 1 || this.#enemyTicks[tile] <= this.#ambushTicks;
  }

  /** Never more than `STRIKE_WORTH`. */
  ofBombOn(tile: number): number {
    return !this.#isDigging && this.isStrike(tile) ? STRIKE_WORTH : this.ofDiggingAt(tile);
  }

  /** `WORTHLESS` with no block beside the tile. */
  ofDiggingAt(tile: number): number {
    const ground = this.#ground;
    let blocks = 0;
    let nearest = NEVER;
    for (let side = 0; side < SIDES; side++) {
      const next = ground.beside[tile * SIDES + side];
      if (!ground.isSoundBlock(next)) continue;
      blocks++;
      nearest = Math.min(
        nearest,
        distance({ x: ground.xOf(next), y: ground.yOf(next) }, this.#quarry),
      );
    }
    if (blocks === 0) return WORTHLESS;
    return this.#isDigging ? 2 * blocks : DIG_WORTH + blocks - PULL_OF_QUARRY * nearest;
  }

  #markLines(from: number, { range }: PlayerView): void {
    const { beside, terrain } = this.#ground;
    this.#lines[from] = 1;
    for (let side = 0; side < SIDES; side++) {
      let tile = beside[from * SIDES + side];
      for (let reach = 1; reach <= range && terrain[tile] === Terrain.Floor; reach++) {
        this.#lines[tile] = 1;
        tile = beside[tile * SIDES + side];
      }
    }
  }
}

/** Whether blocks are left, and some opponent is not yet far behind on score. */
function canGainLead({ players, rows }: BombermanView, me: PlayerView): boolean {
  const isClose = (other: PlayerView): boolean =>
    other !== me && other.lives > 0 && other.score + SAFE_LEAD > me.score;
  return players.some(isClose) && rows.some((row) => row.includes('+'));
}
