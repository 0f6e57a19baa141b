import { cellAt, has, powerUpOn, stopsBlast, Tile } from './layout.ts';
import { PowerUp, Terrain } from './names.ts';
import type { State } from './state.ts';

/** The parts of a view that take a pass over the whole map, kept until the map changes. */
export interface Scenery {
  readonly rows: string[];
  /** The first `powerUpCount` are the cells of the power-ups that lie open. */
  readonly powerUpCells: number[];
  powerUpCount: number;
}

export function createScenery(): Scenery {
  return { rows: [], powerUpCells: [], powerUpCount: 0 };
}

export function refreshScenery(scenery: Scenery, state: State): void {
  const { tiles, setup } = state;
  const { rows, powerUpCells } = scenery;
  let powerUps = 0;
  for (let y = 0; y < setup.height; y++) {
    const first = cellAt(setup, 0, y);
    let isSame = y < rows.length;
    for (let x = 0; x < setup.width; x++) {
      const tile = tiles[first + x];
      isSame &&= rows[y].charCodeAt(x) === terrainOf(tile);
      if (powerUpOn(tile) !== PowerUp.None && !stopsBlast(tile)) {
        powerUpCells[powerUps++] = first + x;
      }
    }
    if (!isSame) rows[y] = formatRow(state, first);
  }
  scenery.powerUpCount = powerUps;
  state.mapChanged = false;
}

function formatRow({ tiles, setup }: State, first: number): string {
  const codes: number[] = new Array(setup.width);
  for (let x = 0; x < setup.width; x++) codes[x] = terrainOf(tiles[first + x]);
  return String.fromCharCode(...codes);
}

function terrainOf(tile: Tile): Terrain {
  if (has(tile, Tile.Wall)) return Terrain.Wall;
  return has(tile, Tile.Block) ? Terrain.Block : Terrain.Floor;
}
