// Small files in other programs' formats, written from their descriptions.

import { loadMinesweeper } from '../game/game.ts';
import { parseFile } from './parse.ts';

/** One opening on the left; the rest takes a flag, a chord and a click. */
export const LAYOUT = ['...*.', '.....', '....*'];
export const WINNING_EVENTS =
  'lc0,0 mv1,1 lr0,0 rc3,0 mv2,1 lc2,1 lr2,1 rr2,1 lc4,0 lr4,0 lc4,1 lr4,1';

/** Events are RAWVF's codes, each with a cell, and come 100 ms apart. */
export function parseEvents(events, cellSize = 16) {
  return events.split(' ').map((event, index) => {
    const [, code, x, y] = /^([a-z]+)(-?\d+),(-?\d+)$/.exec(event);
    const toPixel = (cell) => cell * cellSize + (cellSize >> 1);
    return { code, x: toPixel(x), y: toPixel(y), ms: index * 100 };
  });
}

export const utf8 = (text) => new TextEncoder().encode(text);
const u16 = (value) => [(value >> 8) & 255, value & 255];
const u24 = (value) => [(value >> 16) & 255, ...u16(value)];
const u32 = (value) => [...u16(value >> 16), ...u16(value)];
const zeros = (length) => Array(length).fill(0);

/** Joins numbers, text and lists of them, however nested. */
export function bytesOf(...parts) {
  const spread = (part) =>
    typeof part === 'number'
      ? [part]
      : typeof part === 'string'
        ? [...utf8(part)]
        : [...part].flatMap(spread);
  return Uint8Array.from(parts.flatMap(spread));
}

function minesOf(layout) {
  return layout.flatMap((row, y) => [...row.matchAll(/\*/g)].map(({ index }) => [index, y]));
}

const GAME = { layout: LAYOUT, events: WINNING_EVENTS, player: 'Ann', marks: false, mode: 0 };
const CODES = ['', 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];
const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11, bad: 99 };

export function avfFile(options = {}) {
  const { layout, events, player, marks, level = 6, footer } = { ...GAME, ...options };
  const mines = minesOf(layout);
  return bytesOf(
    [52, 9, 9, 9, 9, level],
    level === 6 ? [layout[0].length - 1, layout.length - 1, u16(mines.length)] : [],
    mines.map(([x, y]) => [y + 1, x + 1]),
    ['[7', 211, marks ? 17 : 127, 57, '[3|W5H3M2|1.2.2020.10:00:00:100|1.10:00:01:000|B4T9,99]'],
    [7, 7, 7, 7],
    parseEvents(events).map(({ code, x, y, ms }) => {
      const seconds = Math.floor(ms / 1000) + 1;
      const hundredths = (ms % 1000) / 10;
      return [
        AVF_CODES[code],
        x >> 8,
        seconds & 255,
        x & 255,
        hundredths,
        y >> 8,
        seconds >> 8,
        y & 255,
      ];
    }),
    [zeros(8), '12345cs=', Array(17).fill(13)],
    footer ?? ['RealTime: 0.90\rSkin: 3.1\r', player, '\rArbiter 0.52.3. Copyright ', 169, ' 2006'],
  );
}

export function rmvFile(options = {}) {
  const { layout, events, player, marks, mode, version = 2 } = { ...GAME, ...options };
  const { cellSize = 16, preflags = [], end = 16, extraEvents = [] } = options;
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const mines = minesOf(layout);
  const inputs = parseEvents(events, cellSize);
  const name = bytesOf(player);
  const sections = [
    ...(version === 1 ? ['\nLEVEL:Custom#3BV:4#\n'] : []),
    'Vienna 5.0 Copyright (C) 2024',
    [u16(2), name.length, name, 4, 'nick'],
    [u32(0), layout[0].length, layout.length, u16(mines.length), mines],
    preflags.length > 0 ? [u16(preflags.length), preflags] : [],
    [Number(marks), 0, mode, 3, version === 1 ? [] : [4, 0, cellSize, 'more']],
    ...(version === 1 ? [] : [[u16(1), 4, 'skin', 1, 'x']]),
  ].map((section) => bytesOf(section));
  const body = bytesOf(
    inputs.map(({ code, x, y, ms }) => [
      [CODES.indexOf(code), u24(ms), 0, u16(x + left), u16(y + top)],
      // A cell shown pressed, and a clock note or a short move.
      [9, 0, 0, version === 1 ? [0, u32(1)] : [28, 5, 0xf1]],
    ]),
    [extraEvents, end, u24(inputs.at(-1).ms)],
  );
  const lengths = [sections.map(({ length }) => u16(length)), u32(body.length), u16(3)];
  const program = version === 1 ? [] : [1, 5];
  return bytesOf('*rmv', u16(version), program, u32(0), lengths, sections, body, 'sum');
}

