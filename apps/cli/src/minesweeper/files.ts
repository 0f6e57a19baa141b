import { TextDecoder } from 'node:util';
import {
  formatBoard,
  MAX_FILE_BYTES,
  type MinesweeperFile,
  parseFile,
} from '@games/minesweeper-core/formats';
import { InputError, within } from '../errors.ts';
import { warn } from '../io/output.ts';
import { readBytes } from '../io/read.ts';
import { formatJson } from '../io/text.ts';
import { writeNewFile } from '../io/write.ts';
import { type Board, boardOf } from './layout.ts';
import type { OutputFormat } from './output-format.ts';

export function openFile(path: string, mines?: number): MinesweeperFile {
  const bytes = readBytes(path, MAX_FILE_BYTES);
  return within(path, () => parseBytes(bytes, path, mines));
}

export function readLayout(path: string): string[] {
  const file = openFile(path);
  return within(path, () => boardOf(file).layout);
}

/** Also passes on what the reader warns of. */
export function parseBytes(bytes: Uint8Array, path: string, mines?: number): MinesweeperFile {
  const file = parseFile(bytes, { name: path, mines, TextDecoder });
  const warning = file.kind === 'recording' ? file.replay.meta.warning : undefined;
  if (typeof warning === 'string') warn(`warning: ${path}: ${warning}`);
  return file;
}

export function encodeBoard(board: Board, format: OutputFormat): string | Uint8Array {
  return format === 'json' ? encodeJson(board) : formatBoard(board, format);
}

export function encodeJson(value: unknown): string {
  return `${formatJson(value)}\n`;
}

/** Writes a file, or for `-` standard output. */
export function save(path: string, data: string | Uint8Array, force?: boolean): void {
  if (path === '-') process.stdout.write(data);
  else writeNewFile(path, data, force);
}

/** The format for standard output, which `--json` claims for itself. */
export function choosePrintedFormat(options: {
  format?: OutputFormat;
  json?: boolean;
}): OutputFormat {
  const { json, format = json ? 'json' : 'grid' } = options;
  if (json && format !== 'json') {
    throw new InputError(`--json and --format ${format} cannot both go to standard output`);
  }
  if (format === 'mbf' && process.stdout.isTTY) {
    throw new InputError('MBF is binary: write it to a file or a pipe, or use --format hex');
  }
  return format;
}
