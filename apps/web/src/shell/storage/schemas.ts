import * as v from 'valibot';

export function integer(min = 0, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** Milliseconds since 1970, within the years that a `Date` can hold. */
export const timestamp = integer(0, 8.64e15);
