// Plain text: a board of `*` and `.`, or a position as a view or `toText()` draws it.

import { mustBe, type Point, quote } from '@games/kernel';
import { MAX_SIDE } from '../options.ts';
import { checkLayout, checkNumbers, toLayout } from './layout.ts';
import { LineCursor } from './line-cursor.ts';
import { toPosition } from './position.ts';
import { checkSymbols, expectEnd } from './rows.ts';
import type { BoardFile, Format } from './types.ts';

/** The symbols of each kind of grid. The rows must all fit one of them. */
const PLAIN_BOARD = '*.0';
const NUMBERED_BOARD = '*012345678FX!';
const POSITION = '#F?012345678';
const KINDS = [PLAIN_BOARD, NUMBERED_BOARD, POSITION];

const FIRST_LINE = /^(?:(?:mines|start) *:|[*.#F?X!0-8 \t,;]+(?:[\r\n]|$))/i;
/** The line that `toText()` puts below the rows. */
const STATUS_LINE = /^[a-z]+: \d+ opened, -?\d+ of (\d+) mines left$/i;
/** A comma, a semicolon or a tab with any spaces around it, or spaces alone. */
const SEPARATOR = /[^\S\t]*[,;\t][^\S\t]*|[^\S\t]+/;
/** How a spreadsheet saves a blank line. */
const EMPTY_ROW = /^[\s,;]+$/;

interface Header {
  mines?: number;
  start?: Point;
}

export const grid: Format = {
  title: 'text grid',
  extensions: ['.txt', '.grid'],
  resembles: ({ text }) => FIRST_LINE.test(text.trimStart().slice(0, MAX_SIDE)),
  read(source) {
    const lines = new LineCursor(this.title, source.text);
    const header = readHeader(lines);
    const { rows, kinds } = readGrid(lines);
    const mines = readStatusLine(lines) ?? header.mines;
    expectEnd(lines);

    if (!kinds.includes(POSITION)) {
      const layout = toLayout(rows, '*FX');
      checkLayout(lines, layout, mines);
      if (!kinds.includes(PLAIN_BOARD)) checkNumbers(lines, rows, layout);
      return withStart(lines, { kind: 'board', format: 'grid', layout }, header.start);
    }
    const count = mines ?? source.mines;
    if (count === undefined) {
      throw lines.error('a position needs its mine count: put a line such as "mines: 10" above it');
    }
    return toPosition(lines, { format: 'grid', rows, mines: count });
  },
};

function readHeader(lines: LineCursor): Header {
  const header: Header = {};
  for (let field = lines.field(); field; lines.advance(), field = lines.field()) {
    const { key, value } = field;
    if (key === 'mines') header.mines = lines.integer(key, value, 0, MAX_SIDE ** 2);
    else if (key === 'start') header.start = readStart(lines, value);
    else throw lines.error(`unknown key ${quote(key)}; allowed: mines, start`);
  }
  return header;
}

function readStart(lines: LineCursor, value: string): Point {
  const [, x, y] = /^(\d{1,4})[\s,;]+(\d{1,4})$/.exec(value) ?? [];
  if (!x) throw lines.error(mustBe('start', 'a column and a row, as in 3,4', value));
  return { x: Number(x), y: Number(y) };
}

/** The rows, and the kinds of grid that they fit. */
function readGrid(lines: LineCursor): { rows: string[]; kinds: string[] } {
  const rows: string[] = [];
  let kinds = KINDS;
  for (; lines.line && !lines.field(); lines.advance()) {
    if (EMPTY_ROW.test(lines.line)) continue;
    const row = joinCells(lines).toUpperCase();
    if (row.length > MAX_SIDE || rows.length === MAX_SIDE) {
      throw lines.error(`a board has 1 to ${MAX_SIDE} rows and columns`);
    }
    if (row.length !== (rows[0] ?? row).length) {
      throw lines.error(
        mustBe('the row', `${rows[0].length} cells wide, like the first`, row.length),
      );
    }
    for (const symbol of new Set(row)) {
      const fitting = kinds.filter((symbols) => symbols.includes(symbol));
      if (fitting.length === 0) checkSymbols(lines, row, kinds[0]);
      kinds = fitting;
    }
    rows.push(row);
  }
  if (rows.length === 0) throw lines.error('the file has no rows');
  return { rows, kinds };
}

/** Where cells are set apart, each is one symbol: an empty one, or `0.0`, would shift the rest. */
function joinCells(lines: LineCursor): string {
  const cells = lines.line.split(SEPARATOR);
  if (cells.at(-1) === '') cells.pop();
  const odd = cells.length > 1 ? cells.findIndex((cell) => cell.length !== 1) : -1;
  if (odd >= 0) throw lines.error(mustBe(`cell ${odd + 1}`, 'one symbol', cells[odd]));
  return cells.join('');
}

function readStatusLine(lines: LineCursor): number | undefined {
  const [, mines] = STATUS_LINE.exec(lines.line) ?? [];
  if (!mines) return undefined;
  lines.advance();
  return Number(mines);
}

function withStart(lines: LineCursor, board: BoardFile, start: Point | undefined): BoardFile {
  if (!start) return board;
  if (board.layout[start.y]?.[start.x] === '.') return { ...board, start };
  throw lines.error(`the start, x ${start.x}, y ${start.y}, is not a safe cell of the board`);
}

export function formatGrid(layout: readonly string[], start: Point | undefined): string {
  return `${start ? `start: ${start.x},${start.y}\n` : ''}${layout.join('\n')}\n`;
}
