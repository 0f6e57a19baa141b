// Validates the position that a caller gives the solver, and turns its text into numbers.

import { badOption, isRecord, type Point, readInteger, readRows } from '@games/kernel';
import { MAX_SIDE } from '../setup/options.ts';

/** What a player sees. A game's view is one, as it is. */
export interface Position {
  /** `0` to `8` for an open cell; `#`, `F` or `?` for a covered one. */
  readonly rows: readonly string[];
  /** How many mines the whole board holds, flagged or not. */
  readonly mines: number;
  /** Read instead of `rows` when present: a finished game's board as the player last saw it. */
  readonly finalRows?: readonly string[];
  /** Present in a game with several lives, where an `X` is known to be a mine. */
  readonly livesLeft?: number;
}

/** A checked position. Cells are numbered row by row: `y * width + x`. */
export interface ParsedPosition {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** The number that each cell shows, or `COVERED`. */
  readonly numbers: Int8Array;
}

export const COVERED = -1;

// A mark is only the player's opinion, so every marked cell is simply covered.
const SYMBOLS = '012345678#F?*X!';
const ZERO = 48;

/** The number that a character code of a row stands for, or `COVERED`. */
export function numberOf(code: number): number {
  const digit = code - ZERO;
  return digit >= 0 && digit <= 8 ? digit : COVERED;
}

/** The mines that have cost a life. The position must have passed `readPosition`. */
export function survivedMines({ rows, finalRows, livesLeft }: Position): Point[] {
  if (livesLeft === undefined) return [];
  return (finalRows ?? rows).flatMap((row, y) =>
    Array.from(row.matchAll(/X/g), ({ index }) => ({ x: index, y })),
  );
}

export function readPosition(position: Position): ParsedPosition {
  const given: unknown = position;
  if (!isRecord(given)) throw badOption('position', 'an object with rows and mines', given);
  const field = given.finalRows === undefined ? 'rows' : 'finalRows';
  const rows = readRows(field, given[field], SYMBOLS, 1, MAX_SIDE);
  const width = rows[0].length;
  const height = rows.length;
  const mines = readInteger('mines', given.mines, 0, width * height);
  const numbers = new Int8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) numbers[y * width + x] = numberOf(rows[y].charCodeAt(x));
  }
  return { width, height, mines, numbers };
}
