// Reads and writes a map as text. It reads rows as people type them, copy them from code or save
// them from a spreadsheet, and refuses whatever could move a tile to another row or column.

import { type ErrorDetails, LIMITS, MAP_SYMBOLS, type Mode } from '@games/bomberman-core';
import * as v from 'valibot';
import { parseObject } from '../../shell/files/files.ts';
import { integer } from '../../shell/storage/schemas.ts';
import { type Draft, sizeOf } from './draft.ts';
import { configOf, countSeats, findRefusal, hasRules, optionsOf } from './options.ts';

/** Why a text is not a map. Lines and columns count from 1, as in a text editor. */
export type TextFault =
  | { type: 'empty' | 'not-a-map' | 'json' | 'newer' | 'mode' | 'teams' | 'boss-in-battle' }
  | { type: 'option'; details: ErrorDetails }
  | { type: 'symbol'; symbol: string; line: number; column: number }
  | { type: 'empty-cell' | 'empty-row' | 'second-map'; line: number }
  | { type: 'ragged'; line: number; length: number; expected: number }
  | { type: 'size'; width: number; height: number };

type Parsed = { ok: true; draft: Draft } | { ok: false; fault: TextFault };

export const SYMBOLS = Object.values(MAP_SYMBOLS).join('');
/** Far more than the largest map takes, however it is indented or encoded. */
export const MAX_TEXT_LENGTH = 100_000;
/** A link with rules has a format of its own, so that a version that would drop them refuses it. */
const LINK_FORMATS = { plain: 1, withRules: 2 };
const OPTION_KEYS = ['mode', 'rules', 'items', 'teams', 'boss', 'map'];
const RULE_KEYS = [...Object.keys(configOf({}).rules), 'friendlyFire', 'solidPlayers', 'sight'];
/** The letters among the symbols of release 1.0. */
const FIRST_LETTERS = 'dsteBRSK';
/** Minesweeper's files use these too: for flags, mines, and covered cells. */
const SHARED_WITH_MINESWEEPER = /[FHMU@]/g;
/** A text with a smaller share of map symbols is something else, not a map with typing errors. */
const MIN_SYMBOL_SHARE = 0.8;

