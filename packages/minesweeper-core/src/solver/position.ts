import { badOption, GameError, isRecord, type Point, readInteger, readRows } from '@games/kernel';

/** What a player sees. A game's view is one, as it is. */
export interface Position {
  /** `0` to `8` for an open cell; `#`, `F` or `?` for a covered one. */
  readonly rows: readonly string[];
  /** How many mines the whole board holds, flagged or not. */
  readonly mines: number;
  /** Read instead of `rows` when present: a finished game's board as the player last saw it. */
  readonly finalRows?: readonly string[];
}

/** A checked position. Cells are numbered row by row: `y * width + x`. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** The number that each cell shows, or `COVERED`. */
  readonly numbers: Int8Array;
}

export const COVERED = -1;

const MAX_SIDE = 2048;
// A mark is only the player's opinion, so every marked cell is simply covered.
const SYMBOLS = '012345678#F?*X!';
const ZERO = 48;

/** The number that a character code of a row stands for, or `COVERED`. */
export function numberOf(code: number): number {
  const digit = code - ZERO;
  return digit >= 0 && digit <= 8 ? digit : COVERED;
}

export function readPosition(position: Position): Board {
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

/** The error for a position that no layout fits. `reason` continues "the cell at x, y …". */
export function impossibleAt({ x, y }: Point, reason: string): GameError {
  return new GameError('impossible', `no layout fits: the cell at x ${x}, y ${y} ${reason}`);
}
