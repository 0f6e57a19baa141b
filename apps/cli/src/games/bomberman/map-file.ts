// Reads the map file that `--set map=@FILE` names: rows as typed, copied from code or saved from a
// spreadsheet, or JSON. Anything that could move a tile to another row or column is refused.

import { MAP_SYMBOLS } from '@games/bomberman-core';
import { InputError, within } from '../../errors.ts';
import { isRecord, parseJson } from '../../io/json.ts';
import { readText } from '../../io/read.ts';
import { quote } from '../../io/text.ts';
import { MAX_MAP_BYTES } from '../../limits.ts';
import { splitRows } from '../options.ts';

const SYMBOLS = Object.values(MAP_SYMBOLS).join('');
const FLOOR_ADVICE = `write "${MAP_SYMBOLS.floor}" for floor`;
const SEPARATOR = /[,;\t]/;
/** A list's bracket, a Markdown fence, Excel's `sep=;`, or the Ctrl-Z that ends a DOS file. */
const DECORATION = /^([[\]][,;]?|```\w*|sep=.?|\p{Cc})$/u;
/** What a spreadsheet leaves of a row that starts with `+`, such as `#NAME?`. */
const FORMULA_ERROR = /#[A-Z]+[?!]|Err:/;

/** The options that the map editor saves with a map, besides its mode. */
const SAVED_OPTIONS = ['rules', 'items', 'teams', 'boss'];

/** The map as an option. One that was saved with options of its own brings those, and its mode. */
export function readMapFile(path: string): Record<string, unknown> {
  const text = readText(path, MAX_MAP_BYTES);
  const map = within(path, () => parseMap(text));
  const json = parseJson(text);
  if (!isRecord(json) || !SAVED_OPTIONS.some((key) => key in json)) return { map };
  const saved = Object.entries(json).filter(
    ([key]) => key === 'mode' || SAVED_OPTIONS.includes(key),
  );
  return { ...Object.fromEntries(saved), map };
}

export function parseMap(text: string): string[] {
  const json = parseJson(text);
  const listed = isRecord(json) ? json.map : json;
  if (Array.isArray(listed)) return parseRows(listed.map(String));
  if (isRecord(json)) throw new InputError('the JSON has no "map" with a list of rows');
  if (/^\s*\{/m.test(text)) throw new InputError("the JSON's syntax is wrong or cut short");
  // No map has only one row, so a single line holds them all.
  return parseRows(text.trim().includes('\n') ? text.split('\n') : splitRows(text));
}

function parseRows(lines: readonly string[]): string[] {
  const rows: string[] = [];
  const indents = new Set<number>();
  let previous: 'start' | 'title' | 'row' | 'empty row' = 'start';
  for (const [index, line] of lines.entries()) {
    const refuse = (cause: string): InputError => new InputError(`line ${index + 1}: ${cause}`);
    // NFKC turns autocorrect's "…" back into three dots.
    const cells = line.normalize('NFKC').split(SEPARATOR).map(unquote);
    const filled = cells.filter((cell) => cell !== '');
    if (DECORATION.test(line.trim())) continue;
    if (filled.length === 0) {
      if (cells.length > 1 && previous !== 'title') previous = 'empty row';
      continue;
    }
    if (isTitle(filled.join(' '))) {
      previous = 'title';
      continue;
    }
    if (previous === 'title' && rows.length > 0) throw refuse('a file holds one map');
    if (filled.length > 1) {
      if (previous === 'empty row') throw refuse(`the row above is empty; ${FLOOR_ADVICE}`);
      // Tabs that start every row are indentation.
      const indent = /^\t*/.exec(line)?.[0].length ?? 0;
      const used = cells.slice(indent, cells.lastIndexOf(filled.at(-1) ?? '') + 1);
      const odd = used.findIndex((cell) => cell.length !== 1);
      if (indents.add(indent).size > 1)
        throw refuse(`a row's first cell is empty; ${FLOOR_ADVICE}`);
      if (used[odd] === '') throw refuse(`cell ${odd + 1} is empty; ${FLOOR_ADVICE}`);
      if (odd >= 0) throw refuse(`cell ${odd + 1} must be one tile, got ${quote(used[odd])}`);
    }
    const row = filled.join('');
    const fault = findFault(row, rows[0]?.length ?? row.length);
    if (fault) throw refuse(fault);
    rows.push(row);
    previous = 'row';
  }
  if (rows.length === 0) throw new InputError('the file holds no map');
  return rows;
}

function unquote(cell: string): string {
  return cell.replace(/["']/g, '').trim();
}

/**
 * A title has three different letters that are no tiles, and no run of floor or wall. So a mistyped
 * row, or a row with a remark after it, is reported and not dropped. In words, as in "Map 1", one
 * such letter is enough, with two more that are no enemies.
 */
function isTitle(text: string): boolean {
  const countLetters = (except: string): number =>
    new Set(text.match(/\p{L}/gu)?.filter((letter) => !except.includes(letter))).size;
  if (/[.+].*[.+]|^#{4}|# # #/.test(text) || FORMULA_ERROR.test(text)) return false;
  const hasWord = /\p{L}{3}/u.test(text) && (text.includes(' ') || !/[#.+^<>~]/.test(text));
  return countLetters(SYMBOLS) > 0 && countLetters(hasWord ? MAP_SYMBOLS.enemies : SYMBOLS) >= 3;
}

function findFault(row: string, width: number): string | undefined {
  const tiles = [...row];
  const x = tiles.findIndex((tile) => !SYMBOLS.includes(tile));
  if (tiles[x] === ' ') return `tile ${x + 1} is a space; ${FLOOR_ADVICE}`;
  if (x >= 0) return `tile ${x + 1} is ${quote(tiles[x])}, not one of ${[...SYMBOLS].join(' ')}`;
  if (row.length === width) return undefined;
  return `the row must be ${width} tiles wide, like the first, got ${row.length}`;
}
