// Opens and saves the files of the Minesweeper commands.

import { existsSync } from 'node:fs';
import { TextDecoder } from 'node:util';
import { GameError, type Point } from '@games/kernel/contract';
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
import { type Board, boardOf } from './board.ts';
import type { OutputFormat } from './output-format.ts';
import { formatCell } from './text.ts';

/** How a game ID of Mines starts, or the query of a ZiNi address. */
const PASTED_BOARD = /(^|#)\d+x\d+\w*(:|%3a|#)|\b[bm]=\w+&[bm]=/i;

/** `path` may also be a board that is one line of text, unless a file has that name. */
export function openFile(path: string, mines?: number): MinesweeperFile {
  if (PASTED_BOARD.test(path) && !existsSync(path)) return parseFile(Buffer.from(path));
  const bytes = readBytes(path, MAX_FILE_BYTES);
  return within(path, () => parseBytes(bytes, path, mines));
}

/** The mines of any file, for `--set layout=@FILE`. */
export function readLayout(path: string): string[] {
  const file = openFile(path);
  const { layout, start } = within(path, () => boardOf(file));
  if (start) warnOfLostStart(`${path}: the layout option`, start);
  return layout;
}

/** A no-guess board needs a guess after all unless it is opened at its start. */
export function warnOfLostStart(holder: string, start: Point): void {
  warn(`warning: ${holder} cannot hold the start cell; open ${formatCell(start)} first`);
}

/**
 * Another program's recording as a replay, or `undefined` if the file is no such recording.
 * A recording that is damaged throws a `GameError`.
 */
export function importRecording(bytes: Uint8Array, path: string): object | undefined {
  try {
    const file = parseBytes(bytes, path);
    if (file.kind === 'recording') return file.replay;
    const message = `the file holds a ${file.kind} and no moves; \`games solve\` reads it`;
    throw new GameError('bad-replay', message);
  } catch (error) {
    // The caller reads replays of every game, and has better messages for these.
    const reason = error instanceof GameError ? error.details?.reason : undefined;
    if (reason === 'unknown-format' || reason === 'empty-file' || reason === 'not-json')
      return undefined;
    throw error;
  }
}

/** Parses a file, and prints the warning that a recording may come with. */
function parseBytes(bytes: Uint8Array, path: string, mines?: number): MinesweeperFile {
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

/** The format for standard output. With `--json` it can only be JSON. */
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
