import * as v from 'valibot';

export function integer(min = 0, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** Milliseconds since 1970, within the years that a `Date` can hold. */
export const timestamp = integer(0, 8.64e15);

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
