// From a replay's text to a value, without letting a hostile text exhaust the memory.

import { GameError, quote } from './error.ts';

enum Char {
  Quote = 0x22,
  Comma = 0x2c,
  Colon = 0x3a,
  OpenList = 0x5b,
  Backslash = 0x5c,
  OpenObject = 0x7b,
}

/** Parsed, a list, an object or a key takes the memory of about this many short strings. */
const HEAVY = 8;

export function parseJson(text: string, maxBytes: number, maxValues: number): unknown {
  // No character is more than three bytes, or `HEAVY` values, so short text needs no count.
  if (text.length * HEAVY > Math.min(maxBytes, maxValues)) checkSize(text, maxBytes, maxValues);
  // Trimming also drops a byte order mark.
  const json = text.trim();
  try {
    return JSON.parse(json);
  } catch {
    const problem = json.startsWith('{') ? 'is cut short or damaged' : 'is not JSON';
    throw new GameError('bad-replay', `the replay ${problem}: it ends ${quote(text.slice(-24))}`);
  }
}

function checkSize(text: string, maxBytes: number, maxValues: number): void {
  let bytes = text.length;
  let values = 0;
  let isInString = false;
  let isEscaped = false;
  for (let index = 0; index < text.length && bytes <= maxBytes; index++) {
    const unit = text.charCodeAt(index);
    // In UTF-8, each half of a surrogate pair comes to two bytes.
    if (unit > 0x7f) bytes += unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 1 : 2;
    if (unit === Char.Quote && !isEscaped) isInString = !isInString;
    isEscaped = unit === Char.Backslash && !isEscaped;
    if (isInString) continue;
    if (unit === Char.Comma) values++;
    else if (unit === Char.Colon || unit === Char.OpenList || unit === Char.OpenObject)
      values += HEAVY;
  }
  if (bytes > maxBytes) throw tooLarge(maxBytes, 'bytes');
  if (values > maxValues) throw tooLarge(maxValues, 'JSON values');
}

export function tooLarge(limit: number, unit: string): GameError {
  return new GameError('too-large', `the replay is over the limit of ${limit} ${unit}`);
}
