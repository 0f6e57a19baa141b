// Finds out which format a file is in, and reads it with that format's reader.

import { badOption, GameError, quote, readInteger, readRecord } from '@games/kernel';
import { MAX_SIDE } from '../setup/options.ts';
import { chat } from './boards/chat.ts';
import { dotBoard } from './boards/dot-board.ts';
import { dotMine } from './boards/dot-mine.ts';
import { grid, isDrawing } from './boards/grid.ts';
import { hex, mbf } from './boards/mbf.ts';
import { tatham } from './boards/tatham.ts';
import { zini } from './boards/zini.ts';
import { TEXT_ENCODINGS } from './cursor.ts';
import { json } from './json.ts';
import { avf } from './recordings/avf.ts';
import { evf } from './recordings/evf.ts';
import { mvf } from './recordings/mvf.ts';
import { rawvf } from './recordings/rawvf.ts';
import { rmv } from './recordings/rmv.ts';
import { decodeFile } from './text.ts';
import type { FormatReader, InputFile, MinesweeperFile, ParseOptions } from './types.ts';

/** The formats that have a signature. */
const SIGNED_FORMATS: readonly FormatReader[] = [rmv, dotBoard, dotMine, json, rawvf, avf];
/** In order of how reliably each is recognised. */
const FORMATS: readonly FormatReader[] = [
  ...SIGNED_FORMATS,
  mvf,
  mbf,
  chat,
  hex,
  grid,
  tatham,
  zini,
  evf,
];

/** The largest file that `parseFile` takes, so that a caller can refuse a file before reading it. */
export const MAX_FILE_BYTES = 32 * 2 ** 20;

/** Reads a recording, a board or a position. The format is detected from the content. */
export function parseFile(bytes: Uint8Array, options: ParseOptions = {}): MinesweeperFile {
  checkArguments(bytes, options);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new GameError('too-large', `the file has ${bytes.length} bytes, and the limit is 32 MB`, {
      reason: 'too-large',
      unit: 'bytes',
      max: MAX_FILE_BYTES,
    });
  }
  const source = { ...options, bytes, text: decodeFile(bytes) };
  const named = findNamed(options.name ?? '');
  if (bytes.length === 0 || /^\s+$/.test(source.text)) {
    throw new GameError('bad-file', `${named[0]?.title ?? 'unknown format'}: the file is empty`, {
      reason: 'empty-file',
    });
  }
  // Some formats have no signature, so the next reader may accept a file that one refuses.
  let firstError: GameError | undefined;
  for (const format of findCandidates(source, named)) {
    try {
      return format.read(source);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      // Rows such as `01F` are hex digits too, but the grid's error is the one that helps.
      if (format !== hex || named.includes(hex) || !isDrawing(source.text)) firstError ??= error;
    }
  }
  throw firstError ?? unknownFormat(source);
}

function checkArguments(bytes: unknown, options: unknown): void {
  // `instanceof` would refuse the arrays of another realm, such as a worker's or a test's.
  if (Object.prototype.toString.call(bytes) !== '[object Uint8Array]') {
    throw badOption('bytes', 'a Uint8Array', bytes);
  }
  const { name, mines, TextDecoder } = readRecord('options', options, [
    'name',
    'mines',
    'TextDecoder',
  ]);
  if (name !== undefined && typeof name !== 'string') throw badOption('name', 'a string', name);
  if (TextDecoder !== undefined && typeof TextDecoder !== 'function') {
    throw badOption('TextDecoder', "the host's class of that name", TextDecoder);
  }
  readInteger('mines', mines, 0, MAX_SIDE ** 2, 0);
}

/** The formats that use a name's extension. `.txt` is no hint, since any text may have it. */
function findNamed(name: string): FormatReader[] {
  const ending = name.slice(name.lastIndexOf('.')).toLowerCase();
  return ending === '.txt' ? [] : FORMATS.filter(({ extensions }) => extensions.includes(ending));
}

/** The formats to try, likeliest first. A signature outranks the extension. */
function findCandidates(source: InputFile, named: readonly FormatReader[]): Set<FormatReader> {
  const matching = FORMATS.filter((format) => format.matches(source));
  const signed = matching.filter((format) => SIGNED_FORMATS.includes(format));
  const candidates = new Set([
    ...matching.filter((format) => named.includes(format)),
    ...signed,
    ...named,
    ...matching,
  ]);
  // The grid reader would take a damaged file's header for titles, and its rows for a board.
  if (signed.length > 0 || matching.includes(chat)) candidates.delete(grid);
  return candidates;
}

function unknownFormat({ text }: InputFile): GameError {
  const titles = FORMATS.map(({ title }) => title).join(', ');
  const isText = text !== '' && !text.includes('\ufffd');
  const content = isText ? `starts ${quote(text.trim())}` : `is not ${TEXT_ENCODINGS}`;
  const message = `unknown format: the file ${content}; known formats: ${titles}`;
  return new GameError('bad-file', message, { reason: 'unknown-format' });
}
