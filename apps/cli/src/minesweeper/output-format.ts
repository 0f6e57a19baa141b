// The formats that can be written. Loaded on every start, so it imports no engine.

import { extname } from 'node:path';
import { InputError } from '../errors.ts';

export const OUTPUT_FORMATS = [
  'grid',
  'mbf',
  'hex',
  'json',
  'tatham',
  'zini',
  'chat',
  'chat-emoji',
] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** The first of each format's endings is the one that a new file gets. `.txt` means a grid. */
export const ENDINGS: Readonly<Record<OutputFormat, readonly string[]>> = {
  grid: ['.txt', '.grid'],
  mbf: ['.mbf', '.abf'],
  hex: ['.hex'],
  json: ['.json'],
  tatham: ['.txt'],
  zini: ['.txt'],
  chat: ['.txt'],
  'chat-emoji': ['.txt'],
};

export function holdsStart(format: OutputFormat): boolean {
  return format !== 'mbf' && format !== 'hex' && format !== 'zini';
}

/** The format that a path's ending names. */
export function formatFor(path: string): OutputFormat {
  const ending = extname(path).toLowerCase();
  const format = OUTPUT_FORMATS.find((name) => ENDINGS[name].includes(ending));
  if (format) return format;
  const known = [...new Set(Object.values(ENDINGS).flat())].join(', ');
  throw new InputError(`${path}: only ${known} can be written; for another ending give --format`);
}
