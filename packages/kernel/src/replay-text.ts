// From a replay's text to a value, without letting a hostile text exhaust the memory.

import type { ReplayLimits } from './contract.ts';
import { GameError, quote } from './error.ts';

enum Char {
  Quote = 0x22,
  Star = 0x2a,
  Comma = 0x2c,
  Colon = 0x3a,
  OpenList = 0x5b,
  Backslash = 0x5c,
  CloseList = 0x5d,
  OpenObject = 0x7b,
  CloseObject = 0x7d,
}

/** Parsed, a list, an object or a key takes the memory of about this many short strings. */
const HEAVY = 8;
/** How deep the entries of `moves` lie: in a list, in the replay. */
const MOVES_DEPTH = 2;

export interface TextLimits extends Required<ReplayLimits> {
  maxValues: number;
}

export function parseJson(text: string, limits: TextLimits): unknown {
  // No character is more than three bytes, or `HEAVY` values, so short text needs no count.
  if (text.length * HEAVY > Math.min(limits.maxBytes, limits.maxValues)) checkSize(text, limits);
  // Trimming also drops a byte order mark.
  const json = text.trim();
  try {
    return JSON.parse(json);
  } catch {
    const problem = json.startsWith('{') ? 'is cut short or damaged' : 'is not JSON';
    throw new GameError('bad-replay', `the replay ${problem}: it ends ${quote(text.slice(-24))}`);
  }
}

/** It counts steps too, since parsing millions of moves would take seconds. */
function checkSize(text: string, { maxBytes, maxSteps, maxValues }: TextLimits): void {
  let bytes = text.length;
  let values = 0;
  let steps = 0;
  let depth = 0;
  let isOuterList = false;
  let isInString = false;
  let isEscaped = false;
  for (let index = 0; index < text.length && bytes <= maxBytes && steps <= maxSteps; index++) {
    const unit = text.charCodeAt(index);
    // In UTF-8, each half of a surrogate pair comes to two bytes.
    if (unit > 0x7f) bytes += unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 1 : 2;
    if (unit === Char.Quote && !isEscaped) {
      isInString = !isInString;
      if (isInString && isOuterList && depth === MOVES_DEPTH) steps++;
    }
    isEscaped = unit === Char.Backslash && !isEscaped;
    if (isInString) {
      if (unit === Char.Star && isOuterList && depth === MOVES_DEPTH) {
        steps += (Number.parseInt(text.slice(index + 1, index + 17), 10) || 1) - 1;
      }
    } else if (unit === Char.Comma) values++;
    else if (unit === Char.Colon) values += HEAVY;
    else if (unit === Char.CloseList || unit === Char.CloseObject) depth--;
    else if (unit === Char.OpenList || unit === Char.OpenObject) {
      values += HEAVY;
      if (++depth === MOVES_DEPTH) isOuterList = unit === Char.OpenList;
    }
  }
  if (bytes > maxBytes) throw tooLarge(maxBytes, 'bytes');
  if (steps > maxSteps) throw tooLarge(maxSteps, 'steps');
  if (values > maxValues) throw tooLarge(maxValues, 'JSON values');
}

export function tooLarge(limit: number, unit: string): GameError {
  return new GameError('too-large', `the replay is over the limit of ${limit} ${unit}`);
}
