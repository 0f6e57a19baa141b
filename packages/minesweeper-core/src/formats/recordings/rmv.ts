// Reads Viennasweeper's RMV recordings, versions 1 and 2.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Point } from '@games/kernel';
import { ByteCursor } from '../cursor.ts';
import { isOnBoard, readMineList, readPoint, sizeOfRows } from '../layout.ts';
import { decodeName, hasAscii } from '../text.ts';
import type { FormatReader, InputFile, RecordingFile } from '../types.ts';
import { Input } from './mouse.ts';
import {
  checkCellSize,
  checkModeNumber,
  DEFAULT_CELL_SIZE,
  Playback,
  type RecordingInfo,
} from './playback.ts';

const MAGIC = '*rmv';
/** Version 1 counts pixels from the window's corner. */
const BOARD_IN_WINDOW = { x: 12, y: 56 };

enum Code {
  ClockNote = 0,
  FirstMark = 9,
  Lost = 15,
  Won = 16,
  Abandoned = 17,
  LastNumber = 27,
  ShortMove = 28,
}

/** Called with each cell that the original program redrew, and the moves played by then. */
export type DisplayListener = (cell: Point, code: number, steps: number) => void;

export const rmv: FormatReader = {
  title: 'RMV',
  extensions: ['.rmv'],
  matches: ({ bytes }) => hasAscii(bytes, 0, MAGIC),
  read: (source) => readRmv(source),
};

export function readRmv(source: InputFile, onDisplay?: DisplayListener): RecordingFile {
  const cursor = new ByteCursor(rmv.title, source.bytes);
  const { version, lengths } = readHeader(cursor);
  const section = <Value>(name: keyof typeof lengths, read: (length: number) => Value): Value =>
    readSection(cursor, name, lengths[name], read);

  section('result', () => {});
  const banner = section('version', (length) => legacyHookDecode(cursor.take(length)));
  const player = section('player', (length) => (length > 0 ? readPlayer(cursor, source) : ''));
  const layout = section('board', () => readBoard(cursor));
  const preflags = section('flag', (length) => (length > 0 ? readPreflags(cursor, layout) : []));
  const properties = section('property', () => readProperties(cursor, version));
  section('extension', () => {});

  const playback = new Playback({ layout, ...properties });
  const { cellSize } = properties;
  for (const { x, y } of preflags) playback.input(Input.Preflag, x * cellSize, y * cellSize, 0);
  const result = section('event', () => playEvents(cursor, version, playback, onDisplay));
  section('checksum', () => {});
  return playback.finish('rmv', { player, program: banner.split(/ Copyright| \(c\)/)[0], result });
}

type Section = 'result' | 'version' | 'player' | 'board' | 'flag' | 'property' | 'extension';

interface Header {
  version: number;
  lengths: Record<Section | 'event' | 'checksum', number>;
}

function readHeader(cursor: ByteCursor): Header {
  if (!hasAscii(cursor.take(MAGIC.length), 0, MAGIC)) {
    throw cursor.error(`the file does not start with "${MAGIC}"`);
  }
  const version = cursor.u16();
  if (version !== 1 && version !== 2) {
    throw cursor.unknownVersion(`version ${version} is not 1 or 2`, version, 2);
  }
  // The program's id and its version.
  if (version === 2) cursor.u16();
  // The file's size, which real version 2 files understate.
  cursor.u32();
  const lengths = {
    result: version === 1 ? cursor.u16() : 0,
    version: cursor.u16(),
    player: cursor.u16(),
    board: cursor.u16(),
    flag: cursor.u16(),
    property: cursor.u16(),
    extension: version === 2 ? cursor.u16() : 0,
    event: cursor.u32(),
    checksum: cursor.u16(),
  };
  return { version, lengths };
}

/** Reads what is known of a section, and passes over what a later writer may have added. */
function readSection<Value>(
  cursor: ByteCursor,
  name: string,
  length: number,
  read: (length: number) => Value,
): Value {
  const end = cursor.offset + length;
  cursor.part = `the ${name} section`;
  const value = read(length);
  if (cursor.offset > end) throw cursor.error(`the ${name} section overruns its ${length} bytes`);
  cursor.skip(end - cursor.offset);
  return value;
}

/** The name, or failing that the nickname. */
function readPlayer(cursor: ByteCursor, source: InputFile): string | undefined {
  const length = Math.min(cursor.u16(), 2);
  const names = Array.from({ length }, () => cursor.take(cursor.u8()));
  const name = names.find((bytes) => bytes.length > 0);
  return name && decodeName(name, source);
}

function readBoard(cursor: ByteCursor): string[] {
  // When the board was made.
  cursor.u32();
  return readMineList(cursor, { width: cursor.u8(), height: cursor.u8() }, cursor.u16());
}

function readPreflags(cursor: ByteCursor, layout: readonly string[]): Point[] {
  return Array.from({ length: cursor.u16() }, () => {
    const flag = readPoint(cursor);
    if (isOnBoard(flag, sizeOfRows(layout))) return flag;
    throw cursor.error(`the flag at x ${flag.x}, y ${flag.y} is off the board`);
  });
}

function readProperties(
  cursor: ByteCursor,
  version: number,
): { questionMarks: boolean; cellSize: number } {
  const [questionMarks, _noFlags] = cursor.take(2);
  checkModeNumber(cursor, cursor.u8());
  if (version === 1) return { questionMarks: questionMarks > 0, cellSize: DEFAULT_CELL_SIZE };
  const [_level, _bbbvLow, _bbbvHigh, cellSize] = cursor.take(4);
  return { questionMarks: questionMarks > 0, cellSize: checkCellSize(cursor, cellSize) };
}

function playEvents(
  cursor: ByteCursor,
  version: number,
  playback: Playback,
  onDisplay: DisplayListener | undefined,
): RecordingInfo['result'] {
  for (;;) {
    const code = cursor.u8();
    if (code >= Input.Move && code <= Input.MiddleUp) {
      const timeMs = cursor.u24();
      // The held buttons, which follow from the events.
      cursor.u8();
      const x = cursor.i16() - (version === 1 ? BOARD_IN_WINDOW.x : 0);
      const y = cursor.i16() - (version === 1 ? BOARD_IN_WINDOW.y : 0);
      playback.input(code, x, y, timeMs);
    } else if (code === Code.ShortMove && version === 2) {
      // Not needed: every press and release has its own position and time.
      cursor.skip(2);
    } else if (code >= Code.Lost && code <= Code.Abandoned) {
      playback.input(Input.Move, 0, 0, cursor.u24());
      return code === Code.Won ? 'won' : code === Code.Lost ? 'lost' : undefined;
    } else if (code >= Code.FirstMark && code <= Code.LastNumber) {
      if (onDisplay) onDisplay(readPoint(cursor), code, playback.game.steps);
      else cursor.skip(2);
    } else if (code === Code.ClockNote && version === 1) {
      cursor.u32();
    } else {
      throw cursor.error(`unknown event ${code}`);
    }
  }
}
