// Builds and checks mine layouts (rows of `*` and `.`) and positions, for every format.

import { mustBe, type Point } from '@games/kernel';
import type { ByteCursor, ErrorSource } from './cursor.ts';
import type { BoardFile, FileFormat, PositionFile } from './types.ts';

export interface Size {
  width: number;
  height: number;
}

export function checkSize(cursor: ErrorSource, { width, height }: Size, mines: number): void {
  if (width === 0 || height === 0) throw cursor.error(`a ${width}×${height} board has no cells`);
  if (mines >= width * height) {
    throw cursor.error(`${mines} mines leave no safe cell on a ${width}×${height} board`, {
      reason: 'no-safe-cell',
    });
  }
}

export function isOnBoard({ x, y }: Point, { width, height }: Size): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function sizeOfRows(rows: readonly string[]): Size {
  return { width: rows[0].length, height: rows.length };
}

/** A cell as two bytes: its column and its row, from 0. */
export function readPoint(cursor: ByteCursor): Point {
  const pair = cursor.u16();
  return { x: pair >> 8, y: pair & 0xff };
}

/** Reads `count` mines with `readMine`, and returns their layout. */
export function readMineList(
  cursor: ByteCursor,
  size: Size,
  count: number,
  readMine = readPoint,
): string[] {
  checkSize(cursor, size, count);
  cursor.part = `the list of ${count} mines`;
  const mines = new Uint8Array(size.width * size.height);
  for (let index = 0; index < count; index++) {
    const { x, y } = readMine(cursor);
    if (!isOnBoard({ x, y }, size)) {
      throw cursor.error(
        `the mine at x ${x}, y ${y} is off the ${size.width}×${size.height} board`,
      );
    }
    if (mines[y * size.width + x]++) throw cursor.error(`the mine at x ${x}, y ${y} comes twice`);
  }
  return drawLayout(size, (cell) => mines[cell] === 1);
}

/** `isMine` is asked about each cell, numbered row by row. */
export function drawLayout({ width, height }: Size, isMine: (cell: number) => boolean): string[] {
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let x = 0; x < width; x++) row += isMine(y * width + x) ? '*' : '.';
    return row;
  });
}

/** The layout of rows in which each of `mineSymbols` is a mine, and all else is safe. */
export function toLayout(rows: readonly string[], mineSymbols = '*'): string[] {
  const toSymbol = (symbol: string): string => (mineSymbols.includes(symbol) ? '*' : '.');
  return rows.map((row) => row.split('').map(toSymbol).join(''));
}

export function countMines(layout: readonly string[]): number {
  return layout.reduce((count, row) => count + row.split('*').length - 1, 0);
}

/** Checks a layout against the mine count that its file gives, if it gives one. */
export function checkLayout(cursor: ErrorSource, layout: readonly string[], stated?: number): void {
  const mines = countMines(layout);
  if (stated !== undefined && stated !== mines) {
    throw cursor.error(mustBe('the number of mines on the board', `${stated}, as stated`, mines), {
      reason: 'wrong-mine-count',
      value: mines,
      expected: stated,
    });
  }
  checkSize(cursor, sizeOfRows(layout), mines);
}

/** Checks each digit in `rows` against the mines around it. */
export function checkNumbers(
  cursor: ErrorSource,
  rows: readonly string[],
  layout: readonly string[],
): void {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] < '0' || row[x] > '8') continue;
      const truth = layout[y][x] === '*' ? 'is a mine' : countAround(layout, x, y, '*');
      if (truth === Number(row[x])) continue;
      const fact = typeof truth === 'number' ? `the mines around it number ${truth}` : truth;
      throw cursor.error(`the cell at x ${x}, y ${y} shows ${row[x]}, but ${fact}`, {
        reason: 'wrong-number',
        row: y,
        column: x,
      });
    }
  });
}

/** How many cells of the 3×3 block around a cell show `symbol`. */
export function countAround(rows: readonly string[], x: number, y: number, symbol: string): number {
  let count = 0;
  for (let row = Math.max(y - 1, 0); row <= y + 1 && row < rows.length; row++) {
    for (let column = Math.max(x - 1, 0); column <= x + 1; column++) {
      if (rows[row][column] === symbol) count++;
    }
  }
  return count;
}

/** A bit for each cell, row by row and high bit first, in numbers of `bits` bits. */
export function packMines(layout: readonly string[], bits: number): number[] {
  const cells = layout.join('');
  const packed = new Array<number>(Math.ceil(cells.length / bits)).fill(0);
  for (const { index } of cells.matchAll(/\*/g)) {
    packed[Math.floor(index / bits)] |= 1 << (bits - 1 - (index % bits));
  }
  return packed;
}

/** Checks a board and its start cell. */
export function toBoard(
  cursor: ErrorSource,
  format: FileFormat,
  layout: string[],
  start?: Point,
): BoardFile {
  checkLayout(cursor, layout);
  if (!start) return { kind: 'board', format, layout };
  if (layout[start.y]?.[start.x] === '.') return { kind: 'board', format, layout, start };
  const cause = `the start, x ${start.x}, y ${start.y}, is not a safe cell of the board`;
  throw cursor.error(cause, { reason: 'bad-start' });
}

/** Checks a position. If it has a layout and no open or marked cell, the result is a board. */
export function toPosition(
  cursor: ErrorSource,
  { format, rows, mines, layout }: Omit<PositionFile, 'kind'>,
): PositionFile | BoardFile {
  checkSize(cursor, sizeOfRows(rows), mines);
  if (!layout) return { kind: 'position', format, rows, mines };
  checkLayout(cursor, layout, mines);
  checkNumbers(cursor, rows, layout);
  const isTouched = rows.some((row) => /[^#]/.test(row));
  if (!isTouched) return { kind: 'board', format, layout };
  return { kind: 'position', format, rows, mines, layout };
}
