import type { Mode } from '@games/bomberman-core';
import * as v from 'valibot';
import { type Draft, LONGEST_SIDE, SHORTEST_SIDE, sizeOf } from './draft.ts';
import { ENEMIES, isTool, STARTS } from './tools.ts';

/** Why a text is not a map. Lines and columns count from 1, as in a text editor. */
export type TextFault =
  | { type: 'empty' | 'not-a-map' | 'newer' }
  | { type: 'symbol'; symbol: string; line: number; column: number }
  | { type: 'ragged'; line: number; length: number; expected: number }
  | { type: 'size'; width: number; height: number };

export type Parsed = { ok: true; draft: Draft } | { ok: false; fault: TextFault };

/** Far more than the largest map takes, however it is indented or encoded. */
export const LONGEST_TEXT = 100_000;
const LINK_FORMAT = 1;
/** Of the characters of a text that looks like a map, more than this share are a map's. */
const LEAST_MAP_SHARE = 0.9;

const Rows = v.array(v.string());
const Options = v.object({ map: Rows, mode: v.optional(v.picklist(['classic', 'battle'])) });
const Newer = v.object({ format: v.pipe(v.number(), v.gtValue(LINK_FORMAT)) });

/** What may stand around a row: spaces, the marks of a list copied from code, an end-of-file mark. */
const BEFORE_ROW = /^[\s'"]*/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: DOS editors end a file with Ctrl-Z
const AFTER_ROW = /[\s'",\x1a]/;

export function formatMap({ map }: Draft): string {
  return `${map.join('\n')}\n`;
}

/** A link also holds the mode, which map text leaves to be guessed. */
export function formatLink({ map, mode }: Draft): string {
  return JSON.stringify({ format: LINK_FORMAT, mode, map });
}

/** Reads map text, or JSON: a list of rows, the engine's options, or the text of a link. */
export function parseMap(text: string): Parsed {
  if (text.length > LONGEST_TEXT) return refuse({ type: 'not-a-map' });
  const json = readJson(text.trim());
  if (json === undefined) {
    return text.trim().startsWith('{') ? refuse({ type: 'not-a-map' }) : readLines(linesOf(text));
  }
  if (v.is(Newer, json)) return refuse({ type: 'newer' });
  if (v.is(Rows, json)) return readLines(json);
  return v.is(Options, json) ? readLines(json.map, json.mode) : refuse({ type: 'not-a-map' });
}

/** Whether a text is meant as a map, slips and all, and is not another game's grid of cells. */
export function looksLikeMap(text: string): boolean {
  if (text.length > LONGEST_TEXT || !/[#+1]/.test(text) || !/[.+dste]/.test(text)) return false;
  if (parseMap(text).ok) return true;
  const symbols = [...text.replace(/\s/g, '')];
  return !text.includes('*') && symbols.filter(isTool).length > symbols.length * LEAST_MAP_SHARE;
}

function readJson(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The brackets of a list and the fences of a Markdown block count as empty lines. */
function linesOf(text: string): string[] {
  return text
    .split(/\r\n|\r|\n/)
    .map((line) => (/^([[\]][,;]?|```\w*)$/.test(line.trim()) ? '' : line));
}

function readLines(lines: readonly string[], mode?: Mode): Parsed {
  const map: string[] = [];
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const start = BEFORE_ROW.exec(text)?.[0].length ?? 0;
    const row = [...text.slice(start)];
    while (AFTER_ROW.test(row.at(-1) ?? '')) row.pop();
    if (row.length === 0) continue;

    const symbol = row.find((character) => !isTool(character));
    if (symbol !== undefined) {
      return refuse({ type: 'symbol', symbol, line, column: start + row.indexOf(symbol) + 1 });
    }
    const expected = map[0]?.length ?? row.length;
    if (row.length !== expected)
      return refuse({ type: 'ragged', line, length: row.length, expected });
    map.push(row.join(''));
  }

  if (map.length === 0) return refuse({ type: 'empty' });
  const size = sizeOf(map);
  const fits = Object.values(size).every((side) => side >= SHORTEST_SIDE && side <= LONGEST_SIDE);
  if (!fits) return refuse({ type: 'size', ...size });
  return { ok: true, draft: { map, mode: mode ?? guessMode(map) } };
}

function guessMode(map: readonly string[]): Mode {
  const kinds = (symbols: string): number =>
    [...symbols].filter((symbol) => map.some((row) => row.includes(symbol))).length;
  return kinds(ENEMIES) === 0 && kinds(STARTS) > 1 ? 'battle' : 'classic';
}

function refuse(fault: TextFault): Parsed {
  return { ok: false, fault };
}
