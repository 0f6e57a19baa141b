// A discrete-event simulation of a view's bombs: it jumps from one blast, boss's attack or falling
// wall to the next, and records when each tile burns. It is far quicker than a sim, and the tests
// compare the two.

import { type Point, readInteger } from '@games/kernel';
import { blastReach } from '../rules/blasts.ts';
import { isLeavingTile, nextSlideOffset, slideStride } from '../rules/kicks.ts';
import { BELT_SPEED, SLIDE_SPEED } from '../setup/constants.ts';
import { LIMITS } from '../setup/tables.ts';
import { Heading, headingOf, stepX, stepY } from '../state/headings.ts';
import { cellAt, cellCount, cellSteps, has, isWalkable, Tile, without } from '../state/layout.ts';
import { hasSeat, withSeat } from '../state/seats.ts';
import type { BombermanPublicConfig, BombermanView, BombView, FlameView } from '../types.ts';
import { indexAt, isOccupied, loadRow, offsetOf } from '../view/queries.ts';
import { checkConfig, checkFits } from './checks.ts';
import { NEVER } from './constants.ts';
import { areTeammates, beltAt } from './party/queries.ts';

const LONGEST_RAY = 64;

/** A bomb that is not placed yet. A player's view will do. */
export type ExtraBomb = Point & { range: number; pierce?: boolean; remote?: boolean };

/** When each tile is deadly if nobody acts. Both lists are indexed by `y * width + x`. */
export interface DangerMap {
  /** Ticks until a flame or a falling wall first covers the tile: 0 if one does now, or `NEVER`. */
  readonly burnsIn: Int32Array;
  /** Ticks until its last flame is out: 0 if it has none, and `NEVER` under a falling wall. */
  readonly clearsIn: Int32Array;
  /** Recomputes the map. `extraBomb` is one that would be placed in the next step. */
  update(view: BombermanView, extraBomb?: ExtraBomb): void;
}

interface PendingBomb extends Point {
  range: number;
  /** Ticks from the view until its fuse runs out. */
  due: number;
  heading: Heading;
  offset: number;
  /** What `offset` gains in a tick. */
  speed: number;
  /** The heading of the belt under it. */
  belt: Heading;
  pierces: boolean;
  isRemote: boolean;
  isHarmless: boolean;
}

/**
 * A map for one game's options, to be filled by `update` as often as needed. Given a seat, it
 * leaves out the blasts that cannot hurt that seat: its teammates', if friendly fire is off.
 */
export function createDangerMap(config: BombermanPublicConfig, seat?: number): DangerMap {
  checkConfig(config);
  if (seat !== undefined) readInteger('seat', seat, 0, config.players - 1);
  return new BombForecast(config, seat);
}

function checkBomb(bomb: ExtraBomb, { width, height }: BombermanView): void {
  readInteger('extraBomb.x', bomb?.x, 0, width - 1);
  readInteger('extraBomb.y', bomb.y, 0, height - 1);
  readInteger('extraBomb.range', bomb.range, 1, LIMITS.range.max);
}

function isSliding({ sliding }: BombView): boolean {
  return sliding !== null;
}

export class BombForecast implements DangerMap {
  readonly burnsIn: Int32Array;
  readonly clearsIn: Int32Array;
  /** As `clearsIn`, but harmless flames count too, since they burn blocks and set off bombs. */
  readonly anyFlameClearsIn: Int32Array;
  /** Up to `blastCount`, the tile on which each bomb goes off. */
  readonly blastTiles: number[] = [];
  blastCount = 0;
  /** Up to `burntCount`, the tiles of the blocks that burn. */
  readonly burntTiles: number[] = [];
  burntCount = 0;
  /** The latest view's terrain, laid out as a state's tiles are. */
  readonly terrain: Uint8Array;
  /** It rises whenever `terrain` changes. */
  terrainVersion = 0;
  /** By heading, the step to the next cell of `terrain`, and to the next tile of the two lists. */
  readonly steps: Int8Array;
  readonly tileSteps: Int8Array;
  /** The terrain as the forecast changes it. A burning block has `Tile.Flame`. */
  readonly #tiles: Uint8Array;
  /** One buffer holds both lists and `#tiles`, so that a single copy of `#initial` resets them. */
  readonly #current: Uint8Array;
  readonly #initial: Uint8Array;
  /** The rows that `terrain` was read from. */
  readonly #rows: string[];
  readonly #config: BombermanPublicConfig;
  readonly #harmlessSeats: number = 0;
  readonly #remoteTicks: number;
  /** When the last flame so far is out. */
  #lastFlameOut = 0;
  /** Whether a bomb on a belt waits for the next tile to be free. */
  #hasStuckBomb = false;
  /** The first `#bombCount` have yet to go off, oldest first. */
  readonly #bombs: PendingBomb[] = [];
  #bombCount = 0;
  /** Up to `#burningEnd`, pairs of a burning block's cell and the time at which it is gone. */
  readonly #burning: number[] = [];
  #burningEnd = 0;

