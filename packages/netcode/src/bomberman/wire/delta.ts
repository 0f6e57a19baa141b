// Delta coding of snapshots, which are lists of integer tables. For each table that differs from
// the last snapshot's, it writes how many leading rows were removed, the new length, and the
// changed numbers.

import type { Reader, Writer } from './bytes.ts';

/** Each table is a flat array of its rows. Snapshots and tables are immutable. */
export type Snapshot = readonly (readonly number[])[];

/** More numbers than any table of a game holds. */
const MAX_LENGTH = 2 ** 16;
const END = 0;

/** `widths` gives the length of a row of each table. */
export function writeDelta(
  writer: Writer,
  widths: readonly number[],
  before: Snapshot,
  after: Snapshot,
): void {
  for (let table = 0; table < widths.length; table++) {
    const old = before[table] ?? [];
    const values = after[table] ?? [];
    if (
      old === values ||
      (old.length === values.length && matchesAt(old, 0, values, values.length))
    )
      continue;
    const width = widths[table] ?? 1;
    const dropped = countDropped(old, values, width);
    writer.unsigned(table + 1);
    writer.unsigned(dropped / width);
    writer.unsigned(values.length / width);
    for (let index = 0, last = -1; index < values.length; index++) {
      const change = (values[index] ?? 0) - expected(old, dropped, values, index, width);
      if (change === 0) continue;
      writer.unsigned(index - last);
      writer.signed(change);
      last = index;
    }
    writer.unsigned(END);
  }
  writer.unsigned(END);
}

export function readDelta(reader: Reader, widths: readonly number[], before: Snapshot): Snapshot {
  const after = widths.map((_, table) => before[table] ?? []);
  for (;;) {
    const table = reader.unsigned(widths.length) - 1;
    const old = after[table];
    if (!old) return after;
    const width = widths[table] ?? 1;
    const dropped = reader.unsigned() * width;
    const length = reader.unsigned(MAX_LENGTH / width) * width;
    const values: number[] = [];
    let nextChange = reader.unsigned(length) - 1;
    for (let index = 0; index < length; index++) {
      let value = expected(old, dropped, values, index, width);
      if (index === nextChange) {
        value += reader.signed();
        nextChange += reader.unsigned(length - 1 - index);
      }
      values.push(value);
    }
    after[table] = values;
  }
}

/** The prediction that a change is relative to: the old value, or in a new row the value above. */
function expected(
  old: readonly number[],
  dropped: number,
  values: readonly number[],
  index: number,
  width: number,
): number {
  if (dropped + index < old.length) return old[dropped + index] ?? 0;
  return index < width ? 0 : (values[index - width] ?? 0);
}

/**
 * How many leading numbers were removed. Bombs, flames and falling walls are removed from the front
 * of their lists, which shifts all the rest.
 */
function countDropped(old: readonly number[], values: readonly number[], width: number): number {
  for (let start = 0; start < old.length && values.length > 0; start += width) {
    if (matchesAt(old, start, values, width)) return start;
  }
  return 0;
}

/** Whether the first `count` of `values` equal those of `old` from `start` on. */
function matchesAt(
  old: readonly number[],
  start: number,
  values: readonly number[],
  count: number,
): boolean {
  for (let index = 0; index < count; index++)
    if (old[start + index] !== values[index]) return false;
  return true;
}
