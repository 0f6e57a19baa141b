// Tells which lesson a deduction belongs to, and finds the named patterns in a position.

import { type Deduction, explainCell, type Position } from '@games/minesweeper-core/solver';
import { blockAround, type Cell, includesCell, isClosed, symbolAt } from '../cell.ts';
import { forcedFlags } from '../play/forced-flags.ts';
import type { Lesson } from '../saves/lessons.ts';

export const PATTERNS = ['1-2-1', '1-2-2-1'] as const;

export type Pattern = (typeof PATTERNS)[number];

export function lessonOf({ kind, knownMines, mines }: Deduction): Lesson {
  if (kind === 'single') return mines.length > 0 ? 'mines' : 'safe';
  if (kind === 'group') return 'groups';
  if (kind === 'mine-count') return 'counting';
  if (knownMines.length > 0) return 'reduction';
  return mines.length > 0 ? '1-2' : '1-1';
}

export function cellsOf(rows: readonly string[]): Cell[] {
  return rows.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
}

/** The covered cells without a flag that touch any of these numbers. */
export function closedAround(rows: readonly string[], numbers: readonly Cell[]): Cell[] {
  const around = numbers.flatMap(blockAround).filter((cell) => isClosed(symbolAt(rows, cell)));
  return around.filter((cell, index) => !includesCell(around.slice(0, index), cell));
}

export function withSymbol(
  rows: readonly string[],
  cells: readonly Cell[],
  symbol: string,
): string[] {
  const changed = rows.map((row) => [...row]);
  for (const { x, y } of cells) changed[y]?.splice(x, 1, symbol);
  return changed.map((row) => row.join(''));
}

/** Each line of numbers that reads as the pattern, with no flag and all its covered cells on one side. */
export function findPatterns(rows: readonly string[], pattern: Pattern): Cell[][] {
  const digits = pattern.split('-');
  const isMatch = (line: readonly Cell[], across: keyof Cell): boolean => {
    if (line.some((cell, index) => symbolAt(rows, cell) !== digits[index])) return false;
    if (line.flatMap(blockAround).some((cell) => symbolAt(rows, cell) === 'F')) return false;
    const wall = new Set(closedAround(rows, line).map((cell) => cell[across]));
    return wall.size === 1 && !line.some((cell) => wall.has(cell[across]));
  };
  return cellsOf(rows).flatMap(({ x, y }) => {
    if (symbolAt(rows, { x, y }) !== digits[0]) return [];
    const row = digits.map((_, step) => ({ x: x + step, y }));
    const column = digits.map((_, step) => ({ x, y: y + step }));
    return [...(isMatch(row, 'y') ? [row] : []), ...(isMatch(column, 'x') ? [column] : [])];
  });
}

/** The lesson that shows a cell to be safe, whatever flags the player had set. */
export function findMissedLesson(position: Position, safe: Cell): Lesson | undefined {
  const bare = position.rows.map((row) => row.replace(/\D/g, '#'));
  const plainMines = cellsOf(bare).flatMap((cell) => forcedFlags(bare, cell));
  const rows = withSymbol(bare, plainMines, 'F');
  const deduction = explainCell({ rows, mines: position.mines }, safe);
  if (!deduction) return undefined;
  const touchesCell = (line: Cell[]): boolean => includesCell(closedAround(rows, line), safe);
  const pattern = PATTERNS.find((name) => findPatterns(rows, name).some(touchesCell));
  return (deduction.kind !== 'single' && pattern) || lessonOf(deduction);
}
