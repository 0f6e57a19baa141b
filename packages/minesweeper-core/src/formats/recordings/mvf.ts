// Reads Minesweeper Clone's MVF recordings. They hold samples of the mouse's state, not events.
// From version 0.97 a file has a header, and the bits of each sample are shuffled by a key.

import type { Point } from '@games/kernel';
import { presets } from '../../setup/options.ts';
import { ByteCursor } from '../cursor.ts';
import { readMineList, readPoint } from '../layout.ts';
import { decodeName, hasAscii } from '../text.ts';
import type { FormatReader, InputFile, RecordingFile } from '../types.ts';
import { Input } from './mouse.ts';
import { DEFAULT_CELL_SIZE, Playback, type RecordingInfo } from './playback.ts';

const PROGRAM = 'Minesweeper Clone';
const SIGNATURE = '\x11Minesweeper';
/** The last digit of the copyright years, which tells the version. */
const YEAR_OFFSET = 27;
const VERSION_OFFSET = 53;
/** The date and time, the level and the mode. Every mode is played by the classic rules. */
const DATE_AND_MODE_LENGTH = 9;
/** Where the date is in the files of a modified 0.97, which have no signature. */
const UNSIGNED_DATE_OFFSET = 7;

const NAME_LENGTH = 100;
const OLD_SAMPLE_LENGTH = 8;

/** The buttons as bits, in the order in which their changes within one sample are played. */
const BUTTONS = [
  { bit: 1, down: Input.LeftDown, up: Input.LeftUp },
  { bit: 4, down: Input.RightDown, up: Input.RightUp },
  { bit: 2, down: Input.MiddleDown, up: Input.MiddleUp },
];

interface Sample extends Point {
  buttons: number;
  timeMs: number;
}

/** How a version packs a sample. `take` gives its next bits, lowest first. */
interface Packing {
  length: number;
  unpack(take: (bits: number) => number): Omit<Sample, 'buttons'>;
}

const PACKING_097: Packing = {
  length: 5,
  unpack: (take) => ({ y: take(9), x: take(9), timeMs: take(7) * 10 + take(10) * 1000 }),
};
const PACKING_2006: Packing = {
  length: 6,
  unpack: (take) => ({ y: take(11) - 32, x: take(11) - 32, timeMs: take(22) }),
};

export const mvf: FormatReader = {
  title: 'MVF',
  extensions: ['.mvf'],
  matches: ({ bytes }) => hasAscii(bytes, 0, SIGNATURE) || isUnsigned097(bytes) || isOld(bytes),
  read(source) {
    const { bytes } = source;
    const cursor = new ByteCursor(this.title, bytes);
    if (bytes[0] === 0 && bytes[1] === 0) {
      cursor.skip(UNSIGNED_DATE_OFFSET);
      return readShuffled(cursor, source, PACKING_097, '0.97');
    }
    if (!hasAscii(bytes, 0, SIGNATURE)) return readOld(cursor, source);
    cursor.skip(YEAR_OFFSET);
    const year = 2000 + cursor.u8() - '0'.charCodeAt(0);
    if (year < 2005 || year > 2008) throw cursor.error('the version is not 0.97, 2006 or 2007');
    cursor.skip(VERSION_OFFSET - cursor.offset);
    const version = decodeName(cursor.take(cursor.u8()), source).replace(/^version /, '');
    // The files marked 2008 come from a modified 0.97.
    const is097 = year === 2005 || year === 2008;
    cursor.offset = is097 ? 74 : 71;
    return readShuffled(cursor, source, is097 ? PACKING_097 : PACKING_2006, version);
  },
};

function isUnsigned097(bytes: Uint8Array): boolean {
  const [month, day, yearHigh, yearLow] = bytes.subarray(UNSIGNED_DATE_OFFSET);
  const year = yearHigh * 256 + yearLow;
  const isDate = month >= 1 && month <= 12 && day <= 31 && year >= 1980 && year < 2100;
  return bytes[0] === 0 && bytes[1] === 0 && isDate;
}

/** An old file starts with a standard board, and its first sample is in the first second. */
function isOld(bytes: Uint8Array): boolean {
  const [width, height, minesHigh, mines] = bytes;
  const isStandard = Object.values(presets).some(
    (board) => board.width === width && board.height === height && board.mines === mines,
  );
  return isStandard && minesHigh === 0 && bytes[4 + 2 * mines + 2] === 0;
}

function readBoard(cursor: ByteCursor, firstIndex: number): string[] {
  return readMineList(cursor, { width: cursor.u8(), height: cursor.u8() }, cursor.u16(), () => {
    const { x, y } = readPoint(cursor);
    return { x: x - firstIndex, y: y - firstIndex };
  });
}

