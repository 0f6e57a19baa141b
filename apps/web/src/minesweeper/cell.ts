// Cells of a board, and the characters that a view has for them.

import * as v from 'valibot';
import { integer } from '../shell/storage/schemas.ts';

export const cellSchema = v.object({ x: integer(), y: integer() });

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function sizeOf({ rows }: { readonly rows: readonly string[] }): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function isSameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

export function includesCell(cells: readonly Cell[], { x, y }: Cell): boolean {
  return cells.some((cell) => cell.x === x && cell.y === y);
}

export function isInside({ x, y }: Cell, { width, height }: Size): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The cell and its eight neighbours, whether or not they are on the board. */
export function blockAround({ x, y }: Cell): Cell[] {
  return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })));
}

/** The character that a view has for a cell; empty off the board. */
export function symbolAt(rows: readonly string[], { x, y }: Cell): string {
  return rows[y]?.[x] ?? '';
}

/** The mines that went off. */
export function explodedCells(rows: readonly string[]): Cell[] {
  return rows.flatMap((row, y) => Array.from(row.matchAll(/X/g), ({ index }) => ({ x: index, y })));
}

export function isNumber(symbol: string): boolean {
  return symbol >= '0' && symbol <= '8';
}

/** Covered, with no flag. */
export function isClosed(symbol: string): boolean {
  return symbol === '#' || symbol === '?';
}
