// Turns a view into flat arrays for path searches: each tile's neighbours, when it can be entered,
// and when it burns.

import type { BotContext, Point, Rng } from '@games/kernel';
import { TerrainCode } from '../setup/tables.ts';
import { Heading, stepX, stepY } from '../state/headings.ts';
import type { BombermanTypes, BombermanView, PlayerView } from '../types.ts';
import { distance } from '../view/queries.ts';
import { NEVER, SIDES } from './constants.ts';
import { BombForecast, type ExtraBomb } from './danger-map.ts';

// Routes are searched over nodes. A tile that is going to burn can be used in two ways: by crossing
// it before the flames come, or by waiting until they are out. So each tile has two nodes in the
// graph. The first must be left in time. The second, called a refuge, has no flames to come, and is
// the only node of a tile that never burns.

export function tileOfNode(node: number): number {
  return node >> 1;
}

export function isRefuge(node: number): boolean {
  return (node & 1) === 1;
}

export function nodeBeforeFlames(tile: number): number {
  return tile << 1;
}

export function refugeOn(tile: number): number {
  return (tile << 1) | 1;
}

/** An order in which to try a tile's sides. */
export interface Sides {
  /** The heading of each side. */
  readonly headings: readonly Heading[];
  /** At `tile * SIDES + side`, the tile on that side. Past the map's edge, the tile itself. */
  readonly neighbours: Int16Array;
}

/** The orders that were made for the latest size of map. Bots share them, since none changes one. */
let known = { width: 0, height: 0, sides: new Map<number, Sides>() };

/** A tile is known by its index, `y * width + x`. */
export class NavGrid implements Sides {
  readonly width: number;
  readonly height: number;
  readonly tiles: number;
  headings: readonly Heading[];
  neighbours: Int16Array;
  readonly terrain: Uint8Array;
  /** Ticks until a mover can set off on to a tile: 0 if it is free, `NEVER` if nothing frees it. */
  readonly opensIn: Int32Array;
  readonly danger: BombForecast;
  readonly #rows: string[];
  #terrainVersion = 0;
  /** `opensIn`, if there were no bombs. */
  readonly #opensWithoutBombs: Int32Array;
  /** By tile, how many of its neighbours are blocks. */
  readonly #blocksBeside: Uint8Array;

  constructor({ config, seat, rng }: BotContext<BombermanTypes>) {
    const { width, height } = config;
    this.width = width;
    this.height = height;
    this.tiles = width * height;
    this.#rows = new Array(height).fill('');
    this.terrain = new Uint8Array(this.tiles);
    this.opensIn = new Int32Array(this.tiles);
    this.#opensWithoutBombs = new Int32Array(this.tiles);
    this.#blocksBeside = new Uint8Array(this.tiles);
    // Half a fuse is time enough to cross a remote bomb's reach, but not to linger in it.
    this.danger = new BombForecast(config, seat, (config.rules.fuseTicks + 1) >> 1);
    const { headings, neighbours } = this.shuffleSides(rng);
    this.headings = headings;
    this.neighbours = neighbours;
  }

  /** A random order of the sides, so that ties favour no corner of the map. */
  shuffleSides(rng: Rng): Sides {
    const headings = shuffledRange(SIDES, rng).map((side) => Heading.Up + side);
    if (known.width !== this.width || known.height !== this.height)
      known = { width: this.width, height: this.height, sides: new Map() };
    const key = headings.reduce((digits, heading) => 10 * digits + heading);
    const sides = known.sides.get(key) ?? { headings, neighbours: this.#listNeighbours(headings) };
    known.sides.set(key, sides);
    return sides;
  }

  useSides({ headings, neighbours }: Sides): void {
    this.headings = headings;
    this.neighbours = neighbours;
  }

  #listNeighbours(headings: readonly Heading[]): Int16Array {
    const { width, height } = this;
    const neighbours = new Int16Array(this.tiles * SIDES);
    headings.forEach((heading, side) => {
      const [dx, dy] = [stepX(heading), stepY(heading)];
      for (let y = 0, tile = 0; y < height; y++) {
        for (let x = 0; x < width; x++, tile++) {
          const isOff = x + dx < 0 || y + dy < 0 || x + dx >= width || y + dy >= height;
          neighbours[tile * SIDES + side] = isOff ? tile : tile + dy * width + dx;
        }
      }
    });
    return neighbours;
  }

  tileOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  xOf(tile: number): number {
    return tile % this.width;
  }

  yOf(tile: number): number {
    return (tile / this.width) | 0;
  }

  /** From a tile to one beside it. */
  headingTo(from: number, to: number): Heading {
    let side = 0;
    while (this.neighbours[from * SIDES + side] !== to) side++;
    return this.headings[side];
  }

  /** Reads a view, and optionally a bomb that is about to be placed. */
  update(view: BombermanView, extraBomb?: ExtraBomb): void {
    const { opensIn, danger } = this;
    danger.update(view, extraBomb);
    for (let y = 0; danger.terrainVersion !== this.#terrainVersion && y < view.height; y++) {
      if (view.rows[y] !== this.#rows[y]) this.#readRow(y, view.rows[y]);
    }
    this.#terrainVersion = danger.terrainVersion;
    opensIn.set(this.#opensWithoutBombs);
    for (let index = 0; index < danger.burntCount; index++) this.obstruct(danger.burntTiles[index]);
    for (let index = 0; index < view.bombs.length; index++)
      this.obstruct(this.tileOf(view.bombs[index]));
    if (extraBomb) this.obstruct(this.tileOf(extraBomb));
  }

  /** Anyone else may drop a bomb in this same tick, so a way out must not lead past them. */
  closeArmedPlayersTiles({ players }: BombermanView, me: PlayerView): void {
    for (let seat = 0; seat < players.length; seat++) {
      const other = players[seat];
      if (other.lives > 0 && other.bombsLeft > 0 && distance(other, me) > 0)
        this.opensIn[this.tileOf(other)] = NEVER;
    }
  }

  /** Ticks until a seat has a bomb in hand. */
  ticksUntilArmed({ players, bombs }: BombermanView, seat: number): number {
    let soonest = players[seat].bombsLeft > 0 ? 0 : NEVER;
    for (const bomb of bombs) {
      if (bomb.owner === seat) soonest = Math.min(soonest, this.danger.burnsIn[this.tileOf(bomb)]);
    }
    return soonest;
  }

  /** Closes a tile until the bomb or block on it has burnt away. */
  protected obstruct(tile: number): void {
    this.opensIn[tile] = this.danger.anyFlameClearsIn[tile] || NEVER;
  }

  #readRow(y: number, row: string): void {
    this.#rows[y] = row;
    for (let x = 0, tile = y * this.width; x < this.width; x++, tile++) {
      const terrain = row.charCodeAt(x);
      const old = this.terrain[tile];
      if (terrain === old) continue;
      this.terrain[tile] = terrain;
      const change = Number(terrain === TerrainCode.Block) - Number(old === TerrainCode.Block);
      for (let side = 0; change !== 0 && side < SIDES; side++)
        this.#blocksBeside[this.neighbours[tile * SIDES + side]] += change;
      this.#opensWithoutBombs[tile] = terrain === TerrainCode.Floor ? 0 : NEVER;
    }
  }

  /** How many of a tile's sides are free now. */
  exitsOf(tile: number): number {
    let exits = 0;
    for (let side = 0; side < SIDES; side++) {
      const next = this.neighbours[tile * SIDES + side];
      if (next !== tile && this.opensIn[next] === 0) exits++;
    }
    return exits;
  }

  /** Whether a bomb could be placed on a tile that a player is on, and would stay there. */
  canHoldBomb(_tile: number): boolean {
    return true;
  }

  /** A quick test: if it fails, no neighbour `needsBomb`. */
  mayBorderObstacle(tile: number): boolean {
    return this.#blocksBeside[tile] > 0;
  }

  /** Whether a tile holds an obstacle that a bomb would remove, and that no blast is due to reach. */
  needsBomb(tile: number): boolean {
    return this.terrain[tile] === TerrainCode.Block && this.danger.anyFlameClearsIn[tile] === 0;
  }
}

/** The integers from 0 to `length` − 1, in a random order. */
export function shuffledRange(length: number, rng: Rng): number[] {
  const order: number[] = new Array(length);
  for (let value = 0; value < length; value++) {
    const place = rng.int(value + 1);
    for (let later = value; later > place; later--) order[later] = order[later - 1];
    order[place] = value;
  }
  return order;
}
