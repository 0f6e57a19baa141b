// A link carries its content: #/<game>/link/<kind>/<version>.<checksum>.<deflated text, base64url>

import { deflateSync, Inflate } from 'fflate';
import { checksum } from '../files/files.ts';
import { Problem } from '../files/problem.ts';
import { describeCode } from '../i18n/errors.ts';
import { words } from '../i18n/words.ts';
import { hrefTo } from './router.ts';

const LINK_VERSION = 1;
/** Firefox takes no address over 2²⁰ characters. */
export const MAX_LINK_LENGTH = 1_000_000;
export const MAX_LINK_BYTES = 8 * 2 ** 20;
/** Deflate packs at most 1032 to 1, so one slice overshoots the limit by a megabyte at worst. */
const SLICE_BYTES = 1024;

/** The address that opens `text` in a game. Throws a `Problem` if no link can hold it. */
export function linkTo(game: string, kind: string, text: string): string {
  return new URL(hrefTo(`${game}/link/${kind}/${packText(text)}`), location.href).href;
}

export function packText(text: string): string {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MAX_LINK_BYTES) throw new Problem(words.value.tooLongForLink);
  const packed = `${LINK_VERSION}.${checksum(bytes)}.${toBase64Url(deflateSync(bytes))}`;
  if (packed.length > MAX_LINK_LENGTH) throw new Problem(words.value.tooLongForLink);
  return packed;
}

/** The text that `packText` was given. Anything else throws a `Problem`. */
export function unpackText(packed: string): string {
  const { cutOrDamaged } = words.value;
  if (packed.length > MAX_LINK_LENGTH) throw new Problem(describeCode('too-large'));
  const version = Number(/^(\d+)\./.exec(packed)?.[1]);
  if (version > LINK_VERSION) throw new Problem(describeCode('unsupported-version'));
  // Whatever follows the data is let pass: a link in a message often gains a full stop.
  const [, sum, data] = /^\d+\.(\w+)\.([\w-]+)/.exec(packed) ?? [];
  if (version !== LINK_VERSION || data === undefined) throw new Problem(cutOrDamaged);
  let bytes: Uint8Array;
  try {
    bytes = inflateWithinLimit(fromBase64Url(data));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(cutOrDamaged);
  }
  if (checksum(bytes) !== sum) throw new Problem(cutOrDamaged);
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

function inflateWithinLimit(deflated: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    size += chunk.length;
    if (size > MAX_LINK_BYTES) throw new Problem(describeCode('too-large'));
    chunks.push(chunk);
  });
  for (let start = 0; start < deflated.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    inflate.push(deflated.subarray(start, end), end >= deflated.length);
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
