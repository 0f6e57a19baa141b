// Prints to standard output and standard error.

import picocolors from 'picocolors';
import { formatJson, printable } from './text.ts';

function wantsColor({ env, stdout }: NodeJS.Process): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== '0';
  return stdout.isTTY === true && env.TERM !== 'dumb';
}

/** Colours for stdout. They add nothing where colour is not wanted. */
export const colors = picocolors.createColors(wantsColor(process));

/** Prints lines as they are, so text from outside must be made `printable` first. */
export function print(text = ''): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(formatJson(value));
}

/** Prints a JSON list an item at a time, since the whole may not fit in memory. */
export function printJsonItem(item: unknown, index: number, length: number): void {
  if (index === 0) print('[');
  print(formatJson(item).replace(/^/gm, '  ') + (index < length - 1 ? ',' : '\n]'));
}

/** Prints one line on stderr, whatever the message holds. */
export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Lines up rows of cells: the first column to the left, the others to the right. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
