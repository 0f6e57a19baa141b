import { readFileSync } from 'node:fs';
import { createRng } from '@games/kernel';
import { describe, expect, test } from 'vitest';
import { createMinesweeper } from '../../game/game.ts';
import { BOARD_TEXT, bytesOf, LAYOUT, MINE_TEXT, utf8 } from '../files.fixture.ts';
import { drawLayout } from '../layout.ts';
import { parseFile } from '../parse.ts';
import { formatBoard } from './write.ts';

const read = (text, name = '', options = {}) => parseFile(utf8(text), { name, ...options });
const ROWS = ['001F#', '0012#', '0001#'];

describe('boards', () => {
  test.each([
    ['hex', '05 03 00 02 04 02 03 00'],
    ['hex', '0503\n0002 0 3000402'],
    ['grid', '...*.\n.....\n....*'],
    ['grid', '000*0\n00000\n0000*'],
    ['grid', '001*1\n00122\n0001*'],
    ['grid', 'mines: 2\n. . . * .\n.,.,.,.,.\n.\t.\t.\t.\t*'],
    ['grid', '001X1\n0012!\n0001F\nlost: 11 opened, 0 of 2 mines left'],
    ['mine', '5x3x2\nHHHmH\nhhhhh\nHHHHm'],
    ['board', BOARD_TEXT.split('[view]')[0]],
    ['json', JSON.stringify({ layout: LAYOUT })],
  ])('as %s: %j', (format, text) => {
    expect(read(text)).toEqual({ kind: 'board', format, layout: LAYOUT });
  });

  test.each([
    ['board.mbf', 'mbf', {}],
    ['board.hex', 'hex', {}],
    ['board.txt', 'grid', { start: { x: 0, y: 1 } }],
    ['board-tatham.txt', 'tatham', { start: { x: 0, y: 1 } }],
    ['board-zini.txt', 'zini', {}],
    ['board-chat.txt', 'chat', { start: { x: 0, y: 1 } }],
  ])('the saved %s is read, and written the same', (name, format, rest) => {
    const bytes = Uint8Array.from(readFileSync(new URL(`../golden/${name}`, import.meta.url)));
    expect(parseFile(bytes)).toEqual({ kind: 'board', format, layout: LAYOUT, ...rest });
    expect(formatBoard({ layout: LAYOUT, start: { x: 0, y: 1 } }, format)).toEqual(bytes);
  });

  test('of any size come back as they were written, with no name to go by', () => {
    const rng = createRng('boards');
    const small = Array.from({ length: 300 }, () => [1 + rng.int(12), 1 + rng.int(12)]);
    // These start like a byte order mark, an opening brace, and a line of a grid.
    for (const [width, height] of [...small, [255, 254], [254, 255], [123, 34], [46, 10]]) {
      const density = rng.pick([0, 0.2, 0.9]);
      const layout = drawLayout({ width, height }, (cell) => cell > 0 && rng.float() < density);
      for (const format of ['mbf', 'hex', 'grid']) {
        const bytes = formatBoard({ layout }, format);
        expect(parseFile(bytes)).toEqual({ kind: 'board', format, layout });
      }
    }
  });

  test.each([
    [{ layout: ['.'.repeat(256)] }, 'mbf', "an MBF board's sides must be at most 255, got 256"],
    [{ layout: ['.'.repeat(101)] }, 'zini', "a zini board's sides must be at most 100, got 101"],
    [{ layout: ['.x'] }, 'grid', 'layout row 0, column 1 must be one of * .'],
    [{ layout: ['.*'], start: { x: 1, y: 0 } }, 'grid', 'start must be a safe cell'],
    [
      { layout: ['.'] },
      'avf',
      'format must be one of mbf, hex, grid, tatham, zini, chat, chat-emoji, got "avf"',
    ],
    [['.'], 'grid', 'board must be an object with a layout'],
  ])('cannot be written from %j as %s', (board, format, message) => {
    expect(() => formatBoard(board, format)).toThrow(message);
  });
});

