// Helpers for the formats that draw a board as lines of text.

import { type GameError, mustBe, quote } from '@games/kernel';
import { MAX_SIDE } from '../setup/options.ts';
import type { LineCursor } from './cursor.ts';
import type { Size } from './layout.ts';
import type { BoardFile } from './types.ts';

/** The most lines of titles and footers around a board. With more, the file is some other text. */
export const MAX_TITLES = 8;
const SAMPLE_LENGTH = 8192;

/** The first few lines that are not blank, from which a text format is recognised. */
export function firstLines(text: string): string[] {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const lines = sample.split(/[\r\n]+/).filter((line) => /[^\s,;"]/.test(line));
  return lines.slice(0, MAX_TITLES + 1).map((line) => line.trim());
}

/**
 * Whether a line is a title, a footer or a Markdown fence. It takes three different letters that
 * are no cell, or two Chinese ones, so that a mistyped row is reported and never dropped.
 */
export function isTitle(line: string): boolean {
  const letters = new Set(line.toUpperCase().match(/(?![FX])\p{L}/gu));
  return letters.size >= 3 || /```|\p{sc=Han}{2}/u.test(line);
}

/** Reads the rows of a board of known size. `toRow` returns `undefined` for a line to skip. */
export function takeRows(
  lines: LineCursor,
  { width, height }: Size,
  toRow: (line: string, y: number) => string | undefined = (line) => line,
): string[] {
  const rows: string[] = [];
  for (; rows.length < height; lines.advance()) {
    const y = rows.length;
    if (!lines.line)
      throw lines.incomplete(`the file ends after ${y} of the board's ${height} rows`);
    const row = toRow(lines.line, y);
    if (row === undefined) continue;
    if (row.length !== width) {
      throw lines.error(mustBe(`row ${y + 1} of ${height}`, `${width} cells wide`, row.length));
    }
    rows.push(row);
  }
  return rows;
}

export function checkSymbols(lines: LineCursor, row: string, y: number, symbols: string): void {
  const error = findBadSymbol(lines, row, y, symbols);
  if (error) throw error;
}

/** The error for a row's first cell that is not `accepted`. It lists the `usual` symbols. */
export function findBadSymbol(
  lines: LineCursor,
  row: string,
  y: number,
  usual: string,
  accepted = usual,
): GameError | undefined {
  const cells = [...row];
  const column = cells.findIndex((cell) => !accepted.includes(cell));
  if (column < 0) return undefined;
  const [value, allowed] = [cells[column], [...usual]];
  const cause = `cell ${column + 1} is ${quote(value)}, not one of ${allowed.join(' ')}`;
  return lines.error(cause, { reason: 'unknown-symbol', row: y, column, value, allowed });
}

export function checkRowSize(
  lines: LineCursor,
  width: number,
  row: number,
  expected: number,
): void {
  if (width > MAX_SIDE || row === MAX_SIDE) {
    const reason = width > MAX_SIDE ? 'row-length' : 'row-count';
    const cause = `a board has 1 to ${MAX_SIDE} rows and columns`;
    throw lines.error(cause, { reason, row, min: 1, max: MAX_SIDE });
  }
  if (width === expected) return;
  const cause = mustBe('the row', `${expected} cells wide, like the first`, width);
  throw lines.error(cause, { reason: 'uneven-row', row, value: width, expected });
}

/** Reads a board that is written on one line, among any other text, from the pattern's groups. */
export function readOnlyLine(
  lines: LineCursor,
  pattern: RegExp,
  read: (groups: Record<string, string>) => BoardFile,
): BoardFile | undefined {
  let board: BoardFile | undefined;
  for (; lines.line; lines.advance()) {
    const groups = pattern.exec(lines.line)?.groups;
    if (!groups) continue;
    if (board) throw lines.error('another board follows; a file holds one board');
    board = read(groups);
  }
  return board;
}
