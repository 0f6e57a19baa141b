import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { TextDecoder } from 'node:util';
import { InputError } from '../errors.ts';
import { MAX_FILE_BYTES, MAX_LINE_LENGTH } from '../limits.ts';
import { waitForPipe, withFile } from './system.ts';

const CHUNK_BYTES = 64 * 1024;
const STDIN = 0;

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
      const chunk = withFile(path, () => readChunk(file));
      if (chunk.length === 0) return;
      total += chunk.length;
      checkSize(total);
      yield chunk;
    }
  } finally {
    if (file !== STDIN) closeSync(file);
  }
}

/** A full chunk, unless the file ends first. */
function readChunk(file: number): Buffer {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let length = 0;
  while (length < CHUNK_BYTES) {
    try {
      const added = readSync(file, chunk, length, CHUNK_BYTES - length, null);
      if (added === 0) break;
      length += added;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with an error. A pipe that is merely empty is worth a short wait.
      if (code === 'EOF') break;
      if (code !== 'EAGAIN') throw error;
      waitForPipe();
    }
  }
  return chunk.subarray(0, length);
}

export function readBytes(path: string, maxBytes = MAX_FILE_BYTES): Uint8Array {
  return Buffer.concat([...readChunks(path, maxBytes)]);
}

/** Text as people save it, with no byte order mark and with `\n` between its lines. */
export function readText(path: string, maxBytes = MAX_FILE_BYTES): string {
  return [...readPieces(path, maxBytes)].join('');
}

/** Replacing the line ends of a whole large file at once can exhaust the memory. */
function* readPieces(path: string, maxBytes?: number): Generator<string> {
  let decoder: TextDecoder | undefined;
  let endsInReturn = false;
  for (const chunk of readChunks(path, maxBytes)) {
    decoder ??= new TextDecoder(detectEncoding(chunk));
    const text = decoder.decode(chunk, { stream: true });
    // The two halves of a CRLF may lie in two chunks.
    yield (endsInReturn ? text.replace(/^\n/, '') : text).split(/\r\n?/).join('\n');
    endsInReturn = text.endsWith('\r');
  }
}

/** The lines of a file of any size, trimmed and with their numbers. Blank ones are left out. */
export function* readLines(path: string): Generator<[text: string, line: number]> {
  let rest = '';
  let line = 1;
  for (const piece of readPieces(path)) {
    const [first = '', ...others] = piece.split('\n');
    rest += first;
    if (rest.length > MAX_LINE_LENGTH) {
      throw new InputError(`${path}:${line}: the line is over ${MAX_LINE_LENGTH} characters long`);
    }
    for (const next of others) {
      if (rest.trim() !== '') yield [rest.trim(), line];
      rest = next;
      line++;
    }
  }
  if (rest.trim() !== '') yield [rest.trim(), line];
}

/** The encoding that a file's first bytes show: by their mark, or by the zeros in UTF-16. */
export function detectEncoding([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}
