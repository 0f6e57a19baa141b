// Reads files or standard input as bytes, text or lines, and refuses those over a size limit.

import { closeSync, fstatSync, openSync } from 'node:fs';
import { TextDecoder } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import split from 'split2';
import { InputError } from '../errors.ts';
import { MAX_FILE_BYTES, MAX_LINE_LENGTH } from '../limits.ts';
import { readFully, withFile } from './system.ts';

const CHUNK_BYTES = 64 * 1024;
const STDIN = 0;

export const NOT_TEXT = 'the file is not text in UTF-8, or in UTF-16 with a byte order mark';

/** A file piece by piece, or standard input for `-`. */
function* readChunks(path: string, maxBytes = Infinity): Generator<Buffer> {
  const file = path === '-' ? STDIN : withFile(path, () => openSync(path, 'r'));
  const checkSize = (bytes: number): void => {
    if (bytes <= maxBytes) return;
    throw new InputError(`${path}: the file is over the limit of ${maxBytes} bytes`, 'too-large');
  };
  try {
    checkSize(fstatSync(file).size);
    // A pipe has no size, so the bytes are counted as well.
    for (let total = 0; ; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = withFile(path, () => readFully(file, chunk));
      if (length === 0) return;
      total += length;
      checkSize(total);
      yield chunk.subarray(0, length);
    }
  } finally {
    if (file !== STDIN) closeSync(file);
  }
}

export function readBytes(path: string, maxBytes = MAX_FILE_BYTES): Uint8Array {
  return Buffer.concat([...readChunks(path, maxBytes)]);
}

/** A file's text, without its byte order mark and with every line end as `\n`. */
export function readText(path: string, maxBytes = MAX_FILE_BYTES): string {
  return [...readTextChunks(path, maxBytes)].join('');
}

/** A decoder for a file that starts with these bytes: UTF-8, unless a byte order mark differs. */
export function createDecoder(start: Uint8Array): TextDecoder {
  return new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
}

/** The text chunk by chunk, since replacing a large file's line ends at once can exhaust memory. */
function* readTextChunks(path: string, maxBytes?: number): Generator<string> {
  let decoder: TextDecoder | undefined;
  let endsInReturn = false;
  for (const chunk of readChunks(path, maxBytes)) {
    if (!decoder) {
      decoder = createDecoder(chunk);
      const isText = decoder.encoding !== 'utf-8' || !chunk.subarray(0, 2).includes(0);
      if (!isText) throw new InputError(`${path}: ${NOT_TEXT}`);
    }
    const text = decoder.decode(chunk, { stream: true });
    // The two halves of a CRLF may lie in two chunks.
    yield (endsInReturn ? text.replace(/^\n/, '') : text).split(/\r\n?/).join('\n');
    endsInReturn = text.endsWith('\r');
  }
}

/** The lines of a file of any size, trimmed and with their numbers. Blank ones are left out. */
export function* readLines(path: string): Generator<[text: string, line: number]> {
  const found: [text: string, line: number][] = [];
  let line = 1;
  const collect = (text: string): void => {
    if (text.trim() !== '') found.push([text.trim(), line]);
    line++;
  };
  const splitter = split('\n', collect, { maxLength: MAX_LINE_LENGTH }).on('error', () => {});
  // The stream splits each chunk as it is written, so there is nothing to wait for.
  const take = (chunk: string): typeof found => {
    splitter.write(chunk);
    if (!splitter.errored) return found.splice(0);
    throw new InputError(`${path}:${line}: the line is over ${MAX_LINE_LENGTH} characters long`);
  };
  for (const chunk of readTextChunks(path)) yield* take(chunk);
  yield* take('\n');
}
