import type { Complainer } from './cursor.ts';
import { checkLayout, checkNumbers, checkSize, sizeOfRows } from './layout.ts';
import type { BoardFile, PositionFile } from './types.ts';

/** A checked position. One that has a layout, and nothing open or marked, is just a board. */
export function toPosition(
  cursor: Complainer,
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
