// The bombs of a view, played forward from one blast to the next. It is far quicker than a sim,
// which needs loading and goes a tick at a time; the tests hold it to the sim's answers.

import { type Point, readInteger } from '@games/kernel';
import { indexAt } from '../can-move.ts';
import { SLIDE_SPEED, slideStride } from '../kicks.ts';
import { Max } from '../layout.ts';
import { Heading, headingOf, stepX, stepY, Terrain } from '../names.ts';
import type { BombermanPublicConfig, BombermanView } from '../types.ts';
import { checkConfig, checkFits } from './checks.ts';
import { isOccupied } from './views.ts';

/** Later than any tick, and still a small integer after some arithmetic. */
export const NEVER = 1_000_000;

/** When each tile is deadly if nobody acts. Both lists are indexed by `y * width + x`. */
export interface DangerMap {
  /** Ticks until a flame or a falling wall first covers the tile: 0 if one does now, or `NEVER`. */
  readonly burnsIn: Int32Array;
  /** Ticks until its last flame is out: 0 if it has none, and `NEVER` under a falling wall. */
  readonly clearsIn: Int32Array;
  /** Works the map out anew. `extraBomb` is one that would be placed in the next step. */
  update(view: BombermanView, extraBomb?: Point & { range: number }): void;
}

interface PendingBomb extends Point {
  range: number;
  /** Ticks from the view until its fuse runs out. */
  due: number;
  heading: Heading;
  offset: number;
}

/** A map for one game's options, to be filled by `update` as often as needed. */
export function createDangerMap(config: BombermanPublicConfig): DangerMap {
  checkConfig(config);
  return new Forecast(config);
}

function checkBomb(bomb: Point & { range: number }, { width, height }: BombermanView): void {
  readInteger('extraBomb.x', bomb?.x, 0, width - 1);
  readInteger('extraBomb.y', bomb.y, 0, height - 1);
  readInteger('extraBomb.range', bomb.range, 1, Max.Range);
}

class Forecast implements DangerMap {
  readonly burnsIn: Int32Array;
  readonly clearsIn: Int32Array;
  /** For a block, when it has burnt away. */
  readonly #opensIn: Int32Array;
  /** The three lists end to end, and what they hold before any bomb. */
  readonly #lists: Int32Array;
  readonly #calm: Int32Array;
  readonly #config: BombermanPublicConfig;
  /** The first `#bombCount` have yet to go off, oldest first. */
  readonly #bombs: PendingBomb[] = [];
  #bombCount = 0;

  constructor(config: BombermanPublicConfig) {
    const tiles = config.width * config.height;
    this.#config = config;
    this.#calm = new Int32Array(3 * tiles).fill(NEVER, tiles);
    this.#lists = this.#calm.slice();
    this.clearsIn = this.#lists.subarray(0, tiles);
    this.burnsIn = this.#lists.subarray(tiles, 2 * tiles);
    this.#opensIn = this.#lists.subarray(2 * tiles);
  }

  update(view: BombermanView, extraBomb?: Point & { range: number }): void {
    checkFits(view, this.#config);
    if (extraBomb !== undefined) checkBomb(extraBomb, view);
    this.#lists.set(this.#calm);
    this.#addFlames(view);
    this.#addBombs(view);
    if (extraBomb && indexAt(view.bombs, extraBomb.x, extraBomb.y) < 0) {
      this.#addBomb(extraBomb, this.#config.rules.fuseTicks + 1);
    }
    const { closing } = view;
    let fallen = 0;
    for (let time = 1; time < NEVER; ) {
      const isSliding = this.#slideBombs(view, time);
      const nextBlast = this.#setOffDueBombs(view, time);
      if (fallen < closing.length && closing[fallen].tick - view.tick <= time) {
        this.#dropWall(closing[fallen++], time);
      }
      const nextWall = fallen < closing.length ? closing[fallen].tick - view.tick : NEVER;
      time = isSliding ? time + 1 : Math.min(nextBlast, nextWall);
    }
  }

  #addFlames({ flames, width }: BombermanView): void {
    for (let index = 0; index < flames.length; index++) {
      const { x, y, ticks } = flames[index];
      this.#cover(y * width + x, 0, ticks);
      this.#opensIn[y * width + x] = ticks;
    }
  }

