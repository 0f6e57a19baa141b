// Reads Minesweeper Arbiter's AVF recordings. Filler of any length lies between the parts, so each
// is found by scanning.

import { isomorphicDecode, isomorphicEncode } from '@exodus/bytes/encoding-lite.js';
import type { Point } from '@games/kernel';
import { presets } from '../../setup/options.ts';
import { ByteCursor } from '../cursor.ts';
import { readMineList } from '../layout.ts';
import { decodeName, hasAscii } from '../text.ts';
import type { FormatReader, InputFile } from '../types.ts';
import { Input } from './mouse.ts';
import { DEFAULT_CELL_SIZE, Playback, type RecordingInfo } from './playback.ts';

const LEVEL_OFFSET = 5;
const CUSTOM_LEVEL = 6;
const LEVELS = new Map([
  [3, presets.easy],
  [4, presets.medium],
  [5, presets.hard],
]);
const QUESTION_MARKS_ON = 17;
const EVENT_LENGTH = 8;
const CHECKSUM_LENGTH = 17;
/** Far more than the name, the skin and the banner take. */
const MAX_FOOTER_BYTES = 2048;

/** The bytes of an event. */
enum Field {
  Code,
  XHigh,
  SecondsLow,
  XLow,
  Hundredths,
  YHigh,
  SecondsHigh,
  YLow,
}

const INPUTS = new Map([
  [1, Input.Move],
  [3, Input.LeftDown],
  [5, Input.LeftUp],
  [21, Input.LeftUp],
  [9, Input.RightDown],
  [17, Input.RightUp],
  [145, Input.RightUp],
  [33, Input.MiddleDown],
  [65, Input.MiddleUp],
  [193, Input.MiddleUp],
  [11, Input.ShiftLeftDown],
]);

export const avf: FormatReader = {
  title: 'AVF',
  extensions: ['.avf'],
  matches: ({ bytes }) =>
    (LEVELS.has(bytes[LEVEL_OFFSET]) || bytes[LEVEL_OFFSET] === CUSTOM_LEVEL) &&
    bytes.some((_, offset) => startsSummary(bytes, offset)),
  read(source) {
    const cursor = new ByteCursor(this.title, source.bytes);
    const layout = readBoard(cursor);
    cursor.part = 'the summary in brackets';
    cursor.scanTo((offset) => startsSummary(source.bytes, offset));
    const questionMarks = source.bytes[cursor.offset - 2] === QUESTION_MARKS_ON;
    // Skip the summary: its time can be wrong, and the rest follows from the events.
    cursor.takeUntil(']'.charCodeAt(0));
    cursor.part = 'the mouse events';
    cursor.scanTo((offset) => startsEvents(source.bytes, offset, layout[0].length));
    const playback = new Playback({ layout, questionMarks, cellSize: DEFAULT_CELL_SIZE });
    playEvents(cursor, source.bytes, playback);
    return playback.finish('avf', readFooter(cursor, source));
  },
};

function readBoard(cursor: ByteCursor): string[] {
  cursor.skip(LEVEL_OFFSET);
  const level = cursor.u8();
  const board =
    level === CUSTOM_LEVEL
      ? { width: cursor.u8() + 1, height: cursor.u8() + 1, mines: cursor.u16() }
      : LEVELS.get(level);
  if (!board) throw cursor.error(`the level must be 3 to ${CUSTOM_LEVEL}, got ${level}`);
  return readMineList(cursor, board, board.mines, readMine);
}

function readMine(cursor: ByteCursor): Point {
  const [row, column] = cursor.take(2);
  return { x: column - 1, y: row - 1 };
}

/** A lone `[` can be filler. */
function startsSummary(bytes: Uint8Array, offset: number): boolean {
  return (
    hasAscii(bytes, offset, '[') &&
    ['0|', '1|', '2|', '3|'].some((level) => hasAscii(bytes, offset + 1, level))
  );
}

/** The first event is in the first second, and on a standard board left of pixel 512. */
function startsEvents(bytes: Uint8Array, at: number, width: number): boolean {
  if (bytes[at + Field.SecondsLow] !== 1) return false;
  const leastX = bytes[at + Field.XHigh] * 256;
  const isPress = INPUTS.get(bytes[at + Field.Code]) === Input.LeftDown;
  return leastX < 512 || (isPress && leastX < width * DEFAULT_CELL_SIZE);
}

function playEvents(cursor: ByteCursor, bytes: Uint8Array, playback: Playback): void {
  for (;;) {
    const at = cursor.skip(EVENT_LENGTH);
    const secondsFromOne = bytes[at + Field.SecondsHigh] * 256 + bytes[at + Field.SecondsLow];
    if (secondsFromOne === 0) return;
    const input = INPUTS.get(bytes[at + Field.Code]);
    if (!input) throw cursor.error(`unknown mouse event ${bytes[at + Field.Code]}`);
    const x = bytes[at + Field.XHigh] * 256 + bytes[at + Field.XLow];
    const y = bytes[at + Field.YHigh] * 256 + bytes[at + Field.YLow];
    playback.input(input, x, y, (secondsFromOne - 1) * 1000 + bytes[at + Field.Hundredths] * 10);
  }
}

/** The last two lines are the player's name and the program's banner. */
function readFooter(cursor: ByteCursor, source: InputFile): RecordingInfo {
  cursor.part = 'the footer';
  cursor.scanTo((offset) => hasAscii(source.bytes, offset, 'cs='));
  cursor.skip('cs='.length + CHECKSUM_LENGTH);
  const footer = cursor.take(cursor.remaining).subarray(-MAX_FOOTER_BYTES);
  // One character per byte, until the name is found: the banner's © is in another encoding.
  const lines = isomorphicDecode(footer)
    .split('\r')
    .filter((line) => !/^(RealTime|Skin):/.test(line));
  if (lines.at(-1)?.trim() === '') lines.pop();
  if (lines.length < 2) throw cursor.incomplete('the file ends inside the footer');
  const [player, banner] = lines.slice(-2);
  return {
    player: decodeName(isomorphicEncode(player), source),
    program: banner.split(/\.? Copyright/)[0],
  };
}
