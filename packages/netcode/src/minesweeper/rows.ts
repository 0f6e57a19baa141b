// Reads and changes the characters of a board that is held as rows of text.

import type { Point } from '@games/minesweeper-core';

export function setCell(rows: string[], { x, y }: Point, symbol: string): void {
  const row = rows[y] ?? '';
  rows[y] = row.slice(0, x) + symbol + row.slice(x + 1);
}

/** Empty off the board. */
export function cellAt(rows: readonly string[], { x, y }: Point): string {
  return rows[y]?.[x] ?? '';
}
