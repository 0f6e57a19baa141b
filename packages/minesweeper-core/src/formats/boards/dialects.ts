// Reads a position written with another solver's symbols. Solvers disagree: `.` is a zero in one
// and a covered cell in the next. If a position has no symbol that always means "covered", each
// ambiguous symbol is tried as that, and the one that makes the numbers consistent is taken.

import { countAround } from '../layout.ts';

const COVERED = '#?HUE▓▒░';
/** These are zeros, unless they are the covered cells. */
const BLANKS = '.-_·□■⬜⬛';
/** These are flags or known mines, unless they are the covered cells. */
const MARKS = 'X*';
const FLAGS = 'FM!⚑';

export const DIALECT_SYMBOLS = `012345678${COVERED}${BLANKS}${MARKS}${FLAGS}`;

/** Emoji as the symbols above, so that every cell is one code unit long. */
const EMOJI_SYMBOLS: Readonly<Record<string, string>> = {
  '🚩': 'F',
  '💣': '*',
  '💥': 'X',
  '❓': '?',
  '🟦': '■',
  '🟩': '□',
  '\ufe0f': '',
  '\u20e3': '',
};
const ANY_EMOJI = new RegExp(Object.keys(EMOJI_SYMBOLS).join('|'), 'g');

export function replaceEmoji(line: string): string {
  return line.replace(ANY_EMOJI, (emoji) => EMOJI_SYMBOLS[emoji]);
}

/** The rows in a view's symbols, with `covered` as one more symbol for a covered cell. */
export function translate(rows: readonly string[], covered = ''): string[] {
  const toSymbol = (symbol: string): string => {
    if (symbol === covered || (symbol !== '?' && COVERED.includes(symbol))) return '#';
    if (BLANKS.includes(symbol)) return '0';
    return MARKS.includes(symbol) || FLAGS.includes(symbol) ? 'F' : symbol;
  };
  return rows.map((row) => row.replace(/\D/g, toSymbol));
}

/** The symbols that may stand for the covered cells. It is empty if `translate` needs none. */
export function findCoveredSymbols(rows: readonly string[]): string[] {
  const cells = rows.join('');
  const isCertain = [...COVERED].some((symbol) => cells.includes(symbol));
  if (isCertain || !/[1-8]/.test(cells) || countConflicts(translate(rows), 1) === 0) return [];
  return [...BLANKS, ...MARKS].filter((symbol) => cells.includes(symbol));
}

/** Counts, up to `limit`, the numbers with too many flags around them or too little room. */
export function countConflicts(rows: readonly string[], limit: number): number {
  let conflicts = 0;
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < rows[y].length && conflicts < limit; x++) {
      if (rows[y][x] < '0' || rows[y][x] > '8') continue;
      const missing = Number(rows[y][x]) - countAround(rows, x, y, 'F');
      if (missing < 0 || (missing > 0 && missing > countAround(rows, x, y, '#'))) conflicts++;
    }
  }
  return conflicts;
}
