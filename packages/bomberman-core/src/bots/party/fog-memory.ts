// Remembers what a seat has seen through fog. It turns a fogged view into one that also has the
// terrain, power-ups, bombs and flames last seen on the other tiles, and picks places to explore.

import type { BotContext, Point, Rng } from '@games/kernel';
import { TerrainCode } from '../../setup/tables.ts';
import { Max } from '../../state/layout.ts';
import type {
  BombermanPublicConfig,
  BombermanTypes,
  BombermanView,
  BombView,
  FlameView,
  PowerUpView,
} from '../../types.ts';
import { newBomb } from '../bomb-actions.ts';
import { checkFits } from '../checks.ts';
import { SIDES } from '../constants.ts';
import type { NavGrid } from '../nav-grid.ts';

/** A destination is kept for the time it takes to walk 5 tiles if it is in sight, or 60 if not. */
const SHORTEST_TRIP_TILES = 5;
const LONGEST_TRIP_TILES = 60;
/** A new destination is the one of this many random tiles that has gone unseen longest. */
const SAMPLES = 8;
const NOT_SEEN = -1;

export class FogMemory {
  /** Where to look for an opponent. */
  readonly destination: Point = { x: 0, y: 0 };
  readonly #config: BombermanPublicConfig;
  readonly #seat: number;
  readonly #rng: Rng;
  readonly #grid: NavGrid;
  /** By tile, the tick in which it was last seen. */
  readonly #seenAt: Int32Array;
  #destinationSetAt = -Infinity;
  #tick = 0;
  #lastPlace: Point = { x: 0, y: 0 };
  // Copies, because a caller may refill the view that it passed.
  #rows: string[] = [];
  #floor: string[] = [];
  #powerUps: PowerUpView[] = [];
  #bombs: BombView[] = [];
  #flames: FlameView[] = [];

  constructor({ config, seat, rng }: BotContext<BombermanTypes>, grid: NavGrid) {
    this.#config = config;
    this.#seat = seat;
    this.#rng = rng;
    this.#grid = grid;
    this.#seenAt = new Int32Array(grid.tiles).fill(NOT_SEEN);
  }

  /** Tiles that it has never seen stay `?`. Players and enemies move, so it remembers none. */
  recall(view: BombermanView): BombermanView {
    checkFits(view, this.#config);
    this.#readTiles(view);
    const isHidden = ({ x, y }: Point): boolean =>
      view.rows[y].charCodeAt(x) === TerrainCode.Unseen;
    const elapsed = Math.abs(view.tick - this.#tick);
    this.#tick = view.tick;
    this.#powerUps = [
      ...view.powerUps.map((item) => ({ ...item })),
      ...this.#powerUps.filter(isHidden),
    ];
    const hiddenFlames = this.#flames
      .filter((flame) => isHidden(flame) && flame.ticks > elapsed)
      .map((flame) => copyOfFlame(flame, elapsed));
    this.#flames = [...view.flames.map((flame) => copyOfFlame(flame, 0)), ...hiddenFlames];
    // A bomb out of sight, even a remote one, counts as about to go off until its flames would be out.
    const { flameTicks } = this.#config.rules;
    const hiddenBombs = this.#bombs
      .filter((bomb) => isHidden(bomb) && !bomb.sliding && bomb.fuseTicks + flameTicks > elapsed)
      .map((bomb) => ({ ...bomb, fuseTicks: bomb.fuseTicks - elapsed }));
    this.#bombs = [...view.bombs.map((bomb) => ({ ...bomb })), ...hiddenBombs];
    if (isHidden(this.#lastPlace)) this.#addUnseenOwnBomb(view, elapsed);
    this.#lastPlace = { x: view.players[this.#seat].x, y: view.players[this.#seat].y };
    const bombs = this.#bombs
      .slice(0, view.players.length * Max.Bombs)
      .map((bomb, id) => ({ ...bomb, id, fuseTicks: Math.max(bomb.fuseTicks, 1) }));
    this.#renewDestination(view.tick);
    return {
      ...view,
      rows: this.#rows,
      floor: this.#floor,
      powerUps: this.#powerUps,
      flames: this.#flames,
      bombs,
    };
  }

  /** A player who drops a bomb and steps on to a teleporter may never have seen that bomb. */
  #addUnseenOwnBomb(view: BombermanView, elapsed: number): void {
    const { bombs, bombsLeft } = view.players[this.#seat];
    const known = this.#bombs.filter(
      ({ owner, fuseTicks }) => owner === this.#seat && fuseTicks > 0,
    );
    if (known.length >= bombs - bombsLeft) return;
    const fuseTicks = this.#config.rules.fuseTicks + 1 - elapsed;
    this.#bombs.push(newBomb(view, this.#seat, this.#lastPlace, fuseTicks));
  }

  setDestination({ x, y }: Point, tick: number): void {
    this.destination.x = x;
    this.destination.y = y;
    this.#destinationSetAt = tick;
  }

  /** Whether a tile lies beside one that has not been seen since the destination was set. */
  bordersUnexplored(tile: number): boolean {
    for (let side = 0; side < SIDES; side++) {
      const next = this.#grid.neighbours[tile * SIDES + side];
      if (this.#seenAt[next] < this.#destinationSetAt) return true;
    }
    return false;
  }

  /** What a seat sees is a rectangle, so each row has one stretch of it at most. */
  #readTiles({ rows, floor = rows, width, tick }: BombermanView): void {
    for (let y = 0; y < rows.length; y++) {
      let start = 0;
      let end = width;
      while (start < end && rows[y].charCodeAt(start) === TerrainCode.Unseen) start++;
      while (end > start && rows[y].charCodeAt(end - 1) === TerrainCode.Unseen) end--;
      this.#seenAt.fill(tick, y * width + start, y * width + end);
      this.#rows[y] = overlay(this.#rows[y], rows[y], start, end);
      this.#floor[y] = overlay(this.#floor[y], floor[y], start, end);
    }
  }

  #renewDestination(tick: number): void {
    const grid = this.#grid;
    const seenAt = this.#seenAt;
    const tiles = (tick - this.#destinationSetAt) / this.#config.rules.moveTicks;
    const isSeen = seenAt[grid.tileOf(this.destination)] === tick;
    if (tiles < (isSeen ? SHORTEST_TRIP_TILES : LONGEST_TRIP_TILES)) return;
    let stalest = this.#rng.int(grid.tiles);
    for (let sample = 1; sample < SAMPLES; sample++) {
      const tile = this.#rng.int(grid.tiles);
      if (seenAt[tile] < seenAt[stalest]) stalest = tile;
    }
    this.setDestination({ x: grid.xOf(stalest), y: grid.yOf(stalest) }, tick);
  }
}

/** A remembered row with the stretch from `start` to `end` taken from the row seen now. */
function overlay(remembered: string | undefined, seen: string, start: number, end: number): string {
  if (remembered === undefined) return seen;
  const stretch = seen.slice(start, end);
  if (remembered.startsWith(stretch, start)) return remembered;
  return remembered.slice(0, start) + stretch + remembered.slice(end);
}

/** A flame as it is `elapsed` ticks later. */
function copyOfFlame(flame: FlameView, elapsed: number): FlameView {
  const later = (ticks = 0): number => Math.max(0, ticks - elapsed);
  const { ticks, ownerTicks, bossTicks } = flame;
  return {
    ...flame,
    ticks: later(ticks),
    ownerTicks: ownerTicks.map(later),
    bossTicks: later(bossTicks),
  };
}
