// The forms that players paste: game IDs, addresses, chat boards and other solvers' positions.

import { createRng } from '@games/kernel';
import { describe, expect, test } from 'vitest';
import { utf8 } from '../files.fixture.ts';
import { drawLayout } from '../layout.ts';
import { parseFile } from '../parse.ts';
import { formatBoard } from './write.ts';

const read = (text, options = {}) => parseFile(utf8(text), options);
const write = (board, format) => new TextDecoder().decode(formatBoard(board, format)).trim();
const oneMine = (width, height) => drawLayout({ width, height }, (cell) => cell === 0);

describe('a game ID of Mines', () => {
  const board = { layout: oneMine(4, 4), start: { x: 3, y: 3 } };

  test.each([
    '4x4:3,3,mf6aa',
    '4X4:3,3,MF6AA',
    '4x4n1:3,3,u8000',
    '4:3, 3, 8000',
    '"4x4:3,3,mf6aa",,',
    'Try this one, at 12:30:\n`4x4:3,3,mf6aa`.',
    'https://example.org/puzzles/js/mines.html#4x4%3A3%2C3%2Cmf6aa',
  ])('%j is read', (text) => {
    expect(read(text)).toEqual({ kind: 'board', format: 'tatham', ...board });
  });

  test('is written masked, and may name no start', () => {
    expect(write(board, 'tatham')).toBe('4x4:3,3,mf6aa');
    expect(write({ layout: board.layout }, 'tatham')).toBe('4x4:mf6aa');
    expect(read('4x4:8000')).toEqual({ kind: 'board', format: 'tatham', layout: board.layout });
  });
});

describe('a ZiNi address', () => {
  const query = `b=2&m=g${'0'.repeat(51)}`;

  test.each([
    query,
    `?${query}`,
    `See <https://example.org/#/game/zini-explorer?${query}&x=1>`,
    query.replace('&', '&amp;'),
    query.replace('2', '1616'),
    query.split('&').reverse().join('&'),
  ])('%j is read', (text) => {
    expect(read(text)).toEqual({ kind: 'board', format: 'zini', layout: oneMine(16, 16) });
  });

  test.each([
    [16, 16, `?${query}`],
    [9, 9, '?b=1&m=g0'],
    [30, 16, '?b=3&m=g0'],
    [8, 8, '?b=88&m=g0'],
    [9, 100, '?b=009100&m=g0'],
  ])('is written for %i×%i', (width, height, expected) => {
    expect(write({ layout: oneMine(width, height) }, 'zini')).toContain(expected);
  });

  test('gives the odd digit of its size to the height', () => {
    expect(read('b=110&m=g0').layout).toEqual(oneMine(1, 10));
  });
});

describe('a chat board', () => {
  const layout = ['*..', '...'];

  test.each([
    '||:bomb:|| ||:one:|| ||:zero:||\n||:one:|| ||:one:|| ||:zero:||',
    '||💣||||1️⃣||||0️⃣||\n||1️⃣||||1⃣||||⬜||',
    '**Minesweeper** 💣 (1 mine)\n|| :boom: |||| :one: ||||   ||\n||`1`||||1||||:blue_square:||\nHave fun',
    'Mines: ||1||\n```\n\\|\\|💥\\|\\| ||1|| ||0||\n||1|| ||1|| ||0||\n```',
    '>!💣!< >!1!< >!0!<\n\n>!1!< >!1!< >!0!<',
  ])('%j is read', (text) => {
    expect(read(text)).toEqual({ kind: 'board', format: 'chat', layout });
  });

  test('starts at a zero that is outside the spoilers', () => {
    expect(read('||:bomb:||:one::zero:\n:one::one::zero:').start).toEqual({ x: 2, y: 0 });
  });

  test('is written by name or as emoji', () => {
    const board = { layout: ['*..'], start: { x: 2, y: 0 } };
    expect(write(board, 'chat')).toBe('||:bomb:|| ||:one:|| :zero:');
    expect(write(board, 'chat-emoji')).toBe('||💣|| ||1️⃣|| 0️⃣');
  });
});

test('a board of any size comes back as it was written', () => {
  const rng = createRng('pasted');
  const small = Array.from({ length: 150 }, () => [2 + rng.int(20), 1 + rng.int(20)]);
  for (const [width, height] of [...small, [100, 100], [1, 100]]) {
    const density = rng.pick([0, 0.2, 0.9]);
    const layout = drawLayout({ width, height }, (cell) => cell > 0 && rng.float() < density);
    for (const format of ['tatham', 'zini', 'chat', 'chat-emoji']) {
      const start = format !== 'zini' && rng.int(2) ? { x: 0, y: 0 } : undefined;
      expect(parseFile(formatBoard({ layout, start }, format))).toEqual({
        kind: 'board',
        format: format.replace('-emoji', ''),
        layout,
        start,
      });
    }
  }
});