  #addBombs({ bombs }: BombermanView): void {
    this.#bombCount = 0;
    for (let index = 0; index < bombs.length; index++) {
      const seen = bombs[index];
      const bomb = this.#addBomb(seen, seen.fuseTicks);
      if (seen.sliding === null) continue;
      bomb.heading = headingOf(seen.sliding);
      const tiles = seen.dx * stepX(bomb.heading) + seen.dy * stepY(bomb.heading);
      bomb.offset = Math.round(tiles * slideStride(this.#config.rules)) | 0;
    }
  }

  #addBomb({ x, y, range }: Point & { range: number }, due: number): PendingBomb {
    if (this.#bombCount === this.#bombs.length) {
      this.#bombs.push({ x, y, range, due, heading: Heading.None, offset: 0 });
    }
    const bomb = this.#bombs[this.#bombCount++];
    bomb.x = x;
    bomb.y = y;
    bomb.range = range;
    bomb.due = due;
    bomb.heading = Heading.None;
    bomb.offset = 0;
    return bomb;
  }

  #removeBomb(index: number): void {
    const bombs = this.#bombs;
    const spare = bombs[index];
    const last = --this.#bombCount;
    for (let later = index; later < last; later++) bombs[later] = bombs[later + 1];
    bombs[last] = spare;
  }

  #findBomb(x: number, y: number): number {
    let index = this.#bombCount - 1;
    while (index >= 0 && (this.#bombs[index].x !== x || this.#bombs[index].y !== y)) index--;
    return index;
  }

  #terrainAt(view: BombermanView, x: number, y: number, time: number): Terrain {
    if (x < 0 || y < 0 || x >= view.width || y >= view.height) return Terrain.Wall;
    const tile = y * view.width + x;
    if (this.clearsIn[tile] === NEVER) return Terrain.Wall;
    const terrain = view.rows[y].charCodeAt(x);
    return terrain === Terrain.Block && this.#opensIn[tile] <= time ? Terrain.Floor : terrain;
  }

  /** Returns whether any is still sliding. */
  #slideBombs(view: BombermanView, time: number): boolean {
    let isSliding = false;
    for (let index = 0; index < this.#bombCount; index++) {
      const bomb = this.#bombs[index];
      if (bomb.heading !== Heading.None) isSliding = this.#slide(view, bomb, time) || isSliding;
    }
    return isSliding;
  }

  #slide(view: BombermanView, bomb: PendingBomb, time: number): boolean {
    const x = bomb.x + stepX(bomb.heading);
    const y = bomb.y + stepY(bomb.heading);
    const stride = slideStride(this.#config.rules);
    bomb.offset += SLIDE_SPEED;
    if (bomb.offset > 0 && !this.#isFreeForBomb(view, x, y, time)) {
      bomb.heading = Heading.None;
    } else if (2 * bomb.offset >= stride) {
      bomb.offset -= stride;
      bomb.x = x;
      bomb.y = y;
    }
    return bomb.heading !== Heading.None;
  }

  #isFreeForBomb(view: BombermanView, x: number, y: number, time: number): boolean {
    const isFloor = this.#terrainAt(view, x, y, time) === Terrain.Floor;
    return isFloor && this.#findBomb(x, y) < 0 && !isOccupied(view, x, y);
  }

  /** Returns when the next of the others is due. */
  #setOffDueBombs(view: BombermanView, time: number): number {
    let next = NEVER;
    for (let index = 0; index < this.#bombCount; index++) {
      const bomb = this.#bombs[index];
      if (bomb.due > time && this.clearsIn[bomb.y * view.width + bomb.x] <= time) {
        next = Math.min(next, bomb.due);
        continue;
      }
      this.#removeBomb(index);
      this.#spreadBlast(view, bomb, time);
      // The blast may have reached an older bomb.
      index = -1;
      next = NEVER;
    }
    return next;
  }

  #spreadBlast(view: BombermanView, bomb: PendingBomb, time: number): void {
    const out = time + this.#config.rules.flameTicks;
    this.#cover(bomb.y * view.width + bomb.x, time, out);
    for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
      const dx = stepX(heading);
      const dy = stepY(heading);
      for (let reach = 1; reach <= bomb.range; reach++) {
        const x = bomb.x + reach * dx;
        const y = bomb.y + reach * dy;
        const terrain = this.#terrainAt(view, x, y, time);
        const tile = y * view.width + x;
        if (terrain === Terrain.Floor) {
          this.#cover(tile, time, out);
          continue;
        }
        if (terrain === Terrain.Block && this.#opensIn[tile] === NEVER) {
          this.#cover(tile, time, out);
          this.#opensIn[tile] = out;
        }
        break;
      }
    }
  }

  #dropWall({ x, y }: Point, time: number): void {
    this.#cover(y * this.#config.width + x, time, NEVER);
    const crushed = this.#findBomb(x, y);
    if (crushed >= 0) this.#removeBomb(crushed);
  }

  #cover(tile: number, from: number, until: number): void {
    if (this.burnsIn[tile] === NEVER) this.burnsIn[tile] = from;
    this.clearsIn[tile] = until;
  }
}
