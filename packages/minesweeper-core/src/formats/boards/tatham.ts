// Game IDs of Simon Tatham's Mines, such as `4x4:3,3,mf6aa`: the size, the start cell, and a bit for
// each cell in hex. After `m` the bits are masked with SHA-1, so that no one reads the mines off.

import type { Point } from '@games/kernel';
import { sha1 } from '@noble/hashes/legacy.js';
import { MAX_SIDE } from '../../setup/options.ts';
import { LineCursor } from '../cursor.ts';
import { drawLayout, packMines, sizeOfRows, toBoard } from '../layout.ts';
import { firstLines, readOnlyLine } from '../lines.ts';
import type { BoardFile, FormatReader } from '../types.ts';

const SIZE = String.raw`(?<![\w.])(?<width>\d{1,9})(?:x(?<height>\d{1,9}))?(?:[na][\da-z]{0,20})?`;
const START = String.raw`(?<x>\d{1,9}) ?[,;\t] ?(?<y>\d{1,9}) ?[,;\t] ?`;
/** The lookahead keeps out other text with a colon, such as a time of day. */
const GAME_ID = new RegExp(
  String.raw`${SIZE}: ?(?:${START}|(?=[mu][\da-f])|(?<=x\w{1,40}: ?)(?=[\da-f]))(?<mask>[mu]?)(?<digits>\w*)`,
  'i',
);
/** A random seed, or the ID of a game whose first click is yet to come. */
const SEED = /(?<![\w.])\d{1,9}x\d{1,9}[\da-z]{0,20}(?:#\w|:r\d)/i;

export const tatham: FormatReader = {
  title: 'Mines game ID',
  extensions: [],
  matches: ({ text }) =>
    firstLines(text)
      .map(unescapeLink)
      .some((line) => GAME_ID.test(line) || SEED.test(line)),
  read({ text }) {
    const lines = new LineCursor(this.title, unescapeLink(text));
    const board = readOnlyLine(lines, GAME_ID, (id) => readId(lines, id));
    if (board) return board;
    const cause = 'a seed does not say where the mines are; copy the ID after the first click';
    throw lines.error(cause, { reason: 'unsupported-format', format: 'Mines' });
  },
};

function readId(lines: LineCursor, id: Record<string, string>): BoardFile {
  const width = lines.integer('the width', id.width, 1, MAX_SIDE);
  const height = lines.integer('the height', id.height ?? id.width, 1, MAX_SIDE);
  const digits = lines.digits(id.digits, 16, Math.ceil((width * height) / 4));
  const bitmap = toBytes(digits);
  if (id.mask.toLowerCase() === 'm') applyMasks(bitmap, width * height, 'unmask');
  const isMine = (cell: number): boolean => (bitmap[cell >> 3] & (0x80 >> (cell & 7))) !== 0;
  const start = id.x ? { x: Number(id.x), y: Number(id.y) } : undefined;
  return toBoard(lines, 'tatham', drawLayout({ width, height }, isMine), start);
}

/** The puzzle's web page puts the ID in its address, where some characters may be escaped. */
function unescapeLink(text: string): string {
  return text.replace(/%(3a|2c|23)/gi, decodeURIComponent);
}

function toBytes(nibbles: readonly number[]): Uint8Array {
  const length = Math.ceil(nibbles.length / 2);
  return Uint8Array.from({ length }, (_, at) => nibbles[2 * at] * 16 + (nibbles[2 * at + 1] ?? 0));
}

/** A Feistel network of two rounds: each half is XORed with a stream of hashes of the other. */
function applyMasks(bitmap: Uint8Array, bits: number, direction: 'mask' | 'unmask'): void {
  const halves = [bitmap.subarray(0, bitmap.length >> 1), bitmap.subarray(bitmap.length >> 1)];
  for (const half of direction === 'mask' ? [0, 1] : [1, 0]) {
    const target = halves[half];
    const seeded = sha1.create().update(halves[1 - half]);
    for (let block = 0; block * sha1.outputLen < target.length; block++) {
      const counter = Uint8Array.from(String(block), (digit) => digit.charCodeAt(0));
      const mask = seeded.clone().update(counter).digest();
      const part = target.subarray(block * sha1.outputLen, (block + 1) * sha1.outputLen);
      for (let at = 0; at < part.length; at++) part[at] ^= mask[at];
    }
    if (bits % 8 > 0) bitmap[bitmap.length - 1] &= 0xff00 >> (bits % 8);
  }
}

export function formatTatham(layout: readonly string[], start: Point | undefined): string {
  const { width, height } = sizeOfRows(layout);
  const bitmap = Uint8Array.from(packMines(layout, 8));
  applyMasks(bitmap, width * height, 'mask');
  const hex = Array.from(bitmap, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const digits = hex.slice(0, Math.ceil((width * height) / 4));
  return `${width}x${height}:${start ? `${start.x},${start.y},` : ''}m${digits}\n`;
}
