// Boards that are drawn as lines of text.

import { mustBe, quote } from '@games/kernel';
import type { Size } from './layout.ts';
import type { LineCursor } from './line-cursor.ts';

/** Reads the rows of a board whose size is known. `spell` gives a line as a character a cell. */
export function takeRows(
  lines: LineCursor,
  { width, height }: Size,
  spell = (line: string): string => line,
): string[] {
  return Array.from({ length: height }, (_, y) => {
    if (!lines.line) throw lines.error(`the file ends after ${y} of the board's ${height} rows`);
    const row = spell(lines.line);
    if (row.length !== width) {
      throw lines.error(mustBe(`row ${y + 1} of ${height}`, `${width} cells wide`, row.length));
    }
    lines.advance();
    return row;
  });
}

export function checkSymbols(lines: LineCursor, row: string, symbols: string): string {
  for (let x = 0; x < row.length; x++) {
    if (symbols.includes(row[x])) continue;
    const symbol = quote(String.fromCodePoint(row.codePointAt(x) ?? 0));
    throw lines.error(`cell ${x + 1} is ${symbol}, not one of ${[...symbols].join(' ')}`);
  }
  return row;
}

export function expectEnd(lines: LineCursor): void {
  if (lines.line) throw lines.error(`${quote(lines.line)} follows the board's last row`);
}
