// MBF boards, binary or as hex digits: the width, height and mine count, then two bytes per mine.

import { badOption, quote } from '@games/kernel';
import { ByteCursor, LineCursor } from '../cursor.ts';
import { readMineList, sizeOfRows } from '../layout.ts';
import type { FormatReader } from '../types.ts';

const MAX_MBF_SIDE = 255;
const HEADER_LENGTH = 4;
const MAX_MBF_BYTES = HEADER_LENGTH + 2 * MAX_MBF_SIDE ** 2;

export const mbf: FormatReader = {
  title: 'MBF',
  extensions: ['.mbf', '.abf'],
  // There is no signature, but the length must be just right.
  matches: ({ bytes }) => bytes.length === HEADER_LENGTH + 2 * (bytes[2] * 256 + bytes[3]),
  read({ bytes }) {
    return { kind: 'board', format: 'mbf', layout: readMbf(new ByteCursor(this.title, bytes)) };
  },
};

export const hex: FormatReader = {
  title: 'MBF in hex',
  extensions: ['.hex', '.mbf'],
  matches: ({ text }) => /\d/.test(text) && !/[^\da-f\s]/i.test(text),
  read({ text }) {
    const bytes = readHex(new LineCursor(this.title, text));
    return { kind: 'board', format: 'hex', layout: readMbf(new ByteCursor(this.title, bytes)) };
  },
};

function readMbf(cursor: ByteCursor): string[] {
  const layout = readMineList(cursor, { width: cursor.u8(), height: cursor.u8() }, cursor.u16());
  const rest = cursor.take(cursor.remaining);
  if (rest.length > 0) throw cursor.error('the file goes on after its last mine');
  return layout;
}

function readHex(lines: LineCursor): Uint8Array {
  const digits: number[] = [];
  for (; lines.line; lines.advance()) {
    for (const [character] of lines.line.matchAll(/\S/gu)) {
      const digit = Number.parseInt(character, 16);
      if (Number.isNaN(digit)) throw lines.error(`${quote(character)} is not a hex digit`);
      if (digits.push(digit) > 2 * MAX_MBF_BYTES) throw lines.error('no board has so many digits');
    }
  }
  if (digits.length % 2 === 1) throw lines.incomplete('the last byte has only one digit');
  const length = digits.length / 2;
  return Uint8Array.from({ length }, (_, at) => digits[2 * at] * 16 + digits[2 * at + 1]);
}

export function formatMbf(layout: readonly string[]): Uint8Array {
  const { width, height } = sizeOfRows(layout);
  if (width > MAX_MBF_SIDE || height > MAX_MBF_SIDE) {
    throw badOption("an MBF board's sides", `at most ${MAX_MBF_SIDE}`, Math.max(width, height));
  }
  const mines = layout.flatMap((row, y) => [...row.matchAll(/\*/g)].map(({ index }) => [index, y]));
  return Uint8Array.from([width, height, mines.length >> 8, mines.length, ...mines.flat()]);
}

export function formatHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(' ');
}
