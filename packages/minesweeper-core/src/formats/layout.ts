// Building and checking layouts, whichever format they come from.

import { mustBe, type Point } from '@games/kernel';
import type { ByteCursor } from './byte-cursor.ts';
import type { Complainer } from './cursor.ts';

export interface Size {
  width: number;
  height: number;
}

export function checkSize(cursor: Complainer, { width, height }: Size, mines: number): void {
  if (width === 0 || height === 0) throw cursor.error(`a ${width}×${height} board has no cells`);
  if (mines >= width * height) {
    throw cursor.error(`${mines} mines leave no safe cell on a ${width}×${height} board`);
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
  const [x, y] = cursor.take(2);
  return { x, y };
}

/** Reads a count's worth of mines, each by `readMine`. */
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
export function checkLayout(cursor: Complainer, layout: readonly string[], stated?: number): void {
  const mines = countMines(layout);
  if (stated !== undefined && stated !== mines) {
    throw cursor.error(mustBe('the number of mines on the board', `${stated}, as stated`, mines));
  }
  checkSize(cursor, sizeOfRows(layout), mines);
}

/** Checks each digit in `rows` against the mines around it. */
export function checkNumbers(
  cursor: Complainer,
  rows: readonly string[],
  layout: readonly string[],
): void {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] < '0' || row[x] > '8') continue;
      const truth = layout[y][x] === '*' ? 'is a mine' : minesAround(layout, x, y);
      if (truth === Number(row[x])) continue;
      const fact = typeof truth === 'number' ? `the mines around it number ${truth}` : truth;
      throw cursor.error(`the cell at x ${x}, y ${y} shows ${row[x]}, but ${fact}`);
    }
  });
}

function minesAround(layout: readonly string[], x: number, y: number): number {
  let mines = 0;
  for (let row = Math.max(y - 1, 0); row <= y + 1 && row < layout.length; row++) {
    for (let column = Math.max(x - 1, 0); column <= x + 1; column++) {
      if (layout[row][column] === '*') mines++;
    }
  }
  return mines;
}
