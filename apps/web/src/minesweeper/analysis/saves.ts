// The positions of the analysis board. This file alone loads with the game, for export and links.

import * as v from 'valibot';
import { SaveList } from '../../shell/storage/save-list.ts';
import { integer } from '../../shell/storage/schemas.ts';
import { MAX_SHARED_SIDE } from '../board-type.ts';
import { cellSchema } from '../cell.ts';

export const positionEntries = {
  rows: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[#F0-8]+$/), v.maxLength(MAX_SHARED_SIDE))),
    v.minLength(1),
    v.maxLength(MAX_SHARED_SIDE),
    v.check((rows) => rows.every((row) => row.length === rows[0]?.length)),
  ),
  mines: integer(0, MAX_SHARED_SIDE ** 2),
};

const draftSchema = v.object({
  ...positionEntries,
  /** The cells of a screenshot that the player has yet to check. */
  unsure: v.optional(v.array(cellSchema)),
  /** The position came without its mine count. */
  isCountGuessed: v.optional(v.boolean()),
  /** It was opened from elsewhere and has not been changed, so it holds none of the player's work. */
  isUntouched: v.optional(v.boolean()),
});

export type Draft = v.InferOutput<typeof draftSchema>;

export const savedPositions = new SaveList<Draft>({
  key: 'minesweeper.positions',
  schema: v.pipe(
    draftSchema,
    v.check(({ rows, mines }) => mines <= rows.join('').length),
  ),
});
