// Parses a replay's JSON text. Long text is first measured in a single scan, so that a hostile file
// is refused before `JSON.parse` can exhaust the memory.

import { GameError, quote } from '../error.ts';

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

enum Json {
  /** Parsed, a list, an object or a key takes the memory of about this many short strings. */
  ContainerValues = 8,
  /** How deep the entries of `moves` lie: in a list, in the replay. */
  MovesDepth = 2,
}

export function parseJson(text: string): unknown {
  // Trimming also drops a byte order mark.
  const json = text.trim();
  try {
    return JSON.parse(json);
  } catch {
    const isCut = json.startsWith('{');
    const problem = isCut ? 'is cut short or damaged' : 'is not JSON';
    const message = `the replay ${problem}: it ends ${quote(text.slice(-24))}`;
    throw new GameError('bad-replay', message, { reason: isCut ? 'cut-short' : 'not-json' });
  }
}

/** Throws `too-large`. It counts steps too, since parsing millions of moves takes seconds. */
export function checkSize(
  text: string,
  maxBytes: number,
  maxSteps: number,
  maxValues: number,
): void {
  // No character is more than three bytes, or one container, so short text needs no count.
  if (text.length * Json.ContainerValues <= Math.min(maxBytes, maxValues)) return;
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
      if (isInString && isOuterList && depth === Json.MovesDepth) steps++;
    }
    isEscaped = unit === Char.Backslash && !isEscaped;
    if (isInString) {
      if (unit === Char.Star && isOuterList && depth === Json.MovesDepth) {
        steps += (Number.parseInt(text.slice(index + 1, index + 17), 10) || 1) - 1;
      }
    } else if (unit === Char.Comma) values++;
    else if (unit === Char.Colon) values += Json.ContainerValues;
    else if (unit === Char.CloseList || unit === Char.CloseObject) depth--;
    else if (unit === Char.OpenList || unit === Char.OpenObject) {
      values += Json.ContainerValues;
      if (++depth === Json.MovesDepth) isOuterList = unit === Char.OpenList;
    }
  }
  if (bytes > maxBytes) throw tooLarge(maxBytes, 'bytes');
  if (steps > maxSteps) throw tooLarge(maxSteps, 'steps');
  if (values > maxValues) throw tooLarge(maxValues, 'values');
}

export function tooLarge(max: number, unit: 'bytes' | 'steps' | 'values' | 'work'): GameError {
  const units = unit === 'values' ? 'JSON values' : unit === 'work' ? 'units of work' : unit;
  const message = `the replay is over the limit of ${max} ${units}`;
  return new GameError('too-large', message, { reason: 'too-large', unit, max });
}
