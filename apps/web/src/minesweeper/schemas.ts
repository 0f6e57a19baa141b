import * as v from 'valibot';
import { integer } from '../shell/schemas.ts';

export const cellSchema = v.object({ x: integer(), y: integer() });

export const boardTypeSchema = v.object({
  width: integer(1),
  height: integer(1),
  mines: integer(),
  /** `shared` is any board from a link or a file, whose mines the player may have seen. */
  kind: v.picklist(['uniform', 'spread', 'no-guess', 'daily', 'shared']),
});

/** Games of one type are comparable, and share a table of records. */
export type BoardType = v.InferOutput<typeof boardTypeSchema>;

export function keyOf({ kind, width, height, mines }: BoardType): string {
  return `${kind} ${width}x${height}/${mines}`;
}
