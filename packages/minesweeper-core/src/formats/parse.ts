import { badOption, GameError, quote, readInteger, readRecord } from '@games/kernel';
import { MAX_SIDE } from '../options.ts';
import { avf } from './avf.ts';
import { dotBoard } from './dot-board.ts';
import { dotMine } from './dot-mine.ts';
import { evf } from './evf.ts';
import { grid } from './grid.ts';
import { json } from './json.ts';
import { hex, mbf, spellHex } from './mbf.ts';
import { rawvf } from './rawvf.ts';
import { rmv } from './rmv.ts';
import { decodeFile, spells } from './text.ts';
import type { Format, MinesweeperFile, ParseOptions, Source } from './types.ts';

const SIGNED_FORMATS: readonly Format[] = [rmv, dotBoard, dotMine, json, rawvf, avf];
/** Those that have no signature come last, and the vaguest last of all. */
const FORMATS: readonly Format[] = [...SIGNED_FORMATS, mbf, hex, grid, evf];

const MVF_SIGNATURE = '\x11Minesweeper';

/** The most that `parseFile` takes, so that a caller can refuse a file before reading it. */
export const MAX_FILE_BYTES = 32 * 2 ** 20;

/** Reads a recording, a board or a position. The format is told from the content. */
export function parseFile(bytes: Uint8Array, options: ParseOptions = {}): MinesweeperFile {
  checkArguments(bytes, options);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new GameError('too-large', `the file has ${bytes.length} bytes, and the limit is 32 MB`);
  }
  const source = { ...options, bytes, text: decodeFile(bytes, options) };
  const named = findNamed(options.name ?? '');
  if (bytes.length === 0 || /^\s+$/.test(source.text)) {
    throw new GameError('bad-file', `${named[0]?.title ?? 'unknown format'}: the file is empty`);
  }
  // Some formats have no signature, so a file that one refuses may yet be another's.
  let complaint: GameError | undefined;
  for (const format of findCandidates(source, named)) {
    try {
      return format.read(source);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      complaint ??= error;
    }
  }
  throw complaint ?? unknownFormat(source);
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

/** The formats that a name's ending stands for. Any text may be called .txt. */
function findNamed(name: string): Format[] {
  const ending = name.slice(name.lastIndexOf('.')).toLowerCase();
  return ending === '.txt' ? [] : FORMATS.filter(({ extensions }) => extensions.includes(ending));
}

/** The formats to try, likeliest first. A signature outranks a name, and a name a mere shape. */
function findCandidates(source: Source, named: readonly Format[]): Set<Format> {
  const resembled = FORMATS.filter((format) => format.resembles(source));
  return new Set([
    ...resembled.filter((format) => named.includes(format)),
    ...resembled.filter((format) => SIGNED_FORMATS.includes(format)),
    ...named,
    ...resembled,
  ]);
}

function unknownFormat({ bytes, text }: Source): GameError {
  if (spells(bytes, 0, MVF_SIGNATURE)) {
    return new GameError('bad-file', "MVF: Minesweeper Clone's files must first be made RAWVF");
  }
  const start = text ? quote(text.trim()) : spellHex(bytes.subarray(0, 8));
  const titles = FORMATS.map(({ title }) => title).join(', ');
  return new GameError('bad-file', `unknown format: the file starts ${start}, unlike ${titles}`);
}
