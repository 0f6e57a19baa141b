// Boards for chat programs, with each cell in a spoiler: `||:one:|| ||:bomb:||`, by the emoji's
// names or as emoji. Cells outside spoilers are shown from the start.

import { type Point, quote } from '@games/kernel';
import { LineCursor } from '../cursor.ts';
import { checkNumbers, countAround, toBoard, toLayout } from '../layout.ts';
import { checkRowSize, firstLines, isTitle, MAX_TITLES } from '../lines.ts';
import type { FormatReader } from '../types.ts';

const NUMBER_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const KEYCAP = '\ufe0f\u20e3';
const MINES = [':bomb:', ':boom:', ':collision:', '💣', '💥', '*', '@', 'x'];
const BLANKS = [
  ...[':white_large_square:', ':black_large_square:', ':blue_square:', ':green_square:'],
  ...['⬜', '⬛', '🟦', '🟩', ''],
];
/** What a cell may hold, as a symbol of a numbered board. */
const SYMBOLS = new Map<string, string>([
  ...NUMBER_NAMES.map((name, count) => [`:${name}:`, String(count)] as const),
  ...NUMBER_NAMES.map((_, count) => [String(count), String(count)] as const),
  ...MINES.map((mine) => [mine, '*'] as const),
  ...BLANKS.map((blank) => [blank, '0'] as const),
]);

/** Discord's spoilers, and Reddit's. */
const SPOILER = /\|\|([^|]{1,40})\|\||>!(.{1,40}?)!</gu;
const EMOJI = /:\w{1,40}:|\d\u20e3|\p{Extended_Pictographic}/gu;
const CELL = new RegExp(`${SPOILER.source}|${EMOJI.source}|[^\\s,;"]`, 'gu');
/** Escapes, code marks and invisible characters, which bots add and which change no cell. */
const DECORATION = /[\\`\u200b-\u200d\u2060]|\ufe0f/gu;

export const chat: FormatReader = {
  title: 'chat board',
  extensions: [],
  matches: ({ text }) =>
    firstLines(text).some((line) => isRow(line) && readCells(line).some(isKnownSpoiler)),
  read({ text }) {
    const lines = new LineCursor(this.title, text);
    const rows: string[] = [];
    const shown: Point[] = [];
    for (let titles = 0, hasEnded = false; lines.line; lines.advance()) {
      const cells = readCells(lines.line);
      if (cells.length === 0) continue;
      if (!isRow(lines.line)) {
        hasEnded = rows.length > 0;
        if (++titles <= MAX_TITLES) continue;
        throw lines.error(`${quote(lines.line)} is not a row of the board`);
      }
      if (hasEnded) throw lines.error('a row follows the end of the board; a file holds one board');
      const y = rows.length;
      const row = cells.map(({ content }, x) => toSymbol(lines, content, x, y)).join('');
      checkRowSize(lines, row.length, y, rows[0]?.length ?? row.length);
      rows.push(row);
      cells.forEach(({ isHidden }, x) => {
        if (!isHidden && row[x] !== '*') shown.push({ x, y });
      });
    }
    const layout = toLayout(rows);
    checkNumbers(lines, rows, layout);
    const start = shown.find(({ x, y }) => rows[y][x] === '0') ?? shown[0];
    return toBoard(lines, 'chat', layout, start);
  },
};

interface Cell {
  content: string;
  isHidden: boolean;
}

function readCells(line: string): Cell[] {
  return Array.from(line.replace(DECORATION, '').matchAll(CELL), ([all, discord, reddit]) => {
    const hidden = discord ?? reddit;
    const content = (hidden ?? all).replace('\u20e3', '').trim().toLowerCase();
    return { content, isHidden: hidden !== undefined };
  });
}

function isKnownSpoiler({ content, isHidden }: Cell): boolean {
  return isHidden && SYMBOLS.has(content);
}

/** A title may hold emoji, and one spoiler, such as the number of mines. */
function isRow(line: string): boolean {
  const plain = line.replace(DECORATION, '');
  const spoilers = plain.match(SPOILER)?.length ?? 0;
  const rest = plain.replace(SPOILER, '').replace(EMOJI, '');
  return spoilers > 1 || (spoilers === 1 ? !isTitle(rest) : !/[^\s,;"]/.test(rest));
}

function toSymbol(lines: LineCursor, value: string, column: number, row: number): string {
  const symbol = SYMBOLS.get(value);
  if (symbol) return symbol;
  const allowed = [...NUMBER_NAMES, 'bomb'].map((name) => `:${name}:`);
  const cause = `cell ${column + 1} is ${quote(value)}, not a number, a blank square or a bomb`;
  throw lines.error(cause, { reason: 'unknown-symbol', row, column, value, allowed });
}

/** The start is left out of its spoiler. */
export function formatChat(
  layout: readonly string[],
  start: Point | undefined,
  style: 'names' | 'emoji',
): string {
  const drawCell = (x: number, y: number): string => {
    if (layout[y][x] === '*') return style === 'names' ? ':bomb:' : '💣';
    const count = countAround(layout, x, y, '*');
    return style === 'names' ? `:${NUMBER_NAMES[count]}:` : `${count}${KEYCAP}`;
  };
  const drawRow = (row: string, y: number): string =>
    Array.from(row, (_, x) =>
      x === start?.x && y === start.y ? drawCell(x, y) : `||${drawCell(x, y)}||`,
    ).join(' ');
  return `${layout.map(drawRow).join('\n')}\n`;
}
