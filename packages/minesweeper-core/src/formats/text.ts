// Bytes as text. Both libraries are bundled into this subpath, so the package has no dependency.

import {
  getBOMEncoding,
  isomorphicDecode,
  isomorphicEncode,
  legacyHookDecode,
} from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';
import type { ParseOptions } from './types.ts';

const SAMPLE_BYTES = 1024;
/**
 * Runs of bytes above ASCII, except short ones that touch a Latin letter. Those are accents, and
 * two of them, as in "Größe", would also be one valid GBK character.
 */
const OUTSIDE_LATIN_WORDS = /[\x80-\xff]{4,}|(?<![a-z\x80-\xff])[\x80-\xff]+(?![a-z\x80-\xff])/gi;

/** A whole file as text, or an empty string if it is binary. */
export function decodeFile(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) || !bytes.includes(0) ? legacyHookDecode(bytes) : '';
}

/**
 * A name whose format does not say how it is encoded. Real recordings use UTF-8, GBK and
 * Windows-1252, and chardet picks among those. The GBK table is too large to bundle, so that
 * encoding needs the host's `TextDecoder`.
 */
export function decodeName(bytes: Uint8Array, { TextDecoder }: ParseOptions): string {
  if (bytes.every((byte) => byte < 0x80)) return legacyHookDecode(bytes);
  const sample = isomorphicDecode(bytes.subarray(0, SAMPLE_BYTES));
  if (fits('UTF-8', sample)) return legacyHookDecode(bytes);
  const outsideLatinWords = sample.match(OUTSIDE_LATIN_WORDS)?.join(' ') ?? '';
  if (TextDecoder && fits('GB18030', outsideLatinWords))
    return new TextDecoder('gbk').decode(bytes);
  return legacyHookDecode(bytes, 'windows-1252');
}

/** `sample` has a character for each byte. The space shows up a character that is cut short. */
function fits(encoding: string, sample: string): boolean {
  return analyse(isomorphicEncode(`${sample} `)).some(({ name }) => name === encoding);
}

/** Whether the bytes from `offset` on are this ASCII text. */
export function hasAscii(bytes: Uint8Array, offset: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (bytes[offset + index] !== text.charCodeAt(index)) return false;
  }
  return true;
}
