// A heuristic that scores a bomb on any tile of a view: high if it would reach an opponent, lower
// if it would destroy a block on the way to one. Scores are in tiles of walking, so that a trip's
// length can be subtracted.

import type { BotContext, Point } from '@games/kernel';
import { blastReach } from '../../rules/blasts.ts';
import { Heading } from '../../state/headings.ts';
import { cellAt } from '../../state/layout.ts';
import type { BombermanTypes, BombermanView, PlayerView } from '../../types.ts';
import { distance } from '../../view/queries.ts';
import { NEVER, SIDES } from '../constants.ts';
import type { Maps, TileSet } from '../maps.ts';
import { type NavGrid, shuffledRange } from '../nav-grid.ts';
import { areRivals, bodyOf } from '../party/queries.ts';

export const NO_SCORE = -NEVER;
export const ATTACK_SCORE = 8;
const BLOCK_SCORE = 2;
/** A block that lies one tile nearer the target is worth this much more. */
export const TARGET_WEIGHT = 2;
/** Another target must be this much nearer to take over, or the bot would switch back and forth. */
const TARGET_HYSTERESIS = 3;
/** The lead in points at which a bot that plays for score stops destroying blocks for points. */
const SAFE_LEAD = 40;

export class BombScorer {
  readonly #grid: NavGrid;
  /** By tile, the ticks until an enemy could be there. */
  readonly #enemyArrivals: Int32Array;
  readonly #seat: number;
  /** The seats of other teams. Shuffled, so that none is picked on when two are equally near. */
  readonly #rivals: number[];
  readonly #isBattle: boolean;
  readonly #playsForScore: boolean;
  #wantsPoints = false;
  /** An enemy this many ticks away may well be in the blast when a fuse runs out. */
  readonly #ambushTicks: number;
  /** The tiles on which a bomb would reach an opponent. */
  readonly #attackTiles: TileSet;
  /** The nearest opponent, or else the place given to `update`. */
  readonly target: Point = { x: 0, y: 0 };

  constructor(
    { config, seat, rng }: BotContext<BombermanTypes>,
    { grid, enemies, marks }: Maps,
    playsForScore: boolean,
  ) {
    this.#rivals = shuffledRange(config.players, rng).filter((other) =>
      areRivals(config, seat, other),
    );
    this.#grid = grid;
    this.#enemyArrivals = enemies.ticks;
    this.#seat = seat;
    this.#playsForScore = playsForScore && config.mode === 'battle';
    this.#isBattle = config.mode === 'battle';
    this.#ambushTicks = config.rules.fuseTicks >> 1;
    this.#attackTiles = marks;
  }

  /** Returns whether an opponent is in sight. If none is, it makes for `elsewhere`. */
  update(view: BombermanView, elsewhere?: Point): boolean {
    const { players, enemies, boss } = view;
    const me = players[this.#seat];
    const opponents = this.#isBattle ? this.#rivals.length : enemies.length;
    let nearest = NEVER;
    let target = boss ?? elsewhere ?? me;
    this.#attackTiles.clear();
    this.#wantsPoints = this.#playsForScore && this.#canGainLead(view, me);
    for (let count = 0; count < opponents; count++) {
      if (this.#isBattle && players[this.#rivals[count]].lives === 0) continue;
      const other = this.#isBattle ? players[this.#rivals[count]] : enemies[count];
      if (this.#isBattle) this.#markAttackTiles(other, me);
      const isSame = distance(other, this.target) <= 1;
      const tiles = distance(me, other) - (isSame ? TARGET_HYSTERESIS : 0);
      if (tiles >= nearest) continue;
      nearest = tiles;
      target = other;
    }
    this.target.x = target.x;
    this.target.y = target.y;
    if (!boss) return nearest < NEVER;
    for (const part of bodyOf(boss)) {
      if (view.rows[part.y][part.x] === '.') this.#markAttackTiles(part, me);
    }
    return true;
  }

  isAttack(tile: number): boolean {
    return this.#attackTiles.has(tile) || this.#enemyArrivals[tile] <= this.#ambushTicks;
  }

  /** The score of a bomb on a tile. It is never more than `ATTACK_SCORE`. */
  scoreBomb(tile: number): number {
    return !this.#wantsPoints && this.isAttack(tile) ? ATTACK_SCORE : this.scoreBlocks(tile);
  }

  /** The score of a bomb for the blocks beside its tile, or `NO_SCORE` if there are none. */
  scoreBlocks(tile: number): number {
    const grid = this.#grid;
    if (!grid.mayBorderObstacle(tile)) return NO_SCORE;
    let blocks = 0;
    let nearest = NEVER;
    for (let side = 0; side < SIDES; side++) {
      const next = grid.neighbours[tile * SIDES + side];
      if (!grid.needsBomb(next)) continue;
      blocks++;
      nearest = Math.min(nearest, distance({ x: grid.xOf(next), y: grid.yOf(next) }, this.target));
    }
    if (blocks === 0) return NO_SCORE;
    return this.#wantsPoints ? 2 * blocks : BLOCK_SCORE + blocks - TARGET_WEIGHT * nearest;
  }

  /** Marks the tiles from which a blast would reach `target`, by casting the rays from it. */
  #markAttackTiles(target: Point, { range, pierce }: PlayerView): void {
    const grid = this.#grid;
    const { terrain, steps, tileSteps } = grid.danger;
    const from = grid.tileOf(target);
    const cell = cellAt(grid, target.x, target.y);
    this.#attackTiles.add(from);
    for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
      let reach = blastReach(terrain, cell, steps[heading], range, pierce);
      for (; reach > 0; reach--) this.#attackTiles.add(from + reach * tileSteps[heading]);
    }
  }

  /** Whether blocks are left, and some rival is not yet far behind on score. */
  #canGainLead({ players, rows }: BombermanView, me: PlayerView): boolean {
    const isClose = (seat: number): boolean =>
      players[seat].lives > 0 && players[seat].score + SAFE_LEAD > me.score;
    return this.#rivals.some(isClose) && rows.some((row) => row.includes('+'));
  }
}

/** Whether a place is in line with a player, and within its bombs' range. */
export function isInRange(player: PlayerView, place: Point): boolean {
  return (place.x === player.x || place.y === player.y) && distance(player, place) <= player.range;
}