export function evfFile(options = {}) {
  const { layout, events, player, mode, version = 4 } = { ...GAME, ...options };
  const { cellSize = 20, summary = 0x80, settings = 0, extraEvents = [] } = options;
  const cells = layout.join('');
  const bitmap = zeros(Math.ceil(cells.length / 8));
  for (const { index } of cells.matchAll(/\*/g)) bitmap[index >> 3] |= 0x80 >> (index % 8);
  const inputs = parseEvents(events, cellSize);
  const strings = (...texts) => texts.map((text) => [text, 0]);
  const start = [
    [version, summary, version >= 3 ? settings : [], layout.length, layout[0].length],
    [u16(options.mines ?? minesOf(layout).length), cellSize, u16(mode), u16(4)],
  ];
  if (version < 4) {
    return bytesOf(
      [start, u24(900), strings('Meta 3', player, 'cup', 'id', '1', '2', 'PL')],
      [version >= 2 ? strings('device') : [], bitmap],
      inputs.map(({ code, x, y, ms }) => [CODES.indexOf(code), u24(ms), u16(x), u16(y)]),
      [extraEvents, version % 2 ? [0, zeros(32)] : 255],
    );
  }
  return bytesOf(
    [start, u32(900), 'PL', zeros(16), strings('Meta 3')],
    summary & 0x08 ? strings('converter', 'gbk') : [],
    [strings(player, 'cup', 'id'), u16(2), 0, 0, bitmap, u16(1), strings('pluck')],
    inputs.map(({ code, x, y, ms }, index) => {
      const last = inputs[index - 1] ?? { x: 0, y: 0, ms: 0 };
      const event = [CODES.indexOf(code), ms - last.ms, u16(x - last.x), u16(y - last.y)];
      return index === inputs.length - 1 ? [extraEvents, event] : event;
    }),
    [0, u16(3), 'sum'],
  );
}

/** The state of the mouse after each event. The recording starts with the first press. */
function mouseSamples(events) {
  let buttons = 0;
  const inputs = parseEvents(events);
  const start = inputs.find(({ code }) => code === 'lr').ms;
  return inputs.map(({ code, x, y, ms }) => {
    const bit = { l: 1, r: 4 }[code[0]] ?? (code === 'mv' ? 0 : 2);
    buttons = code[1] === 'c' ? buttons | bit : buttons & ~bit;
    return { buttons, x, y, ms: Math.max(ms - start, 0) };
  });
}

/** The digits that the key 4660 gives. */
const MVF_DIGITS = '621866936824313229782338187903361947255798085776';

function shuffle(fields) {
  const bits = fields.flatMap(([value, size]) => zeros(size).map((_, bit) => (value >> bit) & 1));
  const bytes = zeros(Math.ceil(bits.length / 8));
  const digits = [...MVF_DIGITS.slice(0, 8 * bytes.length)];
  for (const wanted of '0123456789') {
    for (const [at, digit] of digits.entries()) {
      if (digit === wanted) bytes[at >> 3] |= (bits.shift() ?? 0) << (at & 7);
    }
  }
  return bytes;
}

/** `year` tells the version, and is 0 for the modified 0.97 that has no signature. */
export function mvfFile(options = {}) {
  const { layout, events, player, marks, year = 2007, firstMs = 0 } = { ...GAME, ...options };
  const is097 = year !== 2006 && year !== 2007;
  const version = is097 ? 'version 0.97 beta' : `${year} release 2`;
  const mines = minesOf(layout);
  const samples = mouseSamples(events).map(({ buttons, x, y, ms }) => {
    const time = ms || firstMs;
    const place = is097
      ? [
          [y, 9],
          [x, 9],
          [(time % 1000) / 10, 7],
          [Math.floor(time / 1000), 10],
        ]
      : [
          [y + 32, 11],
          [x + 32, 11],
          [time, 22],
        ];
    return shuffle([[buttons >> 2, 1], [buttons >> 1, 1], [buttons, 1], ...place]);
  });
  return bytesOf(
    year
      ? [17, 'Minesweeper Clone', 9, `2004-${year}`, 24, 'a'.repeat(24), version.length, version]
      : zeros(4),
    [9, 9, 9, 12, 31, u16(2007), 23, 59, 59, 4, 1, u24(0)],
    is097 ? [u16(4), u16(4), zeros(6)] : [],
    [Number(marks), layout[0].length, layout.length, u16(mines.length)],
    mines.map(([x, y]) => [x + 1, y + 1]),
    [bytesOf(player).length, player, u16(4660), u24(samples.length), samples, 'sum'],
  );
}

