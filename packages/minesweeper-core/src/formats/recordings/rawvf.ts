// Reads RAWVF, the text form of a recording that FreeSweeper and several converters write.

import { isomorphicDecode, isomorphicEncode } from '@exodus/bytes/encoding-lite.js';
import { mustBe, quote } from '@games/kernel';
import { MAX_SIDE } from '../../setup/options.ts';
import { LineCursor } from '../cursor.ts';
import { checkLayout, toLayout } from '../layout.ts';
import { takeRows } from '../lines.ts';
import { decodeName } from '../text.ts';
import type { FormatReader, InputFile } from '../types.ts';
import { Input } from './mouse.ts';
import { DEFAULT_CELL_SIZE, otherRules, Playback, type RecordingInfo } from './playback.ts';

const INPUTS = new Map([
  ['mv', Input.Move],
  ['lc', Input.LeftDown],
  ['lr', Input.LeftUp],
  ['rc', Input.RightDown],
  ['rr', Input.RightUp],
  ['mc', Input.MiddleDown],
  ['mr', Input.MiddleUp],
  ['sc', Input.ShiftLeftDown],
  ['mt', Input.SwitchQuestionMarks],
]);
const RESULTS = new Map<string, RecordingInfo['result']>([
  ['won', 'won'],
  ['boom', 'lost'],
  ['blast', 'lost'],
  ['lost', 'lost'],
]);
const IDLE_EVENTS = ['start', 'nonstandard', 'sx', 'sy'];

/** These differ only in how the mines are laid, or in what the player knew of them. */
const CLASSIC_MODES = ['', 'classic', 'upk', 'density', 'lucky', 'cheat'];
/** FreeSweeper's switches that change what a click does. */
const CHEATS = ['autoflag', 'lawnmower', 'elmartechnique', 'nonomouse', 'superclick', 'superflag'];

const SIGNATURE = /^[ \t]*rawvf_version[ \t]*:/im;
/** The signature is optional. Without it both must be there, since either alone is common YAML. */
const SIZE_LINE = /^[ \t]*(width|height|mines)[ \t]*:[ \t]*\d+[ \t]*$/im;
const BOARD_LINE = /^[ \t]*board[ \t]*:[ \t]*$/im;

const PLAYER_LINE = /^player:(.*)[\r\n]/im;
const HEADER_BYTES = 1024;

const TIMED_WORD = /^-?\d{1,9}(?:[.,]\d+)?\s+([a-z]+)\b/i;
/** Seconds, a code, and the pixels in brackets. A column and a row may stand before those. */
const MOUSE_EVENT =
  /^(-?\d{1,9}(?:[.,]\d+)?)\s+([a-z]+)\b[^(]*\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)/i;

interface Header {
  width?: number;
  height?: number;
  mines?: number;
  cellSize: number;
  questionMarks: boolean;
  player?: string;
  program?: string;
  version?: string;
}

export const rawvf: FormatReader = {
  title: 'RAWVF',
  extensions: ['.rawvf'],
  matches: ({ text }) => SIGNATURE.test(text) || (SIZE_LINE.test(text) && BOARD_LINE.test(text)),
  read(source) {
    const lines = new LineCursor(this.title, source.text);
    const header = readHeader(lines);
    const playback = new Playback({ ...header, layout: readBoard(lines, header) });
    const result = playEvents(lines, playback);
    const program = header.program && `${header.program} ${header.version ?? ''}`;
    return playback.finish('rawvf', {
      player: readPlayer(source) ?? header.player,
      program,
      result,
    });
  },
};

function readHeader(lines: LineCursor): Header {
  const header: Header = { cellSize: DEFAULT_CELL_SIZE, questionMarks: false };
  for (; lines.line; lines.advance()) {
    const { key, value } = lines.field() ?? { key: '', value: '' };
    if (key === 'board') return header;
    checkRules(lines, key, value);
    if (key === 'width' || key === 'height') header[key] = lines.integer(key, value, 1, MAX_SIDE);
    if (key === 'mines') header.mines = lines.integer(key, value, 0, MAX_SIDE ** 2);
    if (key === 'squaresize') header.cellSize = lines.integer('SquareSize', value, 1, 1024);
    if (key === 'marks' || key === 'questionmarks') header.questionMarks = isOn(lines, key, value);
    if (key === 'player' || key === 'program' || key === 'version') header[key] = value;
  }
  throw lines.incomplete('the file ends before the line "Board:"');
}

/** Converters copy the name's bytes as they are, so it need not be UTF-8. Finds none in UTF-16. */
function readPlayer(source: InputFile): string | undefined {
  const name = PLAYER_LINE.exec(isomorphicDecode(source.bytes.subarray(0, HEADER_BYTES)))?.[1];
  return name && decodeName(isomorphicEncode(name), source);
}

function checkRules(lines: LineCursor, key: string, value: string): void {
  const setting = value.toLowerCase();
  const isOther =
    (key === 'level' && setting === 'marathon') ||
    (key === 'mode' && !CLASSIC_MODES.includes(setting)) ||
    (key === 'lives' && Number(setting) > 1) ||
    (CHEATS.includes(key) && setting === 'on');
  if (isOther) throw otherRules(lines, key, value);
}

function isOn(lines: LineCursor, key: string, value: string): boolean {
  if (!/^(on|off|)$/i.test(value)) throw lines.error(mustBe(key, 'on or off', value));
  return value.toLowerCase() === 'on';
}

function readBoard(lines: LineCursor, { width, height, mines }: Header): string[] {
  if (!width || !height || mines === undefined) {
    throw lines.incomplete(`the header has no ${!width ? 'Width' : !height ? 'Height' : 'Mines'}`);
  }
  lines.advance();
  const layout = toLayout(takeRows(lines, { width, height }));
  checkLayout(lines, layout, mines);
  return layout;
}

function playEvents(lines: LineCursor, playback: Playback): RecordingInfo['result'] {
  let result: RecordingInfo['result'];
  for (; lines.line; lines.advance()) {
    const event = MOUSE_EVENT.exec(lines.line);
    const input = event && INPUTS.get(event[2].toLowerCase());
    if (input) playback.input(input, Number(event[3]), Number(event[4]), toMs(event[1]));
    else result = readOtherEvent(lines) ?? result;
  }
  return result;
}

function toMs(seconds: string): number {
  return Math.round(Number(seconds.includes(',') ? seconds.replace(',', '.') : seconds) * 1000);
}

/** Checks a line that is no mouse event, and returns the result that it names, if any. */
function readOtherEvent(lines: LineCursor): RecordingInfo['result'] {
  const { line } = lines;
  // The lines with no time restate what the mouse did.
  if (!/^[-\d]/.test(line)) return undefined;
  const name = TIMED_WORD.exec(line)?.[1].toLowerCase() ?? '';
  if (RESULTS.has(name) || IDLE_EVENTS.includes(name)) return RESULTS.get(name);
  if (!INPUTS.has(name)) throw lines.error(`unknown event ${quote(line)}`);
  throw lines.error(`the event ${quote(line)} lacks its pixels, as in "(24 18)"`);
}
