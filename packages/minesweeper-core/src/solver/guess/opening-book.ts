// The opening book: guesses for the commonest first positions of an expert game, which
// training/opening-book.ts found by a far deeper search than a game has time for.

import { CellState, type Grid } from '../grid.ts';
import stored from './opening-book.json';

export const BOOK_BOARD = { width: 30, height: 16, mines: 99 };
/** The book holds no position with more decided cells. */
export const BOOK_CELLS = 24;

/** From a position's key to the x and y of its guess. */
const book: Readonly<Record<string, readonly number[] | undefined>> = stored;

export function bookGuess(grid: Grid): number | undefined {
  const { width, height, mines } = BOOK_BOARD;
  if (grid.width !== width || grid.height !== height || grid.mines !== mines) return undefined;
  if (grid.decided > BOOK_CELLS) return undefined;
  const guess = book[bookKey(grid)];
  return guess && grid.cellAt(guess[0], guess[1]);
}

/**
 * The rows of a position with no safe cell, joined by `/`. A known mine is `*` and an unknown cell
 * `#`. Unknown cells at the end of a row are left out, and so are empty rows at the bottom.
 */
export function bookKey(grid: Grid): string {
  const { known, need, history, decided } = grid;
  const isMine = (cell: number): boolean => known[cell] === CellState.Mine;
  const rows: string[] = [];
  for (const cell of history.slice(0, decided).sort()) {
    const { x, y } = grid.locate(cell);
    const symbol = isMine(cell) ? '*' : need[cell] + grid.cellsAround(cell).filter(isMine).length;
    rows[y] = (rows[y] ?? '').padEnd(x, '#') + symbol;
  }
  return rows.join('/');
}
