// Board addresses of the ZiNi calculators (PTTACGfans' and LlamaSweeper): `b` is the size, and `m`
// has a bit for each cell, five to a digit in base 32.

import { presets } from '../../setup/options.ts';
import { LineCursor } from '../cursor.ts';
import { drawLayout, packMines, type Size, sizeOfRows, toBoard } from '../layout.ts';
import { firstLines, readOnlyLine } from '../lines.ts';
import type { BoardFile, FormatReader } from '../types.ts';

/** The calculators take no larger board. */
export const MAX_ZINI_SIDE = 100;

const CALCULATOR = 'https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/';
const STANDARD_SIZES: readonly Size[] = [presets.easy9, presets.medium, presets.hard];
const CELLS_IN_A_DIGIT = 5;
const QUERY =
  /(?<!\w)b=(?<size>\d+)&(?:amp;)?m=(?<mines>\w*)|(?<!\w)m=(?<minesFirst>\w*)&(?:amp;)?b=(?<sizeLast>\d+)/i;

export const zini: FormatReader = {
  title: 'ZiNi address',
  extensions: [],
  matches: ({ text }) => firstLines(text).some((line) => QUERY.test(line)),
  read({ text }) {
    const lines = new LineCursor(this.title, text);
    const board = readOnlyLine(lines, QUERY, (query) => readQuery(lines, query));
    if (board) return board;
    throw lines.incomplete('the address lacks "b=" or "m="');
  },
};

function readQuery(lines: LineCursor, query: Record<string, string>): BoardFile {
  const size = readSize(lines, query.size ?? query.sizeLast);
  const count = Math.ceil((size.width * size.height) / CELLS_IN_A_DIGIT);
  const digits = lines.digits(query.mines ?? query.minesFirst, 32, count);
  const isMine = (cell: number): boolean =>
    (digits[Math.floor(cell / CELLS_IN_A_DIGIT)] & (16 >> (cell % CELLS_IN_A_DIGIT))) !== 0;
  return toBoard(lines, 'zini', drawLayout(size, isMine));
}

/** 1 to 3 are the standard boards. Otherwise the first half of the digits is the width. */
function readSize(lines: LineCursor, text: string): Size {
  if (/^[123]$/.test(text)) return STANDARD_SIZES[Number(text) - 1];
  const half = text.length >> 1;
  return {
    width: lines.integer('the width', text.slice(0, half), 1, MAX_ZINI_SIDE),
    height: lines.integer('the height', text.slice(half), 1, MAX_ZINI_SIDE),
  };
}

export function formatZini(layout: readonly string[]): string {
  const { width, height } = sizeOfRows(layout);
  const level = STANDARD_SIZES.findIndex((size) => size.width === width && size.height === height);
  const length = String(Math.max(width, height)).length;
  const sides = [width, height].map((side) => String(side).padStart(length, '0')).join('');
  const mines = packMines(layout, CELLS_IN_A_DIGIT).map((digit) => digit.toString(32));
  return `${CALCULATOR}?b=${level < 0 ? sides : level + 1}&m=${mines.join('')}\n`;
}