function readShuffled(
  cursor: ByteCursor,
  source: InputFile,
  packing: Packing,
  version: string,
): RecordingFile {
  // The stored time, 3BV and clicks all follow from the samples.
  cursor.skip(DATE_AND_MODE_LENGTH + 3);
  let result: RecordingInfo['result'];
  if (packing === PACKING_097) {
    const [bbbv, solved] = [cursor.u16(), cursor.u16()];
    if (bbbv === solved) result = 'won';
    cursor.skip(6);
  }
  const questionMarks = cursor.u8() !== 0;
  const layout = readBoard(cursor, 1);
  cursor.part = "the player's name";
  const player = decodeName(cursor.take(cursor.u8()), source);
  cursor.part = 'the mouse events';
  const playback = play(layout, questionMarks, shuffledSamples(cursor, packing));
  return playback.finish('mvf', { player, program: `${PROGRAM} ${version}`, result });
}

function* shuffledSamples(cursor: ByteCursor, { length, unpack }: Packing): Generator<Sample> {
  const order = bitOrder(cursor.u16(), length);
  for (let left = cursor.u24(); left > 0; left--) {
    const bytes = cursor.take(length);
    let next = 0;
    const take = (bits: number): number => {
      let value = 0;
      for (let bit = 0; bit < bits; bit++, next++) {
        value |= ((bytes[order[next] >> 3] >> (order[next] & 7)) & 1) << bit;
      }
      return value;
    };
    const buttons = (take(1) << 2) | (take(1) << 1) | take(1);
    yield { buttons, ...unpack(take) };
  }
}

/**
 * Where each bit of a sample is stored. The key gives a decimal digit for each stored bit, and the
 * bits are sorted by those. Eight decimals of a sine are the same in every JavaScript engine.
 */
function bitOrder(key: number, length: number): number[] {
  const { sqrt, sin, cos } = Math;
  const a = sqrt(key);
  const b = sqrt(key + 1000);
  const c = sqrt(a + 1000);
  const d = sqrt(b + 1000);
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, length)
    .map((value) => String(Math.round(Math.abs(value) * 1e8)))
    .flatMap((text) => [...text.padStart(8, '0').slice(0, 8)].map(Number));
  return [...digits.keys()].sort((first, second) => digits[first] - digits[second]);
}

/** Up to 0.96 there is no header, and the time and the name are found from the file's end. */
function readOld(cursor: ByteCursor, source: InputFile): RecordingFile {
  const { bytes } = source;
  const layout = readBoard(cursor, 0);
  cursor.part = 'the mouse events';
  const questionMarks = cursor.u16() >> 8 !== 0;

  // Up to 0.76 the checksum is ten digits. The name, padded with spaces, came with 0.76.
  const hasShortChecksum = /\d/.test(String.fromCharCode(bytes[bytes.length - 1]));
  const nameEnd = bytes.length - (hasShortChecksum ? 10 : 22);
  const hasName = !hasShortChecksum || hasAscii(bytes, nameEnd - 3, '   ');
  const nameStart = nameEnd - (hasName ? NAME_LENGTH : 0);
  const body = cursor.take(Math.max(nameStart - 3 - cursor.offset, 0));
  const durationMs = cursor.u16() * 1000 + cursor.u8() * 10;
  const samples = oldSamples(body, durationMs);
  // The samples are not counted, so only this shows that the end is where it should be.
  if (samples.length === 0 || durationMs - samples[samples.length - 1].timeMs > 1000) {
    throw cursor.incomplete('the mouse events end before the time that the file gives');
  }
  return play(layout, questionMarks, samples).finish('mvf', {
    player: decodeName(bytes.subarray(nameStart, nameEnd), source),
    program: `${PROGRAM} 0.96 or earlier`,
  });
}

/** Stale samples may follow the game's last one, and are known by their times. */
function oldSamples(body: Uint8Array, durationMs: number): Sample[] {
  const samples: Sample[] = [];
  let seconds = 0;
  for (let at = 0; at + OLD_SAMPLE_LENGTH <= body.length; at += OLD_SAMPLE_LENGTH) {
    const [secondsLow, hundredths, buttons, xHigh, xLow, yHigh, yLow] = body.subarray(at);
    seconds += (secondsLow - seconds) & 0xff;
    const timeMs = seconds * 1000 + hundredths * 10;
    if (timeMs > durationMs || timeMs < (samples.at(-1)?.timeMs ?? 0)) break;
    samples.push({ timeMs, buttons, x: xHigh * 256 + xLow, y: yHigh * 256 + yLow });
  }
  // The release that ends the game may be missing.
  const last = samples.at(-1);
  return last ? [...samples, { ...last, buttons: 0 }] : [];
}

function play(layout: string[], questionMarks: boolean, samples: Iterable<Sample>): Playback {
  const playback = new Playback({ layout, questionMarks, cellSize: DEFAULT_CELL_SIZE });
  let held = 0;
  for (const { buttons, x, y, timeMs } of samples) {
    // The program's clock starts with the first reveal, but that sample can say 0.01 seconds.
    const time = playback.game.status === 'ready' ? 0 : timeMs;
    playback.input(Input.Move, x, y, time);
    for (const { bit, down } of BUTTONS)
      if (buttons & ~held & bit) playback.input(down, x, y, time);
    for (const { bit, up } of BUTTONS) if (held & ~buttons & bit) playback.input(up, x, y, time);
    held = buttons;
  }
  return playback;
}