const SEPARATOR = /[,;\t]/;
/** A list's bracket, a Markdown fence, Excel's `sep=` line, or the Ctrl-Z that ends a DOS file. */
const DECORATION = /^([[\]][,;]?|```\w*|sep=.?|\p{Cc})$/u;
/** Two tiles of floor or blocks, a stretch of wall, or a spreadsheet's error such as `#NAME?`. */
const PART_OF_A_ROW = /[.+].*[.+]|^#{4}|# # #|#[A-Z]+[?!]|Err:/;

const rowsSchema = v.array(v.string());
const newerSchema = v.object({ format: v.pipe(v.number(), v.gtValue(LINK_FORMATS.withRules)) });
const optionsSchema = v.looseObject({ map: rowsSchema });
export const teamsSchema = v.array(integer(0, LIMITS.players.max - 1));
export const modeSchema = v.picklist(['classic', 'battle']);
const typedModeSchema = v.optional(v.pipe(v.string(), v.trim(), v.toLowerCase(), modeSchema));

/** Plain rows if they say it all, and otherwise the engine's options as JSON, a row to a line. */
export function formatMap(draft: Draft): string {
  const { map, ...options } = optionsOf(draft);
  if (!hasRules(draft) && guessMode(map) === draft.mode) return `${map.join('\n')}\n`;
  const fields = Object.entries(options).map(([key, value]) => {
    const spaced = JSON.stringify(value).replace(/[:,]/g, '$& ');
    return ` "${key}": ${spaced},`;
  });
  const rows = map.map((row) => `  "${row}"`).join(',\n');
  return ['{', ...fields, ' "map": [', rows, ' ]', '}\n'].join('\n');
}

export function formatLink(draft: Draft): string {
  const format = hasRules(draft) ? LINK_FORMATS.withRules : LINK_FORMATS.plain;
  return JSON.stringify({ format, ...optionsOf(draft) });
}

/** Reads map text, or JSON: a list of rows, the engine's options, or the text of a link. */
export function parseMap(text: string): Parsed {
  if (text.length > MAX_TEXT_LENGTH) return refuse({ type: 'not-a-map' });
  const json: unknown = parseObject(unfence(text));
  if (v.is(newerSchema, json)) return refuse({ type: 'newer' });
  if (v.is(rowsSchema, json)) return parseLines(json);
  if (v.is(optionsSchema, json)) return parseOptions(json);
  if (json) return refuse({ type: 'not-a-map' });
  if (unfence(text).startsWith('{')) return refuse({ type: 'json' });
  return parseLines(linesOf(text));
}

/** Keys such as `seed` are skipped, but not a rule in the wrong place or letter case. */
function parseOptions(json: v.InferOutput<typeof optionsSchema>): Parsed {
  const typedMode = v.safeParse(typedModeSchema, json.mode);
  if (!typedMode.success) return refuse({ type: 'mode' });
  const parsed = parseLines(json.map);
  if (!parsed.ok) return parsed;
  const known = [...OPTION_KEYS, ...RULE_KEYS].map((key) => key.toLowerCase());
  const value = Object.keys(json).find(
    (key) => !OPTION_KEYS.includes(key) && known.includes(key.toLowerCase()),
  );
  if (value) {
    const details = { reason: 'unknown-key', field: 'map', value, allowed: OPTION_KEYS } as const;
    return refuse({ type: 'option', details });
  }

  const { map } = parsed.draft;
  const { rules, items, teams, boss } = json;
  const mode = typedMode.output ?? (boss ? 'classic' : teams ? 'battle' : parsed.draft.mode);
  if (boss !== undefined && mode === 'battle') return refuse({ type: 'boss-in-battle' });
  const areTeams = v.is(teamsSchema, teams) && teams.length === countSeats(map);
  if (teams !== undefined && !(areTeams && mode === 'battle')) return refuse({ type: 'teams' });
  const details = findRefusal({ rules, items, boss });
  if (details) return refuse({ type: 'option', details });
  // The engine has just checked the values that have no type.
  return { ok: true, draft: optionsOf({ map, mode, rules, items, teams, boss } as Draft) };
}

/**
 * Whether a text is meant as a map, typing errors and all. A Minesweeper position also has `#`, `.`,
 * digits and a few of the letters, but its digits repeat, and none of its empty cells lies beside a
 * covered one.
 */
export function looksLikeMap(text: string): boolean {
  if (text.length > MAX_TEXT_LENGTH) return false;
  if (unfence(text).startsWith('{')) return parseObject(unfence(text))?.map !== undefined;
  const { starts, enemies, powerUps, block, tiles, boss } = MAP_SYMBOLS;
  const rows = linesOf(text)
    .map(cellsOf)
    .filter((cells) => !isTitle(cells.join(' ').trim()))
    .map((cells) => cells.join(''));
  const characters = [...rows.join('').replace(/[\s[\]]/g, '')];
  const count = (symbols: string): number => characters.filter((c) => symbols.includes(c)).length;
  if (count('*') > 0 || count(SYMBOLS) < characters.length * MIN_SYMBOL_SHARE) return false;
  // Other solvers' letters are a map's too, but no slip gives a map the same start three times.
  if ([...starts].some((start) => count(start) > 2)) return false;
  const telling = (block + enemies + powerUps + tiles + boss).replace(SHARED_WITH_MINESWEEPER, '');
  if (count(telling) > 0) return count(`#.${block}~^<>`) > 0;
  if (/\bmines\b/i.test(text) || [...starts].some((start) => count(start) > 1)) return false;
  if (count('#') === 0) return count(starts) > 0 && count('.') > 0;
  const columns = [...(rows.find(Boolean) ?? '')].map((_, x) => rows.map((row) => row[x]).join(''));
  return [...rows, ...columns].some((line) => /#\.|\.#/.test(line));
}

/** Without the Markdown fences that may stand around it. */
function unfence(text: string): string {
  return text
    .trim()
    .replace(/^```\w*|```$/g, '')
    .trim();
}

function linesOf(text: string): string[] {
  return text.split(/\r\n|\r|\n/).map((line) => (DECORATION.test(line.trim()) ? '' : line));
}

/** One cell unless the line has separators. NFKC turns autocorrect's "…" back into three dots. */
function cellsOf(line: string): string[] {
  const cells = line.normalize('NFKC').split(SEPARATOR);
  return cells.map((cell) => cell.replace(/["'\p{Cc}]/gu, '').trim());
}

/**
 * A title has three different letters that are no tiles, so a mistyped row is never dropped. In a
 * word, as in "Map 1", the letters that became tiles after release 1.0 count too.
 */
function isTitle(text: string): boolean {
  const lettersBeyond = (symbols: string): number =>
    new Set(text.match(/\p{L}/gu)?.filter((letter) => !symbols.includes(letter))).size;
  if (PART_OF_A_ROW.test(text) || lettersBeyond(SYMBOLS) === 0) return false;
  const hasWord = /\p{L}{3}/u.test(text) && (text.includes(' ') || !/[#.+^<>~]/.test(text));
  return lettersBeyond(hasWord ? FIRST_LETTERS : SYMBOLS) >= 3;
}

function parseLines(lines: readonly string[]): Parsed {
  const map: string[] = [];
  const indents = new Set<number>();
  let hasEnded = false;
  let emptyRow: number | undefined;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const cells = cellsOf(text);
    const filled = cells.filter(Boolean);
    if (filled.length === 0) {
      if (cells.length > 1 && map.length > 0) emptyRow ??= line;
      continue;
    }
    if (isTitle(filled.join(' '))) {
      hasEnded = map.length > 0;
      continue;
    }
    if (hasEnded) return refuse({ type: 'second-map', line });

    // Separators count as tiles unless each cell holds one tile.
    const isTable = filled.length > 1 && filled.every((cell) => cell.length === 1);
    const row = filled.join(isTable ? '' : SEPARATOR.exec(text.trim())?.[0]);
    const symbol = [...row].find((character) => !SYMBOLS.includes(character));
    if (symbol !== undefined) {
      const column = text.normalize('NFKC').indexOf(symbol, text.search(/\S/)) + 1;
      return refuse({ type: 'symbol', symbol, line, column });
    }
    if (isTable) {
      if (emptyRow) return refuse({ type: 'empty-row', line: emptyRow });
      // Empty columns may stand on either side of the whole map, but not inside it.
      const indent = cells.findIndex(Boolean);
      const hasGap = cells.slice(indent, indent + filled.length).includes('');
      if (hasGap || indents.add(indent).size > 1) return refuse({ type: 'empty-cell', line });
    }
    const { length } = row;
    const expected = map[0]?.length ?? length;
    if (length !== expected) return refuse({ type: 'ragged', line, length, expected });
    map.push(row);
  }

  if (map.length === 0) return refuse({ type: 'empty' });
  const size = sizeOf(map);
  const { min, max } = LIMITS.drawnSide;
  const fits = Object.values(size).every((side) => side >= min && side <= max);
  if (!fits) return refuse({ type: 'size', ...size });
  return { ok: true, draft: { map, mode: guessMode(map) } };
}

function guessMode(map: readonly string[]): Mode {
  const kinds = (symbols: string): number =>
    [...symbols].filter((symbol) => map.some((row) => row.includes(symbol))).length;
  const { enemies, boss, starts } = MAP_SYMBOLS;
  return kinds(enemies + boss) === 0 && kinds(starts) > 1 ? 'battle' : 'classic';
}

function refuse(fault: TextFault): Parsed {
  return { ok: false, fault };
}
