import { badOption, isRecord, type Point, readChoice, readInteger } from '@games/kernel';
import { parseOptions } from '../options.ts';
import { formatGrid } from './grid.ts';
import { formatMbf, spellHex } from './mbf.ts';
import type { BoardFile } from './types.ts';

/** A board as a file's bytes. Only a grid has room for `start`. */
export function formatBoard(
  board: {
    readonly layout: readonly string[];
    readonly start?: Point;
  },
  format: 'grid' | 'mbf' | 'hex' = 'grid',
): Uint8Array {
  const { layout, start } = readBoard(board);
  const chosen = readChoice('format', format, ['mbf', 'hex', 'grid'], 'grid');
  if (chosen === 'mbf') return formatMbf(layout);
  const text = chosen === 'hex' ? `${spellHex(formatMbf(layout))}\n` : formatGrid(layout, start);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

export function readBoard(board: unknown): Pick<BoardFile, 'layout' | 'start'> {
  if (!isRecord(board)) throw badOption('board', 'an object with a layout', board);
  const layout = [...(parseOptions({ layout: board.layout ?? null, seed: 0 }).layout ?? [])];
  const { start } = board;
  if (start === undefined) return { layout };
  if (!isRecord(start)) throw badOption('start', '{ x, y }', start);
  const x = readInteger('start.x', start.x, 0, layout[0].length - 1);
  const y = readInteger('start.y', start.y, 0, layout.length - 1);
  if (layout[y][x] === '*') throw badOption('start', 'a safe cell', `the mine at ${x},${y}`);
  return { layout, start: { x, y } };
}
