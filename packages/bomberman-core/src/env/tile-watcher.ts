import { Tile } from '../state/layout.ts';

/** Tiles are bytes, compared four at a time as 32-bit words. This masks out bombs and flames. */
const WATCHED = ~((Tile.Bomb | Tile.Flame) * 0x01010101);

/**
 * Detects changes to walls, blocks and power-ups, so that an observation rewrites their planes only
 * when needed. It cannot use `state.mapChanged`, because making a view clears that flag.
 */
export class TileWatcher {
  /** Leaves out up to three tiles at the end, which are always in the wall below the map. */
  readonly #words: Int32Array;
  readonly #seen: Int32Array;

  constructor({ buffer, byteOffset, length }: Uint8Array) {
    this.#words = new Int32Array(buffer, byteOffset, length >> 2);
    this.#seen = new Int32Array(length >> 2);
  }

  /** Whether the tiles have changed since the previous call. The first call returns `true`. */
  hasChanged(): boolean {
    const words = this.#words;
    const seen = this.#seen;
    let changes = 0;
    for (let at = 0; at < words.length; at++) {
      const word = words[at] & WATCHED;
      changes |= word ^ seen[at];
      seen[at] = word;
    }
    return changes !== 0;
  }
}