describe("another solver's position", () => {
  const rows = ['001F#', '0012#', '0001#'];

  test.each([
    '..1*x\n..12x\n...1x',
    '001FH\n0012H\n0001H',
    '. . 1 * #\n. . 1 2 #\n. . . 1 #',
    '001M#\n0012#\n0001#',
    '001F.\n0012.\n0001.',
    '--1!.\n--12.\n---1.',
    '001F_\n0012_\n0001_',
    '0,0,1,F,-\n0,0,1,2,-\n0,0,0,1,-',
    '001F*\n0012*\n0001*',
    '001FE\n0012E\n0001E',
    '0️⃣0️⃣1️⃣🚩⬜\n0️⃣0️⃣1️⃣2️⃣⬜\n0️⃣0️⃣0️⃣1️⃣⬜',
    '⬜⬜1️⃣🚩🟦\n⬜⬜1️⃣2️⃣🟦\n⬜⬜⬜1️⃣🟦',
  ])('%j is read', (text) => {
    const position = { kind: 'position', format: 'grid', rows, mines: 2 };
    expect(read(`mines: 2\n${text}`)).toEqual(position);
    expect(read(text, { mines: 2 })).toEqual(position);
    expect(() => read(text)).toThrow('a position needs its mine count');
  });

  test('keeps its blanks as zeros under a size line', () => {
    expect(read('5x3x2\n..1F#\n..12#\n...1#').rows).toEqual(rows);
    expect(read('5x3x2\n001F.\n0012.\n0001.').rows).toEqual(rows);
  });

  test('as Mines copies it has question marks for its covered cells', () => {
    expect(read('--1*?\n--12?\n---1?', { mines: 2 }).rows).toEqual(['001F?', '0012?', '0001?']);
  });

  test('is read even if it is impossible, when its covered cells are certain', () => {
    expect(read('.3H\n.1H', { mines: 1 }).rows).toEqual(['03#', '01#']);
  });

  test('is not made of a board with one wrong number', () => {
    expect(() => read('..1*1\n..132\n...1*')).toThrow('the cell at x 3, y 1 shows 3');
    expect(() => read('mines: 3\n..1*1\n..122\n...1*')).toThrow('must be 3, as stated');
  });
});

test.each([
  ['4x4:3,3,mf6a', 'Mines game ID, line 1: the mines of this board must be 4 digits long, got 3'],
  ['4x4:3,3,mf6az', '"z" is not a digit in base 16'],
  ['4x4:0,0,mf6aa', 'the start, x 0, y 0, is not a safe cell'],
  ['4x4:4,0,mf6aa', 'the start, x 4, y 0, is not a safe cell'],
  ['2x2:uf', '4 mines leave no safe cell'],
  ['9999x4:0,0,m0', 'the width must be a whole number from 1 to 2048'],
  ['9x9:r10,u,0a1b', 'a seed does not say where the mines are'],
  ['4x4:3,3,mf6aa\n4x4:3,3,u8000', 'line 2: another board follows'],
  ['?b=2&m=g0', 'ZiNi address, line 1: the mines of this board must be 52 digits long, got 2'],
  ['?b=22&m=w', '"w" is not a digit in base 32'],
  ['?b=4&m=0', 'the width must be a whole number from 1 to 100'],
  ['||1|| ||💣||\n||1|| ||:pig:||', 'chat board, line 2: cell 2 is ":pig:"'],
  ['||1|| ||💣||\n||1||', 'the row must be 2 cells wide'],
  ['||2|| ||💣||', 'the cell at x 0, y 0 shows 2'],
  ['||1|| ||💣||\nAnother\n||1|| ||💣||', 'a file holds one board'],
  ['mines: 1\n1@\n@@', 'text grid, line 2: cell 2 is "@"'],
  ['01~\n12~', 'text grid, line 1: cell 3 is "~"'],
  ['01B\n12B', 'text grid, line 1: cell 3 is "B"'],
  ['1 🙂\n1 🙂', 'cell 2 is "🙂"'],
  [',1,H\n0,1,H', 'line 1: cell 1 is empty'],
  ['0.0,1.0,H\n0.0,1.0,H', 'cell 1 must be one symbol, got "0.0"'],
  ['1,-1\n1,-1', 'cell 2 must be one symbol, got "-1"'],
  ['mines: 1\n...\n111\n---', 'the numbers do not show whether "." or "-" is a covered cell'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
