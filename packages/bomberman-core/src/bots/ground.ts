import type { Point, Rng } from '@games/kernel';
import { Heading, stepX, stepY, Terrain } from '../names.ts';
import type { BombermanPublicConfig, BombermanView } from '../types.ts';
import { createDangerMap, type DangerMap, NEVER } from './danger-map.ts';

export const SIDES = 4;

/** A view as lists that a bot can search. A tile is `y * width + x`. */
export class Ground {
  readonly width: number;
  readonly tiles: number;
  /** The heading of each side. Shuffled, so that ties favour no corner of the map. */
  readonly headings: Heading[];
  /** At `tile * SIDES + side`, the tile on that side. Past the map's edge, the tile itself. */
  readonly beside: Int16Array;
  readonly terrain: Uint8Array;
  /** Ticks until a mover can set off on to a tile: 0 if it is free, `NEVER` if nothing frees it. */
  readonly opensIn: Int32Array;
  readonly danger: DangerMap;
  readonly #rows: string[] = [];
  readonly #blocks: number[] = [];
  /** `opensIn`, if there were no bombs. */
  readonly #opensUnaided: Int32Array;

  constructor(config: BombermanPublicConfig, rng: Rng) {
    const { width, height } = config;
    this.width = width;
    this.tiles = width * height;
    this.terrain = new Uint8Array(this.tiles);
    this.opensIn = new Int32Array(this.tiles);
    this.#opensUnaided = new Int32Array(this.tiles);
    this.danger = createDangerMap(config);
    this.headings = shuffledRange(SIDES, rng).map((side) => Heading.Up + side);
    this.beside = new Int16Array(this.tiles * SIDES);
    this.headings.forEach((heading, side) => {
      const [dx, dy] = [stepX(heading), stepY(heading)];
      for (let y = 0, tile = 0; y < height; y++) {
        for (let x = 0; x < width; x++, tile++) {
          const isOff = x + dx < 0 || y + dy < 0 || x + dx >= width || y + dy >= height;
          this.beside[tile * SIDES + side] = isOff ? tile : tile + dy * width + dx;
        }
      }
    });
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
    while (this.beside[from * SIDES + side] !== to) side++;
    return this.headings[side];
  }

  /** Takes in a view, and perhaps a bomb that is about to be placed. */
  update(view: BombermanView, extraBomb?: Point & { range: number }): void {
    const { opensIn, danger } = this;
    danger.update(view, extraBomb);
    for (let y = 0; y < view.height; y++) {
      if (view.rows[y] !== this.#rows[y]) this.#readRow(y, view.rows[y]);
    }
    opensIn.set(this.#opensUnaided);
    for (let index = 0; index < this.#blocks.length; index++) this.#obstruct(this.#blocks[index]);
    for (let index = 0; index < view.bombs.length; index++)
      this.#obstruct(this.tileOf(view.bombs[index]));
    if (extraBomb) this.#obstruct(this.tileOf(extraBomb));
  }

  #obstruct(tile: number): void {
    this.opensIn[tile] = this.danger.clearsIn[tile] || NEVER;
  }

  #readRow(y: number, row: string): void {
    this.#rows[y] = row;
    for (let x = 0, tile = y * this.width; x < row.length; x++, tile++) {
      const terrain = row.charCodeAt(x);
      if (terrain === this.terrain[tile]) continue;
      if (this.terrain[tile] === Terrain.Block) this.#blocks.splice(this.#blocks.indexOf(tile), 1);
      if (terrain === Terrain.Block) this.#blocks.push(tile);
      this.terrain[tile] = terrain;
      this.#opensUnaided[tile] = terrain === Terrain.Floor ? 0 : NEVER;
    }
  }

  /** How many of a tile's sides are free now. */
  exitsOf(tile: number): number {
    let exits = 0;
    for (let side = 0; side < SIDES; side++) {
      const next = this.beside[tile * SIDES + side];
      if (next !== tile && this.opensIn[next] === 0) exits++;
    }
    return exits;
  }

  /** Whether a tile holds a block that no blast is due to reach. */
  isSoundBlock(tile: number): boolean {
    return this.terrain[tile] === Terrain.Block && this.danger.burnsIn[tile] === NEVER;
  }
}

/** The integers from 0 to `length` − 1, in a random order. */
export function shuffledRange(length: number, rng: Rng): number[] {
  const order: number[] = [];
  for (let value = 0; value < length; value++) order.splice(rng.int(value + 1), 0, value);
  return order;
}
