import { cellAt, groundOf, hasPowerUp, Tile } from './layout.ts';
import { Terrain } from './names.ts';
import type { State } from './state.ts';

/** The parts of a view that take a pass over the whole map, kept until the map changes. */
export interface Scenery {
  readonly rows: string[];
  /** By cell, the ground that `rows` shows: quicker to compare than text. */
  readonly ground: number[];
  /** The first `powerUpCount` are the cells of the power-ups that lie open. */
  readonly powerUpCells: number[];
  powerUpCount: number;
}

const NOT_SEEN = -1;

export function createScenery({ tiles }: State): Scenery {
  const ground: number[] = new Array(tiles.length).fill(NOT_SEEN);
  return { rows: [], ground, powerUpCells: [], powerUpCount: 0 };
}

export function refreshScenery(scenery: Scenery, state: State): void {
  const { tiles, setup } = state;
  const { width, height } = setup;
  const { rows, ground, powerUpCells } = scenery;
  let powerUps = 0;
  for (let y = 0; y < height; y++) {
    const first = cellAt(setup, 0, y);
    let changes = 0;
    for (let cell = first; cell < first + width; cell++) {
      const tile = tiles[cell];
      changes |= ground[cell] ^ groundOf(tile);
      if (hasPowerUp(tile) && groundOf(tile) === Tile.Floor) powerUpCells[powerUps++] = cell;
    }
    if (changes !== 0) rows[y] = redrawRow(ground, state, first);
  }
  scenery.powerUpCount = powerUps;
  state.mapChanged = false;
}

function redrawRow(ground: number[], { tiles, setup }: State, first: number): string {
  const codes: number[] = new Array(setup.width);
  for (let x = 0; x < setup.width; x++) {
    ground[first + x] = groundOf(tiles[first + x]);
    codes[x] = terrainOf(ground[first + x]);
  }
  return String.fromCharCode(...codes);
}

function terrainOf(ground: Tile): Terrain {
  if (ground === Tile.Floor) return Terrain.Floor;
  return ground === Tile.Wall ? Terrain.Wall : Terrain.Block;
}
