import { TextDecoder } from 'node:util';
import {
  type BoardFile,
  formatBoard,
  MAX_FILE_BYTES,
  type MinesweeperFile,
  parseFile,
} from '@games/minesweeper-core/formats';
import { InputError, within } from '../errors.ts';
import { readBytes, writeNewFile } from '../io/files.ts';
import { warn } from '../io/output.ts';
import { formatJson } from '../io/text.ts';
import type { OutputFormat } from './output-format.ts';

export type Board = Pick<BoardFile, 'layout' | 'start'>;

export function openFile(path: string, mines?: number): MinesweeperFile {
  const bytes = readBytes(path, MAX_FILE_BYTES);
  return within(path, () => parseBytes(bytes, path, mines));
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

export function checkCanPrint(format: OutputFormat): void {
  if (format === 'mbf' && process.stdout.isTTY) {
    throw new InputError('MBF is binary: write it to a file or a pipe, or use --format hex');
  }
}
