// Reads Metasweeper's EVF recordings, versions 0 to 4.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ByteCursor } from '../cursor.ts';
import { checkLayout, checkSize, drawLayout, type Size } from '../layout.ts';
import { decodeName } from '../text.ts';
import type { FormatReader, InputFile } from '../types.ts';
import { Input } from './mouse.ts';
import { checkCellSize, checkModeNumber, Playback, type RecordingInfo } from './playback.ts';

const NEWEST_VERSION = 4;
const OLD_CHECKSUM_LENGTH = 32;

enum Summary {
  Won = 0x80,
  Converted = 0x08,
  Unused = 0x07,
}

enum Setting {
  QuestionMarks = 0x80,
}

enum Code {
  End = 0,
  Restart = 81,
  Loss = 83,
  Error = 99,
  FirstDisplay = 100,
  LastDisplay = 121,
  NumberMetric = 200,
  TextMetric = 201,
  /** Before version 4, the end of a file that has no checksum. */
  Pause = 255,
}

interface Header extends Size {
  version: number;
  isWon: boolean;
  isConverted: boolean;
  questionMarks: boolean;
  mines: number;
  cellSize: number;
}

export const evf: FormatReader = {
  title: 'EVF',
  extensions: ['.evf'],
  matches: ({ bytes }) =>
    bytes.length > 1 && bytes[0] <= NEWEST_VERSION && (bytes[1] & Summary.Unused) === 0,
  read(source) {
    const cursor = new ByteCursor(this.title, source.bytes);
    const header = readHeader(cursor);
    const info = readNames(cursor, header, source);
    const playback = new Playback({ ...header, layout: readBitmap(cursor, header) });
    if (header.version < 4) playAbsoluteEvents(cursor, playback);
    else info.result = playRelativeEvents(cursor, playback);
    if (header.isWon) info.result = 'won';
    return playback.finish('evf', info);
  },
};

function readHeader(cursor: ByteCursor): Header {
  const version = cursor.u8();
  if (version > NEWEST_VERSION) {
    throw cursor.unknownVersion(
      `version ${version} is not 0 to ${NEWEST_VERSION}`,
      version,
      NEWEST_VERSION,
    );
  }
  const summary = cursor.u8();
  const settings = version >= 3 ? cursor.u8() : 0;
  const [height, width] = cursor.take(2);
  const mines = cursor.u16();
  checkSize(cursor, { width, height }, mines);
  const cellSize = checkCellSize(cursor, cursor.u8());
  checkModeNumber(cursor, cursor.u16());
  // The 3BV and the game's time, which follow from the board and the events.
  cursor.skip(version < 4 ? 2 + 3 : 2 + 4);

  const isWon = (summary & Summary.Won) !== 0;
  const isConverted = version >= 4 && (summary & Summary.Converted) !== 0;
  // The specification sets this bit for "off", and the converter for "on". Metasweeper has no
  // question marks and leaves it clear. So they are on only where a converter has set it.
  const questionMarks = isConverted && (settings & Setting.QuestionMarks) !== 0;
  return { version, isWon, isConverted, questionMarks, width, height, mines, cellSize };
}

function readNames(
  cursor: ByteCursor,
  { version, isConverted }: Header,
  source: InputFile,
): RecordingInfo {
  cursor.part = 'the names';
  // The country, and when the game started and ended.
  if (version >= 4) cursor.skip(2 + 8 + 8);
  const program = legacyHookDecode(cursor.takeUntil(0));
  // The converter, and the original's encoding.
  if (isConverted) skipStrings(cursor, 2);
  const player = decodeName(cursor.takeUntil(0), source);
  // The competition and the player's id; in older files also start, end and country; the device.
  skipStrings(cursor, version >= 4 ? 2 : 5);
  if (version >= 4) cursor.skip(cursor.u16());
  else if (version >= 2) skipStrings(cursor, 1);
  return { player, program };
}

function skipStrings(cursor: ByteCursor, count: number): void {
  for (let index = 0; index < count; index++) cursor.takeUntil(0);
}

function readBitmap(cursor: ByteCursor, header: Header): string[] {
  cursor.part = 'the board';
  const bits = cursor.take(Math.ceil((header.width * header.height) / 8));
  const layout = drawLayout(header, (cell) => (bits[cell >> 3] & (0x80 >> (cell & 7))) !== 0);
  checkLayout(cursor, layout, header.mines);
  return layout;
}

function isMouseEvent(code: number): boolean {
  return code >= Input.Move && code <= Input.MiddleChanges;
}

function playAbsoluteEvents(cursor: ByteCursor, playback: Playback): void {
  cursor.part = 'the events';
  for (let code = cursor.u8(); code !== Code.End; code = cursor.u8()) {
    if (code === Code.Pause) return;
    if (!isMouseEvent(code)) throw cursor.error(`unknown event ${code}`);
    const timeMs = cursor.u24();
    playback.input(code, cursor.u16(), cursor.u16(), timeMs);
  }
  cursor.part = 'the checksum';
  cursor.skip(OLD_CHECKSUM_LENGTH);
}

function playRelativeEvents(cursor: ByteCursor, playback: Playback): RecordingInfo['result'] {
  cursor.part = 'the names of the metrics';
  skipStrings(cursor, cursor.u16());
  cursor.part = 'the events';
  let [timeMs, x, y] = [0, 0, 0];
  let result: RecordingInfo['result'];
  for (let code = cursor.u8(); code !== Code.End; code = cursor.u8()) {
    if (isMouseEvent(code)) {
      timeMs += cursor.u8();
      x += cursor.i16();
      y += cursor.i16();
      playback.input(code, x, y, timeMs);
    } else {
      if (code === Code.Loss) result = 'lost';
      timeMs += skipEvent(cursor, code);
      playback.input(Input.Move, x, y, timeMs);
    }
  }
  cursor.part = 'the checksum';
  cursor.skip(cursor.u16());
  return result;
}

/** Passes over an event that is not the mouse's, and returns the time that it takes. */
function skipEvent(cursor: ByteCursor, code: number): number {
  if (code === Code.Pause) return cursor.u16();
  if ((code >= Code.Restart && code <= Code.Loss) || code === Code.Error) return cursor.u8();
  const isDisplay = code >= Code.FirstDisplay && code <= Code.LastDisplay;
  if (!isDisplay && code !== Code.NumberMetric && code !== Code.TextMetric) {
    throw cursor.error(`unknown event ${code}`);
  }
  const [delayMs, _cellOrMetric] = cursor.take(3);
  if (code === Code.NumberMetric) cursor.skip(Float64Array.BYTES_PER_ELEMENT);
  if (code === Code.TextMetric) skipStrings(cursor, 1);
  return delayMs;
}
