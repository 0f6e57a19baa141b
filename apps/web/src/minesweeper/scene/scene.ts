// What a board shows, whether in a game or a replay, and which tile that makes each cell.

import {
  blockAround,
  type Cell,
  includesCell,
  isClosed,
  isNumber,
  isSameCell,
  symbolAt,
} from '../cell.ts';
import type { Press } from '../input/controls.ts';
import { type Highlight, riskTile, type Tile } from './tiles.ts';

export interface Marker {
  readonly cell: Cell;
  readonly highlight: Highlight;
}

export interface Scene {
  readonly rows: readonly string[];
  /** Once the game is over, these tell the cells that were opened from those that are only shown. */
  readonly finalRows?: readonly string[];
  /** The chance of a mine, by row and column. */
  readonly probabilities?: readonly (readonly (number | null)[])[];
  /** The first one is brought into sight. */
  readonly markers?: readonly Marker[];
  readonly start?: Cell;
  /** Covered cells that stay down, with no pointer on them. */
  readonly pressed?: readonly Cell[];
}

/** If so, a cell with the same character in both looks and reads the same. Markers lie over cells. */
export function differsOnlyInRows(a: Scene, b: Scene): boolean {
  return (
    a.finalRows === b.finalRows &&
    a.probabilities === b.probabilities &&
    a.start === b.start &&
    a.pressed === b.pressed
  );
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
  if (scene.pressed && includesCell(scene.pressed, cell)) return 'pressed';
  if (wasNeverOpened(scene, cell)) return `#${symbol}`;
  const risk = riskAt(scene, cell);
  return risk === undefined ? symbol : riskTile(risk);
}

/** The covered cells that preview a press: they sink, or show the flag that is about to be set. */
export function pressedCells({ rows }: Scene, { cell, move }: Press): Cell[] {
  const cells = move === 'chord' ? blockAround(cell) : [cell];
  return cells.filter((near) =>
    move === 'flag' ? symbolAt(rows, near) === '#' : isClosed(symbolAt(rows, near)),
  );
}