describe('positions', () => {
  const EMOJI = { U: '⬜', F: '🚩', '*': '💣' };
  const toEmoji = (row) => row.replace(/./g, (symbol) => EMOJI[symbol] ?? `${symbol}\ufe0f\u20e3`);
  const viewOnly = BOARD_TEXT.replace(/\[real\][^[]*/, '');

  test.each([
    ['mine', '5x3x2\n001FH\n0012h\n0001?', undefined],
    ['mine', '5x3x2\n001M-\n0012H\n0001H', undefined],
    ['mine', MINE_TEXT, LAYOUT],
    ['mine', `${MINE_TEXT}Game created by Minesweeper Coach vsn 1.05\n`, LAYOUT],
    ['mine', `Puzzle 7\n${MINE_TEXT}`, LAYOUT],
    ['board', BOARD_TEXT.replaceAll('\n', '\n#note\n'), LAYOUT],
    ['board', `Puzzle 7\n${BOARD_TEXT.replace('[view]', '[view]\n# 1 of 2\n#')}`, LAYOUT],
    ['grid', 'Mines = 2\n..1F#\n..12#\n...1#', undefined],
    ['board', BOARD_TEXT, LAYOUT],
    ['board', BOARD_TEXT.replace(/^[\dUF*]+$/gm, toEmoji), LAYOUT],
    ['board', `${viewOnly}# a comment`, undefined],
    ['board', viewOnly.replace('FU', '#X').replace('1U', '1@'), undefined],
    ['grid', `mines: 2\n${ROWS.join('\n')}`, undefined],
    ['json', JSON.stringify({ rows: ROWS, mines: 2 }), undefined],
    ['json', JSON.stringify({ rows: ROWS, mines: 2, layout: LAYOUT }), LAYOUT],
  ])('as %s: %j', (format, text, layout) => {
    expect(read(text)).toEqual({ kind: 'position', format, rows: ROWS, mines: 2, layout });
  });

  test("come from a game's text, and from its view even once it is lost", () => {
    const game = createMinesweeper({ layout: LAYOUT });
    game.command({ type: 'reveal', x: 0, y: 0 });
    game.command({ type: 'flag', x: 3, y: 0 });
    expect(read(game.toText())).toMatchObject({ rows: ROWS, mines: 2 });
    game.command({ type: 'reveal', x: 4, y: 2 });
    expect(read(JSON.stringify(game.view()))).toMatchObject({ rows: ROWS, mines: 2 });
  });

  test('take their mine count from an option if they have none', () => {
    expect(read(ROWS.join('\n'), '', { mines: 2 })).toMatchObject({ rows: ROWS, mines: 2 });
  });

  test('in .board may start a row with a wrong flag, which looks like a comment', () => {
    expect(read(viewOnly.replace('0012U', '#012U')).rows[1]).toBe('F012#');
  });

  test('may have every covered cell flagged', () => {
    expect(read('mines: 1\n1F\n11')).toMatchObject({ kind: 'position', rows: ['1F', '11'] });
  });
});

test.each([
  [[3, 2, 0, 2, 0, 0, 3, 1], 'MBF, byte 6: the mine at x 3, y 1 is off the 3×2 board'],
  [[3, 2, 0, 2, 1, 1, 1, 1], 'MBF, byte 6: the mine at x 1, y 1 comes twice'],
  [[3, 2, 0, 2, 1, 1, 1], 'MBF, byte 7: the file ends inside the list of 2 mines'],
  [[3, 2, 0, 1, 1, 1, 0, 0], 'MBF, byte 6: the file goes on after its last mine'],
  [[0, 2, 0, 0], 'MBF, byte 2: a 0×2 board has no cells'],
])('refuses the MBF %j', (bytes, message) => {
  expect(() => parseFile(bytesOf(bytes), { name: 'a.mbf' })).toThrow(message);
});

test.each([
  ['03 02 00 01 00 0', 'MBF in hex, after line 1: the last byte has only one digit'],
  ['03 02 00 02 00 00', 'MBF in hex, byte 6: the file ends inside the list of 2 mines'],
  ['..*\n\n..', 'text grid, line 3: the row must be 3 cells wide, like the first, got 2'],
  ['..*\n.o.', 'text grid, line 2: cell 2 is "O", not one of * . 0'],
  ['..*\n..#', 'text grid, line 2: cell 3 is "#", not one of * . 0'],
  ['1*\n12', 'the cell at x 1, y 1 shows 2, but the mines around it number 1'],
  ['mines: 2\n0,1,2,3\n0,1,#,#', 'the first row numbers the columns; delete it'],
  [',A,B,C\n1,#,#,#\n2,#,#,#\n3,#,#,#\n4,#,#,#', 'the first column numbers the rows; delete it'],
  ['mines: 1\n1#\n##\nmines: 2', 'line 4: mines is given twice, with different values'],
  ['start: 0,0\nstart: 1,0\n..*', 'line 2: start is given twice, with different values'],
  ['**', '2 mines leave no safe cell on a 2×1 board'],
  ['1#\n##', 'a position needs its mine count: put a line such as "mines: 10" above it'],
  ['mines: 2\n.*.', 'the number of mines on the board must be 2, as stated, got 1'],
  ['start: 1,0\n.*', 'the start, x 1, y 0, is not a safe cell of the board'],
  ['start: 0,0\n.*\n\nstart: 0,0\n.*', `line 5: ".*" follows the board's last row`],
  ['.'.repeat(2049), 'text grid, line 1: a board has 1 to 2048 rows and columns'],
  ['2x2x1\n1H', `.mine, after line 2: the file ends after 1 of the board's 2 rows`],
  ['2x1x1\n1H\nHH', `.mine, line 3: "HH" follows the board's last row`],
  ['2x1x2\n1H', '.mine, line 1: the number of mines must be a whole number from 0 to 1'],
  ['3x1x1\nmHm', 'the number of mines on the board must be 1, as stated, got 2'],
  ['3x1x1\n1Hm', 'the cell at x 0, y 0 shows 1, but the mines around it number 0'],
  [BOARD_TEXT.replace('v0.1', 'v1.0'), 'is newer than version 0'],
  [BOARD_TEXT.replace('rows: 3\n', ''), '.board, line 9: the header has no rows'],
  [BOARD_TEXT.replace('0012U', '0012Z'), '.board, line 17: cell 5 is "Z"'],
  [BOARD_TEXT.replace('001FU', '0011U'), 'the cell at x 3, y 0 shows 1, but is a mine'],
  [`${BOARD_TEXT}UUUUU`, '"UUUUU" stands where a new [real] or [view] section should'],
  ['{"rows": ["1#"], "mines": 2}', 'JSON: mines must be an integer from 0 to 1, got 2'],
  ['{"rows": ["1#"], "mines": 1, "layout": [".*."]}', 'JSON: layout must be as large as rows'],
  ['{"rows": ["1#"], ', 'JSON: the syntax is wrong or cut short'],
  ['[{}]', 'JSON: the file must hold one replay, view or board'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('refuses text that would take far more memory than its size', () => {
  expect(() => read('. '.repeat(600_000))).toThrow('line 1: the line is over 1000000 characters');
  expect(() => read(`{"a":${'['.repeat(600_000)}`)).toThrow('too many lists and objects');
});

describe('a grid that was typed, or saved from a spreadsheet', () => {
  test.each([
    '0,*,0\n0,0,0\n,,',
    '0; *; 0;\n0; 0; 0;',
    '0\t*\t0\n0 \t 0  0',
    '\t.\t*\t.\n\t.\t.\t.\n\t\t\t',
    '".","*","."\n".",".","."',
    '".*.",\n,\n"...",',
    'sep=;\n.;*;.\n.;.;.',
    'Board of the week,,,\n,,,\n.,*,.,\n.,.,.,',
    'Level 1 of 2\n.*.\n...',
    'A,B,C\n.,*,.\n.,.,.',
    '# My board\n.*.\n...\nMade by Ann',
    '扫雷\n．＊．\n…',
    '```text\n.*.\n...\n```',
    '.*.\n...\n\x1a',
    'Mines = 1\n.*.\n...',
    'mines;1;\n.;*;.\n.;.;.',
    '.*.\n...\nmines: 1',
  ])('%j is read', (text) => {
    expect(read(text)).toEqual({ kind: 'board', format: 'grid', layout: ['.*.', '...'] });
  });

  test.each([
    'Start = (2, 1)',
    'start at 2,1',
    '"start: 2,1",,',
    'start\t2\t1',
    'Puzzle 7\nSTART : 2;1',
  ])('%j names the start', (header) => {
    expect(read(`${header}\n.*.\n...`).start).toEqual({ x: 2, y: 1 });
  });

  test.each([
    ['*,.,*\n,,\n*,.,*', 'line 3: the cells of the row above are empty'],
    ['*\t.\t*\n\t\t\n*\t.\t*', 'line 3: the cells of the row above are empty'],
    [',,\n*,.,*\n*,.,*', 'line 2: the cells of the row above are empty'],
    [',*,\n,,*', 'line 1: cell 1 is empty'],
    ['0,*,0\n*,,', 'line 2: cell 2 is empty'],
    ['*\t\t*\n*\t\t*', 'line 1: cell 2 is empty'],
    ['*\t.\t\n\t.\t*', 'line 2: cell 1 is empty'],
    ['\t.\t*\n*\t.\t', 'line 2: cell 1 of the first row is empty'],
    ['0.0 * 0.0\n0.0 0.0 *', 'line 1: cell 1 must be one symbol, got "0.0"'],
    ['oo*\n...\n...', 'line 1: cell 1 is "O"'],
    ['.*.\nsecond board\n...', `line 3: "..." follows the board's last row`],
    ['.,#VALUE!,.\n.,*,.', 'after line 2: the row ". #VALUE! ." has text among its cells'],
    ['.*.\n... last row', 'after line 2: the row "... last row" has text among its cells'],
    ['first click: 0,0\n.*.', 'line 1: unknown key "first click"'],
    ['strat: 0,0\n.*.', 'line 1: unknown key "strat"; allowed: mines, start'],
  ])('%j is refused, since a cell would move or be lost', (text, message) => {
    expect(() => read(text)).toThrow(`text grid, ${message}`);
  });

  test("is not made of another format's damaged file", () => {
    expect(() => read('# MINESWEEPER-BOARD v0.1\n[real]\n1*\n11')).toThrow('header has no rows');
  });
});
