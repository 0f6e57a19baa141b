import { blockAround, type Cell, isClosed, isNumber, isSameCell, symbolAt } from '../cell.ts';
import type { Press } from '../input/controls.ts';
import { type Highlight, riskTile, type Tile } from './tiles.ts';

export interface Marker {
  readonly cell: Cell;
  readonly highlight: Highlight;
}

/** Everything that a board shows. */
export interface Scene {
  readonly rows: readonly string[];
  /** Once the game is over, these tell the cells that were opened from those that are only shown. */
  readonly finalRows?: readonly string[];
  /** The chance of a mine, by row and column. */
  readonly probabilities?: readonly (readonly (number | null)[])[];
  /** The first one is brought into sight. */
  readonly markers?: readonly Marker[];
  readonly start?: Cell;
}

/** The chance of a mine under a cell that shows it: one that is covered and has no flag. */
export function riskAt({ rows, probabilities }: Scene, cell: Cell): number | undefined {
  if (!probabilities || !isClosed(symbolAt(rows, cell))) return undefined;
  return probabilities[cell.y]?.[cell.x] ?? undefined;
}

/** Whether a number shows only because the game is over. */
export function wasNeverOpened({ rows, finalRows }: Scene, cell: Cell): boolean {
  if (!finalRows) return false;
  const symbol = symbolAt(rows, cell);
  return isNumber(symbol) && symbolAt(finalRows, cell) !== symbol;
}

export function tileAt(scene: Scene, cell: Cell): Tile {
  const symbol = symbolAt(scene.rows, cell);
  if (symbol === '#' && isSameCell(cell, scene.start)) return 'start';
  if (wasNeverOpened(scene, cell)) return `#${symbol}`;
  const risk = riskAt(scene, cell);
  return risk === undefined ? symbol : riskTile(risk);
}

/** The cells that sink under a press. */
export function pressedCells({ rows }: Scene, { cell, wide }: Press): Cell[] {
  return (wide ? blockAround(cell) : [cell]).filter((near) => isClosed(symbolAt(rows, near)));
}
