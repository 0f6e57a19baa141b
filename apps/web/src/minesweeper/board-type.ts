// What makes two games comparable (their board type), and what makes them the same board.

import * as v from 'valibot';
import { checksum } from '../shell/files/files.ts';
import { integer } from '../shell/storage/schemas.ts';

/** Of a board from a file or a link: the largest that an MBF file can hold. */
export const MAX_SHARED_SIDE = 255;
export const bbbvRangeSchema = v.object({ min: v.optional(integer()), max: v.optional(integer()) });

export const boardTypeSchema = v.object({
  width: integer(1),
  height: integer(1),
  mines: integer(),
  /** `shared` is any board from a link, a file or a replay. */
  kind: v.picklist(['uniform', 'spread', 'no-guess', 'daily', 'shared']),
  /** The range that the board's 3BV was chosen from. */
  bbbv: v.optional(bbbvRangeSchema),
  /** A click on a number flags its forced neighbours. */
  autoFlag: v.optional(v.literal(true)),
});

/** Games of one type share a table of records. */
export type BoardType = v.InferOutput<typeof boardTypeSchema>;

/**
 * A board is known by its mines. It is also known by its seed, since a seed gives nearly the same
 * mines wherever the first click falls, and since release 1.0 stored nothing else.
 */
export interface BoardIdentity {
  readonly board: BoardType;
  readonly seed: string;
  /** See `layoutIdOf`. */
  readonly layoutId?: string;
}

export function keyOf(board: BoardType): string {
  return [board.kind, sizeKeyOf(board), formatRange(board), board.autoFlag].join(' ');
}

/** Such as "3BV 120–150", or empty if the board has no range. */
export function formatRange({ bbbv }: Pick<BoardType, 'bbbv'>): string {
  if (!bbbv) return '';
  return `3BV ${bbbv.min ?? 1}${bbbv.max === undefined ? '+' : `–${bbbv.max}`}`;
}

export function sizeKeyOf({ width, height, mines }: BoardType): string {
  return `${width}x${height}/${mines}`;
}

/** A hash of where the mines are, from a layout or a finished game's rows. It is stored: keep it stable. */
export function layoutIdOf(rows: readonly string[]): string {
  const positions = Array.from(rows.join('').matchAll(/[*XF]/g), ({ index }) => index);
  return `#${checksum(new TextEncoder().encode(positions.join()))}`;
}

/** Two games are on the same board if they have one of these ids in common. */
export function boardIds({ board, seed, layoutId }: BoardIdentity): string[] {
  return [...new Set([seed, layoutId ?? seed])].map((id) => `${sizeKeyOf(board)} ${id}`);
}

export function hasBoardId(identity: BoardIdentity, ids: readonly string[]): boolean {
  return boardIds(identity).some((id) => ids.includes(id));
}