  /**
   * A bot cannot count on a remote bomb to wait. With `remoteTicks`, each is taken to go off at any
   * time from then on, so the tiles in its reach never clear.
   */
  constructor(config: BombermanPublicConfig, seat?: number, remoteTicks = NEVER) {
    const count = config.width * config.height;
    const listBytes = count * Int32Array.BYTES_PER_ELEMENT;
    this.#config = config;
    this.#rows = new Array(config.height).fill('');
    this.steps = cellSteps(config);
    this.tileSteps = this.steps.map((_, heading) => stepY(heading) * config.width + stepX(heading));
    this.#initial = new Uint8Array(2 * listBytes + cellCount(config));
    new Int32Array(this.#initial.buffer, 0, count).fill(NEVER);
    this.terrain = this.#initial.subarray(2 * listBytes).fill(Tile.Wall);
    this.#current = this.#initial.slice();
    this.burnsIn = new Int32Array(this.#current.buffer, 0, count);
    this.clearsIn = new Int32Array(this.#current.buffer, listBytes, count);
    this.#tiles = this.#current.subarray(2 * listBytes);
    this.#remoteTicks = remoteTicks;
    if (seat !== undefined && config.rules.friendlyFire === false) {
      for (let other = 0; other < config.players; other++) {
        if (areTeammates(config, seat, other))
          this.#harmlessSeats = withSeat(this.#harmlessSeats, other);
      }
    }
    this.anyFlameClearsIn = this.#harmlessSeats === 0 ? this.clearsIn : new Int32Array(count);
  }

  update(view: BombermanView, extraBomb?: ExtraBomb): void {
    checkFits(view, this.#config);
    if (extraBomb !== undefined) checkBomb(extraBomb, view);
    const { rows } = view;
    const loaded = this.#rows;
    for (let y = 0; y < rows.length; y++) {
      if (rows[y] === loaded[y]) continue;
      loadRow(this.terrain, view, y, rows[y]);
      loaded[y] = rows[y];
      this.terrainVersion++;
    }
    this.#current.set(this.#initial);
    if (this.#harmlessSeats !== 0) this.anyFlameClearsIn.fill(0);
    this.#burningEnd = 0;
    this.blastCount = 0;
    this.burntCount = 0;
    this.#lastFlameOut = this.#config.rules.flameTicks;
    this.#addFlames(view);
    this.#addBombs(view);
    if (extraBomb && indexAt(view.bombs, extraBomb.x, extraBomb.y) < 0) {
      this.#addBomb(view, extraBomb, this.#config.rules.fuseTicks + 1);
    }
    const { closing, warnings } = view;
    const mayMove = view.floor !== undefined || view.bombs.some(isSliding);
    this.#hasStuckBomb = false;
    let fallen = 0;
    let nextAttack = warnings?.length ? warnings[0].tick - view.tick : NEVER;
    for (let time = 1, previous = 0; time < NEVER; ) {
      if (this.#burningEnd > 0) this.#clearBurntBlocks(time);
      const slideTicks = mayMove ? this.#slideBombs(view, time - previous) : NEVER;
      if (nextAttack <= time) {
        this.#burnWarnedTiles(view, time);
        nextAttack = NEVER;
      }
      const bombCount = this.#bombCount;
      const nextBlast = this.#detonateDueBombs(view, time);
      const isWallDue = fallen < closing.length && closing[fallen].tick - view.tick <= time;
      if (isWallDue) this.#dropWall(closing[fallen++], time);
      const nextWall = fallen < closing.length ? closing[fallen].tick - view.tick : NEVER;
      const next = Math.min(nextBlast, nextWall, nextAttack);
      previous = time;
      // A remote bomb can ride a loop of belts for ever, but only a flame could set it off.
      const isSettled = next === NEVER && time >= this.#lastFlameOut;
      if (isSettled || (slideTicks === NEVER && !this.#hasStuckBomb)) time = next;
      else if (isWallDue || this.#bombCount < bombCount) time++;
      else time = Math.min(next, time + slideTicks, this.#nextBlockGone());
    }
  }

  #nextBlockGone(): number {
    let soonest = NEVER;
    for (let index = 1; index < this.#burningEnd; index += 2) {
      soonest = Math.min(soonest, this.#burning[index]);
    }
    return soonest;
  }

  #addFlames(view: BombermanView): void {
    const { flames, width } = view;
    const { burnsIn, clearsIn, anyFlameClearsIn } = this;
    for (let index = 0; index < flames.length; index++) {
      const { x, y, ticks } = flames[index];
      const harmfulTicks = this.#harmlessSeats === 0 ? ticks : this.#harmfulTicksOf(flames[index]);
      const tile = y * width + x;
      if (harmfulTicks > 0) burnsIn[tile] = 0;
      clearsIn[tile] = harmfulTicks;
      anyFlameClearsIn[tile] = ticks;
      const cell = cellAt(view, x, y);
      if (this.#tiles[cell] === Tile.Block) this.#burnBlock(cell, tile, ticks);
    }
  }

  #harmfulTicksOf({ ownerTicks, bossTicks = 0 }: FlameView): number {
    return ownerTicks.reduce(
      (most, ticks, seat) => (hasSeat(this.#harmlessSeats, seat) ? most : Math.max(most, ticks)),
      bossTicks,
    );
  }

  #burnWarnedTiles(view: BombermanView, time: number): void {
    const out = time + this.#config.rules.flameTicks;
    this.#lastFlameOut = out;
    for (const { x, y } of view.warnings ?? []) {
      const isFloor = isWalkable(this.#tiles[cellAt(view, x, y)]);
      if (isFloor) this.#cover(y * view.width + x, time, out, false);
    }
  }

  #burnBlock(cell: number, tile: number, until: number): void {
    this.burntTiles[this.burntCount++] = tile;
    this.#tiles[cell] |= Tile.Flame;
    this.#burning[this.#burningEnd++] = cell;
    this.#burning[this.#burningEnd++] = until;
  }

  #clearBurntBlocks(time: number): void {
    const burning = this.#burning;
    for (let index = this.#burningEnd - 2; index >= 0; index -= 2) {
      if (burning[index + 1] > time) continue;
      this.#tiles[burning[index]] = without(this.#tiles[burning[index]], Tile.Block);
      burning[index + 1] = burning[--this.#burningEnd];
      burning[index] = burning[--this.#burningEnd];
    }
  }

  #addBombs(view: BombermanView): void {
    const { bombs } = view;
    this.#bombCount = 0;
    for (let index = 0; index < bombs.length; index++) {
      const seen = bombs[index];
      const bomb = this.#addBomb(view, seen, seen.fuseTicks);
      bomb.isHarmless = hasSeat(this.#harmlessSeats, seen.owner);
      if (seen.sliding === null) continue;
      bomb.speed = seen.carried ? BELT_SPEED : SLIDE_SPEED;
      bomb.heading = headingOf(seen.sliding);
      bomb.offset = offsetOf(seen, bomb.heading, slideStride(this.#config.rules));
    }
  }

  #addBomb(
    view: BombermanView,
    { x, y, range, pierce, remote }: ExtraBomb,
    due: number,
  ): PendingBomb {
    if (this.#bombCount === this.#bombs.length) {
      this.#bombs.push({
        x,
        y,
        range,
        due,
        heading: Heading.None,
        offset: 0,
        speed: SLIDE_SPEED,
        belt: Heading.None,
        pierces: false,
        isRemote: false,
        isHarmless: false,
      });
    }
    const bomb = this.#bombs[this.#bombCount++];
    bomb.x = x;
    bomb.y = y;
    // A wrong view may have a bomb off the map, where no wall would end its blast.
    bomb.range = Math.min(range, LONGEST_RAY);
    bomb.due = remote ? this.#remoteTicks : due;
    bomb.heading = Heading.None;
    bomb.offset = 0;
    bomb.belt = view.floor === undefined ? Heading.None : beltAt(view, x, y);
    bomb.pierces = pierce === true;
    bomb.isRemote = remote === true;
    bomb.isHarmless = false;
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

  /**
   * Moves the kicked and carried bombs on by `ticks`, of which only the last can be eventful. Returns
   * the ticks until one may next stop or cross on to a tile: `NEVER` if none is moving.
   */
  #slideBombs(view: BombermanView, ticks: number): number {
    let soonest = NEVER;
    this.#hasStuckBomb = false;
    for (let index = 0; index < this.#bombCount; index++) {
      const bomb = this.#bombs[index];
      if (bomb.heading !== Heading.None) {
        bomb.offset += (ticks - 1) * bomb.speed;
      } else if (bomb.belt !== Heading.None) {
        bomb.heading = bomb.belt;
        bomb.offset = 0;
        bomb.speed = BELT_SPEED;
      } else continue;
      soonest = Math.min(soonest, this.#slide(view, bomb));
    }
    return soonest;
  }

  /** Moves a bomb for one tick, and returns the ticks until it must be looked at again. */
  #slide(view: BombermanView, bomb: PendingBomb): number {
    const { heading, offset, speed } = bomb;
    const { rules } = this.#config;
    const x = bomb.x + stepX(heading);
    const y = bomb.y + stepY(heading);
    if (isLeavingTile(offset, speed) && !this.#isFreeForBomb(view, x, y)) {
      bomb.heading = Heading.None;
      const isStuck = heading === bomb.belt;
      this.#hasStuckBomb ||= isStuck;
      return isStuck || bomb.belt === Heading.None ? NEVER : 1;
    }
    const next = nextSlideOffset(offset, rules, speed);
    bomb.offset = next;
    if (speed === BELT_SPEED && next === 0) bomb.heading = Heading.None;
    if (next <= offset) {
      bomb.x = x;
      bomb.y = y;
      bomb.belt = beltAt(view, x, y);
      // That may block another bomb, or free one.
      return 1;
    }
    const ahead = next > 0 ? (slideStride(rules) + 1) >> 1 : 0;
    return Math.max(1, Math.floor((ahead - next) / speed));
  }

  #isFreeForBomb(view: BombermanView, x: number, y: number): boolean {
    const isFloor = isWalkable(this.#tiles[cellAt(view, x, y)]);
    return isFloor && this.#findBomb(x, y) < 0 && !isOccupied(view, x, y);
  }

  /** Returns when the next of the others is due. */
  #detonateDueBombs(view: BombermanView, time: number): number {
    let next = NEVER;
    for (let index = 0; index < this.#bombCount; index++) {
      const bomb = this.#bombs[index];
      if (bomb.due > time && this.anyFlameClearsIn[bomb.y * view.width + bomb.x] <= time) {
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
    const { x, y, range, pierces, isHarmless } = bomb;
    const { steps, tileSteps } = this;
    const tiles = this.#tiles;
    const centre = cellAt(view, x, y);
    const centreTile = y * view.width + x;
    const isUntimed =
      this.#remoteTicks < NEVER && (bomb.isRemote || this.anyFlameClearsIn[centreTile] === NEVER);
    this.#lastFlameOut = time + this.#config.rules.flameTicks;
    const out = isUntimed ? NEVER : this.#lastFlameOut;
    this.blastTiles[this.blastCount++] = centreTile;
    this.#cover(centreTile, time, out, isHarmless);
    for (let heading = Heading.Up; heading <= Heading.Right; heading++) {
      const step = steps[heading];
      const tileStep = tileSteps[heading];
      const reach = blastReach(tiles, centre, step, range, pierces);
      let cell = centre + step;
      let tile = centreTile + tileStep;
      for (let left = reach; left > 0; left--, cell += step, tile += tileStep) {
        const isPierced = pierces && has(tiles[cell], Tile.Block);
        this.#cover(tile, time, isPierced ? this.#hitBlock(cell, tile, out) : out, isHarmless);
      }
      if (reach < range && has(tiles[cell], Tile.Block))
        this.#cover(tile, time, this.#hitBlock(cell, tile, out), isHarmless);
    }
  }

  /** Returns when the block is gone. One that is burning already burns no longer for this blast. */
  #hitBlock(cell: number, tile: number, out: number): number {
    if (has(this.#tiles[cell], Tile.Flame)) return this.anyFlameClearsIn[tile];
    this.#burnBlock(cell, tile, out);
    return out;
  }

  #dropWall({ x, y }: Point, time: number): void {
    this.#cover(y * this.#config.width + x, time, NEVER, false);
    this.#tiles[cellAt(this.#config, x, y)] = Tile.Wall;
    const crushed = this.#findBomb(x, y);
    if (crushed >= 0) this.#removeBomb(crushed);
  }

  #cover(tile: number, from: number, until: number, isHarmless: boolean): void {
    if (this.#harmlessSeats !== 0) {
      this.anyFlameClearsIn[tile] = Math.max(this.anyFlameClearsIn[tile], until);
      if (isHarmless) return;
    }
    if (this.burnsIn[tile] === NEVER) this.burnsIn[tile] = from;
    if (until > this.clearsIn[tile]) this.clearsIn[tile] = until;
  }
}
