// Reads and writes text grids: a board of `*` and `.`, or a position as `toText()` or another solver
// draws it. People type these and save them from spreadsheets, so separators, quotes and titles are accepted.
// Anything that could move a cell to another row or column is refused.

import { type GameError, mustBe, type Point, quote } from '@games/kernel';
import { MAX_SIDE } from '../../setup/options.ts';
import { LineCursor } from '../cursor.ts';
import { checkLayout, checkNumbers, countMines, toBoard, toLayout, toPosition } from '../layout.ts';
import { checkRowSize, findBadSymbol, firstLines, isTitle, MAX_TITLES } from '../lines.ts';
import type { BoardFile, FormatReader } from '../types.ts';
import {
  countConflicts,
  DIALECT_SYMBOLS,
  findCoveredSymbols,
  replaceEmoji,
  translate,
} from './dialects.ts';

const BOARD_SYMBOLS = '*.012345678FX!';
const BOARD_MINES = '*FX';
const POSITION_SYMBOLS = '#F?.012345678';
const ROW = /^[*.…#F?X!HU_0-8\s,;"']+$/i;
const SEPARATOR = /[,;\t]/;
const CELL_BOUNDARY = / *[,;\t] *| +/;

/** `mines: 2`, `Mines = 2` or `start 3 4`, once separators have become spaces. */
const FIELD = /^(mines|start)(?: at| cell)?(?: ?[:=] ?| (?=[\d(]))(.*)$/i;
/** A cell under any other key, which is probably a misspelt `start`. */
const OTHER_CELL_FIELD = /^(\w[\w ]*?) ?[:=] ?\d+ \d+$/;
/** The line that `toText()` puts below the rows. */
const STATUS_LINE = /^[a-z]+: \d+ opened -?\d+ of (\d+) mines left$/i;

interface Grid {
  rows: string[];
  mines?: number;
  start?: Point;
  /** The error for the first symbol that is another solver's. */
  foreign?: GameError;
}

export const grid: FormatReader = {
  title: 'text grid',
  extensions: ['.txt', '.grid'],
  matches({ text }) {
    const lines = firstLines(text);
    // A block in a YAML file, such as a scenario's, is not a grid with titles.
    if (lines.some((line) => /: \|[-+]?$/.test(line))) return false;
    const untitled = lines.filter((line) => !isTitle(line));
    const hasRow = untitled.slice(0, 2).some((line) => ROW.test(line));
    return hasRow || isDrawing(text) || FIELD.test(toWords(lines[0] ?? ''));
  },
  read(source) {
    const lines = new LineCursor(this.title, source.text, true);
    const drawn = readGrid(lines);
    const { rows, foreign } = drawn;
    const cells = rows.join('');
    // Without a number, nothing shows what another solver's symbols mean.
    if (foreign && !/\d/.test(cells)) throw foreign;
    const mines = drawn.mines ?? source.mines;
    const looksLikeBoard =
      !foreign && (/[*X!]/.test(cells) || (cells.includes('.') && !/[^.0]/.test(cells)));
    if (looksLikeBoard && !isRatherPosition(rows, drawn.mines, source.mines))
      return readBoard(lines, drawn);

    const seen = translate(rows, chooseCoveredSymbol(lines, rows));
    if (mines !== undefined) return toPosition(lines, { format: 'grid', rows: seen, mines });
    const cause = 'a position needs its mine count: put a line such as "mines: 10" above it';
    throw lines.error(cause, { reason: 'no-mine-count' });
  },
};

/** Whether the text starts with rows of equal width that show a number, whatever their symbols. */
export function isDrawing(text: string): boolean {
  const rows = firstLines(text)
    .filter((line) => !isTitle(line))
    .map((line) => toWords(replaceEmoji(line)).split(' '));
  const isCell = (word: string): boolean => /^(.|-\d)$/u.test(word);
  const widths = rows.map((words) => (words.every(isCell) ? words : [...words[0]]).length);
  return (
    rows.length > 1 &&
    rows.every(
      (words, y) => (words.length === 1 || words.every(isCell)) && widths[y] === widths[0],
    ) &&
    rows.flat().some((word) => /[0-8]/.test(word))
  );
}

function readBoard(lines: LineCursor, { rows, mines, start }: Grid): BoardFile {
  const layout = toLayout(rows, BOARD_MINES);
  checkLayout(lines, layout, mines);
  // In a board with no other number, `0` is just a safe cell.
  if (/[^*.0]/.test(rows.join(''))) checkNumbers(lines, rows, layout);
  return toBoard(lines, 'grid', layout, start);
}

/** Whether rows in a board's symbols are another solver's position, and not a mistyped board. */
function isRatherPosition(rows: readonly string[], stated?: number, given?: number): boolean {
  const hasReading = (): boolean => findCoveredSymbols(rows).some((symbol) => fits(rows, symbol));
  if (stated !== undefined)
    return stated !== countMines(toLayout(rows, BOARD_MINES)) && hasReading();
  // On a board, `.` may be any safe cell, and `!` is a wrong flag. One wrong number is a slip.
  const numbered = rows.map((row) => row.replace(/[.!]/g, ' '));
  return hasReading() && countConflicts(translate(numbered), 2) > (given === undefined ? 1 : 0);
}

function fits(rows: readonly string[], covered: string): boolean {
  return countConflicts(translate(rows, covered), 1) === 0;
}

function chooseCoveredSymbol(lines: LineCursor, rows: readonly string[]): string | undefined {
  const candidates = findCoveredSymbols(rows);
  if (candidates.length <= 1) return candidates[0];
  const fitting = candidates.filter((symbol) => fits(rows, symbol));
  if (fitting.length === 1) return fitting[0];
  const doubtful = fitting.length > 0 ? fitting : candidates;
  const [value] = doubtful;
  const row = rows.findIndex((cells) => cells.includes(value));
  const cause = `the numbers do not show whether ${doubtful.map(quote).join(' or ')} is a covered cell; write "#" for those`;
  const allowed = [...POSITION_SYMBOLS.replace('.', '')];
  const column = rows[row].indexOf(value);
  throw lines.error(cause, { reason: 'unknown-symbol', row, column, value, allowed });
}

/** Reads one block of rows, with the fields and titles above and below it. */
function readGrid(lines: LineCursor): Grid {
  const result: Grid = { rows: [] };
  const titles: string[] = [];
  let followsEmptyRow = false;
  while (lines.line) {
    const words = toWords(lines.line);
    if (words === '') {
      // Under a title or a field, an empty row only sets the grid apart.
      followsEmptyRow ||= titles.length === 0 && SEPARATOR.test(lines.line);
    } else if (readField(lines, words, result) || isTitle(words)) {
      if (titles.push(words) > MAX_TITLES) {
        throw lines.error(`${quote(words)} is not a row of the board`);
      }
      followsEmptyRow = false;
    } else if (result.rows.length > 0) {
      throw lines.error(`${quote(words)} follows the board's last row; a file holds one board`);
    } else {
      readRows(lines, followsEmptyRow, result);
      continue;
    }
    lines.advance();
  }
  if (result.rows.length === 0) throw lines.incomplete('the file has no rows');
  const width = result.rows[0].length;
  const doubtful = titles.find((title) => !FIELD.test(title) && isRowWithText(title, width));
  if (doubtful) throw lines.error(`the row ${quote(doubtful)} has text among its cells`);
  checkHasNoLabels(lines, result.rows);
  return result;
}

/** No true edge counts up like this, since its corner cell could have two mines around it at most. */
function checkHasNoLabels(lines: LineCursor, rows: readonly string[]): void {
  const countsUp = (cells: string): boolean =>
    cells.length > 3 && ['012345678', '12345678'].some((labels) => labels.startsWith(cells));
  if (countsUp(rows[0])) throw lines.error('the first row numbers the columns; delete it');
  if (countsUp(rows.map(([cell]) => cell).join('')))
    throw lines.error('the first column numbers the rows; delete it');
}

/** Whether a title may be a row with a remark after it, or with a value such as `#VALUE!` in it. */
function isRowWithText(title: string, width: number): boolean {
  const words = title.split(' ');
  if (words[0].length === width && width > 1 && ROW.test(words[0])) return true;
  const cells = words.filter((word) => word.length === 1 && ROW.test(word)).length;
  return words.length >= width && cells > words.length / 2;
}

/** A line with single spaces in place of its separators and quotes. DOS ends a file with Ctrl-Z. */
function toWords(line: string): string {
  return line.replace(/[\s,;"'\p{Cc}]+/gu, ' ').trim();
}

/** Stores the line's field in `result`, and returns whether it is one. */
function readField(lines: LineCursor, words: string, result: Grid): boolean {
  const [, key, value] = FIELD.exec(words) ?? [];
  const mines = key?.toLowerCase() === 'mines' ? value : STATUS_LINE.exec(words)?.[1];
  const store = <Name extends keyof Grid>(name: Name, parsed: Grid[Name]): void => {
    result[name] ??= parsed;
    if (JSON.stringify(result[name]) === JSON.stringify(parsed)) return;
    throw lines.error(`${name} is given twice, with different values`);
  };
  if (mines !== undefined) store('mines', lines.integer('mines', mines, 0, MAX_SIDE ** 2));
  else if (key) store('start', readStart(lines, value));
  const otherKey = key ? undefined : OTHER_CELL_FIELD.exec(words)?.[1];
  if (otherKey) throw lines.error(`unknown key ${quote(otherKey)}; allowed: mines, start`);
  return key !== undefined || mines !== undefined;
}

function readStart(lines: LineCursor, value: string): Point {
  const [, x, y] = /^\(?(\d{1,4}) (\d{1,4})\)?$/.exec(value) ?? [];
  if (x) return { x: Number(x), y: Number(y) };
  const cause = mustBe('start', 'a column and a row, as in 3,4', value);
  throw lines.error(cause, { reason: 'bad-start' });
}

/** Reads rows up to the next title or field, or the end of the file. */
function readRows(lines: LineCursor, startsAfterEmptyRow: boolean, result: Grid): void {
  const { rows } = result;
  const indent = /^\t*/.exec(lines.line)?.[0] ?? '';
  let alphabets = [BOARD_SYMBOLS, POSITION_SYMBOLS];
  let followsEmptyRow = startsAfterEmptyRow;
  for (; lines.line; lines.advance()) {
    const words = toWords(lines.line);
    if (isTitle(words)) break;
    if (words === '') {
      followsEmptyRow ||= SEPARATOR.test(lines.line);
      continue;
    }
    const y = rows.length;
    const row = joinCells(lines, rows, indent, followsEmptyRow).toUpperCase();
    followsEmptyRow = false;
    for (const symbol of new Set(row)) {
      const fitting = alphabets.filter((symbols) => symbols.includes(symbol));
      if (fitting.length > 0) alphabets = fitting;
      else result.foreign ??= findBadSymbol(lines, row, y, alphabets[0]);
    }
    const usual = result.foreign && /[1-8]/.test(row) ? POSITION_SYMBOLS : alphabets[0];
    const unknown = findBadSymbol(lines, row, y, usual, DIALECT_SYMBOLS);
    if (unknown) throw unknown;
    checkRowSize(lines, row.length, y, rows[0]?.length ?? row.length);
    rows.push(row);
  }
}

/** The current line with one character per cell. */
function joinCells(
  lines: LineCursor,
  above: string[],
  indent: string,
  followsEmptyRow: boolean,
): string {
  // NFKC undoes autocorrect's "…" and the full-width characters of Asian keyboards.
  const line = replaceEmoji(lines.line).normalize('NFKC');
  const words = toWords(line);
  if (words.length > 1 && !words.includes(' ')) return words;

  const unindented = line.slice(line.startsWith(indent) ? indent.length : 0);
  const cells = unindented.replace(/^ +|["']|(?!\t)\p{Cc}/gu, '').split(CELL_BOUNDARY);
  // A spreadsheet pads every row to the width of the longest.
  while (cells.at(-1) === '' && cells.length > (above[0]?.length ?? 0)) cells.pop();
  const y = above.length;
  if (followsEmptyRow && cells.length > 1 && SEPARATOR.test(line.trim())) {
    throw emptyCell(lines, 'the cells of the row above are empty', y, 0);
  }
  if (!line.startsWith(indent)) throw emptyCell(lines, 'cell 1 of the first row is empty', 0, 0);
  const x = cells.findIndex((cell) => [...cell].length !== 1);
  if (x < 0) return cells.join('');
  if (cells[x] === '') throw emptyCell(lines, `cell ${x + 1} is empty`, y, x);
  throw lines.error(mustBe(`cell ${x + 1}`, 'one symbol', cells[x]), {
    reason: 'unknown-symbol',
    row: y,
    column: x,
    value: cells[x],
    allowed: [...POSITION_SYMBOLS],
  });
}

function emptyCell(lines: LineCursor, cause: string, row: number, column: number): GameError {
  const advice = 'write "." in each safe cell, or delete the empty row or column';
  return lines.error(`${cause}: ${advice}`, { reason: 'empty-cell', row, column });
}

export function formatGrid(layout: readonly string[], start: Point | undefined): string {
  return `${start ? `start: ${start.x},${start.y}\n` : ''}${layout.join('\n')}\n`;
}