/** Versions 0.75, 0.76 and 0.96, which differ in their last bytes. */
export function oldMvfFile(options = {}) {
  const { layout, events, player, marks, version = 96, pauseMs = 0 } = { ...GAME, ...options };
  const mines = minesOf(layout);
  const samples = mouseSamples(events);
  for (const [index, sample] of samples.entries()) sample.ms += Math.max(index - 2, 0) * pauseMs;
  const clock = (ms) => [u16(Math.floor(ms / 1000)), (ms % 1000) / 10];
  const stale = { buttons: 4, x: 1, y: 1, ms: 50 };
  return bytesOf(
    [layout[0].length, layout.length, u16(mines.length), mines, Number(marks)],
    [...samples, stale].map(({ buttons, x, y, ms }) => [clock(ms), buttons, u16(x), u16(y)]),
    clock(samples.at(-1).ms),
    version > 75 ? player.padEnd(100) : [],
    version > 76 ? [0, Array(20).fill(200), 0] : '0123456789',
  );
}

/** The oldest files are known only by a standard board. */
const BEGINNER = ['********', '**......', ...Array(6).fill('........')];

export function rawvfText(options = {}) {
  const { layout, events, player, marks, cellSize = 16, header = [] } = { ...GAME, ...options };
  return [
    'RawVF_Version: Rev6',
    `Player: ${player}`,
    `Width: ${layout[0].length}`,
    `Height: ${layout.length}`,
    `Mines: ${minesOf(layout).length}`,
    `Marks: ${marks ? 'On' : 'Off'}`,
    `SquareSize: ${cellSize}`,
    ...header,
    'Board:',
    ...layout.map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...parseEvents(events, cellSize).map(
      ({ code, x, y, ms }) => `${(ms / 1000).toFixed(3)} ${code} (${x} ${y})`,
    ),
    '',
  ].join('\n');
}

export const MINE_TEXT = '5x3x2\n001MH\n0012H\n0001m\n';
export const BOARD_TEXT = [
  '# MINESWEEPER-BOARD v0.1',
  '# Render: ascii',
  '',
  'author: a: b',
  'rows: 3',
  'columns: 5',
  'mines: 2',
  'game_mode: classic',
  '',
  '[real]',
  '001*1',
  '00122',
  '0001*',
  '',
  '[view]',
  '001FU',
  '0012U',
  '0001U',
  '',
].join('\n');

/** A whole file of each format, by a name with its usual ending. */
export const SAMPLES = {
  'a.avf': avfFile(),
  'v1.rmv': rmvFile({ version: 1 }),
  'v2.rmv': rmvFile({ preflags: [[4, 2]] }),
  'v3.evf': evfFile({ version: 3 }),
  'v4.evf': evfFile(),
  'v097.mvf': mvfFile({ year: 2005 }),
  'v2007.mvf': mvfFile(),
  'v096.mvf': oldMvfFile({ layout: BEGINNER, events: 'lc7,7 lr7,7 rc0,1 rr0,1' }),
  'a.rawvf': utf8(rawvfText()),
  'a.mbf': bytesOf(5, 3, 0, 2, 3, 0, 4, 2),
  'a.hex': utf8('05 03 00 0a\n00 00 01 00 02 00 03 00 04 00 00 01 01 01 02 01 03 01 04 01\n'),
  'board.txt': utf8(`start: 0,0\n${LAYOUT.join('\n')}\n`),
  'position.txt': utf8('mines: 2\n001F#\n0012?\n0001#\n'),
  'dialect.txt': utf8('mines: 2\n..1*x\n..12x\n...1x\n'),
  'tatham.txt': utf8('4x4:3,3,mf6aa\n'),
  'zini.txt': utf8('?b=53&m=201\n'),
  'chat.txt': utf8('||:one:|| ||💣||\n:one: ||1\ufe0f\u20e3||\n'),
  'a.mine': utf8(MINE_TEXT),
  'a.board': utf8(BOARD_TEXT),
};

/** A recording's replay, with the view that it ends on. */
export function watch(bytes, name = '', options = {}) {
  const { replay } = parseFile(bytes, { name, ...options });
  return { ...replay, view: loadMinesweeper(replay).view() };
}
