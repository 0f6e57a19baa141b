// Reads Metasweeper's `.board` files: a header, then the `[real]` board, the player's `[view]`, or
// both. Lines that start with `#` are comments.

import { mustBe, quote } from '@games/kernel';
import { MAX_SIDE } from '../../setup/options.ts';
import { LineCursor } from '../cursor.ts';
import { type Size, toLayout, toPosition } from '../layout.ts';
import { checkSymbols, firstLines, isTitle, takeRows } from '../lines.ts';
import type { FormatReader } from '../types.ts';

const SIGNATURE = /^\s*# *MINESWEEPER-BOARD(?: +v(\d+))?/i;
const EMOJI: Readonly<Record<string, string>> = {
  '⬜': 'U',
  '🚩': 'F',
  '❓': '?',
  '💥': 'X',
  '💣': '*',
  '❌': '#',
};
const ANY_EMOJI = new RegExp(Object.keys(EMOJI).join('|'), 'g');
/** The variation selector and the keycap, which follow a character to draw it as an emoji. */
const DECORATION = /\ufe0f|\u20e3/g;
const SYMBOLS = { '[real]': '012345678*', '[view]': '012345678UF?X@*#' };

export const dotBoard: FormatReader = {
  title: '.board',
  extensions: ['.board'],
  matches: ({ text }) => firstLines(text).some((line) => SIGNATURE.test(line)),
  read({ text }) {
    const lines = new LineCursor(this.title, text);
    const { mines, ...size } = readHeader(lines);
    const { '[real]': real, '[view]': view } = readSections(lines, size);
    // `#` is a wrong flag. A mine that is shown after a loss was covered for the player.
    const seen = view?.map((row) => row.replaceAll('#', 'F').replace(/[UX@*]/g, '#'));
    const rows = seen ?? Array.from({ length: size.height }, () => '#'.repeat(size.width));
    return toPosition(lines, { format: 'board', rows, mines, layout: real && toLayout(real) });
  },
};

function readHeader(lines: LineCursor): Size & { mines: number } {
  while (isTitle(lines.line) && !SIGNATURE.test(lines.line)) lines.advance();
  const signature = SIGNATURE.exec(lines.line);
  if (!signature) {
    throw lines.error(mustBe('the first line', '"# MINESWEEPER-BOARD v0.1"', lines.line));
  }
  if (Number(signature[1]) > 0) {
    throw lines.unknownVersion(
      `${quote(lines.line)} is newer than version 0`,
      Number(signature[1]),
      0,
    );
  }
  const fields: { rows?: number; columns?: number; mines?: number } = {};
  for (; !lines.line.startsWith('['); lines.advance()) {
    if (!lines.line) throw lines.incomplete('the file ends before a [real] or [view] section');
    const { key, value } = lines.field() ?? { key: '', value: '' };
    if (key === 'rows' || key === 'columns') fields[key] = lines.integer(key, value, 1, MAX_SIDE);
    if (key === 'mines') fields.mines = lines.integer(key, value, 0, MAX_SIDE ** 2);
  }
  const { rows, columns, mines } = fields;
  if (rows && columns && mines !== undefined) return { width: columns, height: rows, mines };
  throw lines.incomplete(`the header has no ${!rows ? 'rows' : !columns ? 'columns' : 'mines'}`);
}

type Sections = Partial<Record<keyof typeof SYMBOLS, string[]>>;

function readSections(lines: LineCursor, size: Size): Sections {
  const sections: Sections = {};
  while (lines.line) {
    const heading = lines.line.toLowerCase();
    if (heading.startsWith('#')) {
      lines.advance();
    } else if ((heading === '[real]' || heading === '[view]') && !sections[heading]) {
      lines.advance();
      sections[heading] = takeRows(lines, size, (line, y) => {
        const row = toAscii(line);
        // In a view `#` is also a wrong flag, so a line that fits as a row is not a comment.
        const fits =
          row.length === size.width && [...row].every((cell) => SYMBOLS[heading].includes(cell));
        if (line.startsWith('#') && !fits) return undefined;
        checkSymbols(lines, row, y, SYMBOLS[heading]);
        return row;
      });
    } else {
      throw lines.error(`${quote(lines.line)} stands where a new [real] or [view] section should`);
    }
  }
  return sections;
}

function toAscii(line: string): string {
  return line
    .replace(DECORATION, '')
    .replace(ANY_EMOJI, (emoji) => EMOJI[emoji])
    .toUpperCase();
}
