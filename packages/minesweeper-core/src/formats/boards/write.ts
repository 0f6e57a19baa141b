import { TextEncoder } from '@exodus/bytes/encoding-lite.js';
import { badOption, isRecord, type Point, readChoice, readInteger } from '@games/kernel';
import { parseOptions } from '../../setup/options.ts';
import type { BoardFile } from '../types.ts';
import { formatChat } from './chat.ts';
import { formatGrid } from './grid.ts';
import { formatHex, formatMbf } from './mbf.ts';
import { formatTatham } from './tatham.ts';
import { formatZini, MAX_ZINI_SIDE } from './zini.ts';

const FORMATS = ['mbf', 'hex', 'grid', 'tatham', 'zini', 'chat', 'chat-emoji'] as const;

export type BoardFormat = (typeof FORMATS)[number];

/** For the forms that are pasted, so that whatever is written is short enough to be read again. */
const MAX_PASTED_SIDE = 255;

/** A board as a file's bytes; text is in UTF-8. MBF, hex and ZiNi do not store `start`. */
export function formatBoard(
  board: {
    readonly layout: readonly string[];
    readonly start?: Point;
  },
  format: BoardFormat = 'grid',
): Uint8Array {
  const { layout, start } = readBoard(board);
  const chosen = readChoice('format', format, FORMATS, 'grid');
  if (chosen === 'mbf') return formatMbf(layout);
  return new TextEncoder().encode(formatText(layout, start, chosen));
}

function formatText(layout: string[], start: Point | undefined, format: BoardFormat): string {
  if (format === 'grid') return formatGrid(layout, start);
  if (format === 'hex') return `${formatHex(formatMbf(layout))}\n`;
  const side = Math.max(layout.length, layout[0].length);
  const max = format === 'zini' ? MAX_ZINI_SIDE : MAX_PASTED_SIDE;
  if (side > max) throw badOption(`a ${format} board's sides`, `at most ${max}`, side);
  if (format === 'zini') return formatZini(layout);
  if (format === 'tatham') return formatTatham(layout, start);
  return formatChat(layout, start, format === 'chat' ? 'names' : 'emoji');
}

/** Checks that a value is `{ layout, start? }`. */
export function readBoard(board: unknown): Pick<BoardFile, 'layout' | 'start'> {
  if (!isRecord(board)) throw badOption('board', 'an object with a layout', board);
  const layout = [...(parseOptions({ layout: board.layout ?? null, seed: 0 }).layout ?? [])];
  const { start } = board;
  if (start === undefined) return { layout };
  if (!isRecord(start)) throw badOption('start', '{ x, y }', start);
  const x = readInteger('start.x', start.x, 0, layout[0].length - 1);
  const y = readInteger('start.y', start.y, 0, layout.length - 1);
  if (layout[y][x] === '*')
    throw badOption('start', 'a safe cell', `the mine at ${x},${y}`, { reason: 'bad-start' });
  return { layout, start: { x, y } };
}
