// Bytes as text. No format here says which encoding it is in, so that is told from the bytes.

import type { ParseOptions } from './types.ts';

const BYTE_ORDER_MARK = 0xfeff;
/** Windows-1252 from 0x80 to 0x9f, where it differs from Unicode. */
const WINDOWS_EXTRAS = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';
/** The lowest code point that may take 2, 3 and 4 bytes of UTF-8. */
const SHORTEST_FORM = [0x80, 0x800, 0x10000];
const CHUNK_LENGTH = 8192;

/** A whole file as text with no byte order mark, or nothing if it is binary. */
export function decodeFile(bytes: Uint8Array, options: ParseOptions): string {
  const highByte = findUtf16HighByte(bytes);
  if (highByte === undefined && bytes.includes(0)) return '';
  const text = highByte === undefined ? decodeText(bytes, options) : decodeUtf16(bytes, highByte);
  return text.charCodeAt(0) === BYTE_ORDER_MARK ? text.slice(1) : text;
}

/** UTF-8 if the bytes are that, and otherwise the Windows code page that they look like. */
export function decodeText(bytes: Uint8Array, { TextDecoder }: ParseOptions): string {
  const text = decodeUtf8(bytes);
  if (text !== undefined) return text;
  if (TextDecoder && looksChinese(bytes)) return new TextDecoder('gbk').decode(bytes);
  const units = new Uint16Array(bytes);
  return fromUnits(units.map((byte) => WINDOWS_EXTRAS.charCodeAt(byte - 0x80) || byte));
}

/** Which byte of each pair is the high one, if the text starts with a mark or with ASCII. */
function findUtf16HighByte(bytes: Uint8Array): number | undefined {
  const isAscii = (unit: number): boolean => unit >= 9 && unit < 0x7f;
  return [0, 1].find((high) => {
    const first = unitAt(bytes, 0, high);
    return first === BYTE_ORDER_MARK || (isAscii(first) && isAscii(unitAt(bytes, 1, high)));
  });
}

function unitAt(bytes: Uint8Array, index: number, highByte: number): number {
  return bytes[2 * index + highByte] * 256 + bytes[2 * index + 1 - highByte];
}

function decodeUtf16(bytes: Uint8Array, highByte: number): string {
  const units = new Uint16Array(bytes.length >> 1);
  for (let index = 0; index < units.length; index++) units[index] = unitAt(bytes, index, highByte);
  return units.includes(0) ? '' : fromUnits(units);
}

function decodeUtf8(bytes: Uint8Array): string | undefined {
  const units = new Uint16Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 0x80) {
      units[length++] = bytes[at];
      continue;
    }
    const leadingOnes = Math.clz32(~(bytes[at] << 24));
    let point = bytes[at] & (0xff >> leadingOnes);
    for (let left = leadingOnes - 1; left > 0; left--) {
      if (bytes[++at] >> 6 !== 0b10) return undefined;
      point = (point << 6) | (bytes[at] & 0x3f);
    }
    const isSurrogate = point >= 0xd800 && point < 0xe000;
    const isValid = point >= SHORTEST_FORM[leadingOnes - 2] && point <= 0x10ffff && !isSurrogate;
    if (!isValid) return undefined;
    const character = String.fromCodePoint(point);
    for (let unit = 0; unit < character.length; unit++) {
      units[length++] = character.charCodeAt(unit);
    }
  }
  return fromUnits(units.subarray(0, length));
}

/** Two Chinese characters are four high bytes in a row, which a Western name all but never has. */
function looksChinese(bytes: Uint8Array): boolean {
  let run = 0;
  return bytes.some((byte) => {
    run = byte >= 0x80 ? run + 1 : 0;
    return run === 4;
  });
}

function fromUnits(units: Uint16Array): string {
  let text = '';
  for (let start = 0; start < units.length; start += CHUNK_LENGTH) {
    // Spreading the array would take ten times as long.
    text += Reflect.apply(String.fromCharCode, null, units.subarray(start, start + CHUNK_LENGTH));
  }
  return text;
}

/** Whether the bytes from `offset` on spell some ASCII text. */
export function spells(bytes: Uint8Array, offset: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (bytes[offset + index] !== text.charCodeAt(index)) return false;
  }
  return true;
}
