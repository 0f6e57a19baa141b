import { readFileSync } from 'node:fs';
import { createMinesweeper, loadMinesweeper } from '@games/minesweeper-core';
import { parseFile } from '@games/minesweeper-core/formats';
import { analyze, boardStats } from '@games/minesweeper-core/solver';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { layoutOf } from './board.ts';
import { factsOf } from './facts.ts';
import { importRecording } from './files.ts';
import { formatRisk } from './text.ts';

const LAYOUT = ['*.', '..'];
const POSITION = '4x3x3\n01HH\n12HH\nHHHH\n';
/** A lucky guess, and then an unlucky one. The name would clear a terminal. */
const RECORDING = `Player: Eve\x1b[2J
Width: 2
Height: 2
Mines: 1
Board:
*0
00
0.00 lc (20 20)
0.00 lr (20 20)
1.00 lc (20 4)
1.50 lr (20 4)
2.00 lc (4 4)
2.50 lr (4 4)
`;
const FILES = { 'a.mine': POSITION, 'a.rawvf': RECORDING, 'a.txt': 'start: 1,1\n*.\n..\n' };

const readBoard = (box, name) => parseFile(readFileSync(box.path(name)));

describe('solve', () => {
  test('draws the chances and names the best move', async () => {
    const { stdout } = await scratchFolder(FILES).games('solve a.mine');
    expect(stdout).toContain('0:  .  1 50 33\n1:  1  2 50 33\n2: 50 50 >+ 33\n');
    expect(stdout).toContain('safe   2,2\nmines  none\nbest   reveal 2,2, which is safe\n');
  });

  test.each([
    ['a.rawvf', ['#1', '#1'], 1 / 2],
    ['a.rawvf --at 0', ['##', '##'], 1 / 4],
    ['a.rawvf --at End', ['#1', '#1'], 1 / 2],
    ['a.txt', ['##', '#1'], 1 / 3],
    ['2x2:1,1,u8', ['##', '#1'], 1 / 3],
    ['https://zini.example/?b=22&m=g', ['##', '##'], 1 / 4],
    ['grid --mines 1', ['#1', '#1'], 1 / 2],
  ])('%s', async (args, rows, chance) => {
    const { stdout } = await scratchFolder({ ...FILES, grid: '#1\n#1' }).games(
      `solve ${args} --json`,
    );
    const answer = JSON.parse(stdout);
    expect(answer).toMatchObject({ rows, safe: [], mines: [], exact: true });
    expect(answer.probabilities[0][0]).toBeCloseTo(chance);
  });
});

describe('generate', () => {
  test('repeats from a seed, and prints what it would write', async () => {
    const box = scratchFolder();
    const command =
      'generate --set width=5 --set height=4 --set mines=6 --seed s --start 0,3 --count 2';
    const boards = JSON.parse((await box.games(`${command} --json`)).stdout);
    expect(boards[0].layout).not.toEqual(boards[1].layout);
    await box.games(`${command} --out b.mbf`);
    await box.games(`${command} --out folder`);

    boards.forEach(({ seed, layout, start }, index) => {
      expect([seed, start]).toEqual([`s:${index}`, { x: 0, y: 3 }]);
      expect(layout.join('').match(/\*/g)).toHaveLength(6);
      expect(readBoard(box, `b-${index}.mbf`)).toMatchObject({ format: 'mbf', layout });
      expect(readBoard(box, `folder/${index}.txt`)).toMatchObject({ layout, start });
    });
  });

  test('--no-guess gives a board that its solver clears without one', async () => {
    const box = scratchFolder();
    const { stdout } = await box.games('generate --set preset=hard --no-guess --seed s');
    const { layout, start } = parseFile(Buffer.from(stdout));
    const game = createMinesweeper({ layout });
    for (let safe = [start]; safe.length > 0; safe = analyze(game.view()).safe) {
      for (const cell of safe) game.command({ type: 'reveal', ...cell });
    }
    expect(game.status).toBe('won');
  });

  test.each([
    ['20-22 --format tatham', [20, 21, 22]],
    ['7 --no-guess --format chat-emoji', [7]],
    ['-4 --format zini', [1, 2, 3, 4]],
  ])('--3bv %s gives a board in that range', async (args, allowed) => {
    const { stdout } = await scratchFolder().games(
      `generate --set preset=easy --seed s --3bv ${args}`,
    );
    expect(allowed).toContain(boardStats(parseFile(Buffer.from(stdout))).bbbv);
  });

  test.each([
    ['300-', 'found no 30×16 board with 99 mines and a 3BV of 300 or more'],
    ['9-8', 'It must be a range, lowest first'],
  ])('--3bv %s is refused', async (range, message) => {
    const { status, stderr } = await scratchFolder().games(
      `generate --set preset=hard --3bv ${range}`,
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test('writes nothing if one of its files exists', async () => {
    const box = scratchFolder({ 'b-1.txt': 'mine' });
    const { status } = await box.games('generate --count 2 --out b.txt');
    expect([status, box.exists('b-0.txt'), box.read('b-1.txt')]).toEqual([2, false, 'mine']);
  });
});

describe('inspect', () => {
  test('gives one object for one file', async () => {
    const { stdout } = await scratchFolder(FILES).games('inspect a.rawvf --json');
    expect(stdout).not.toContain('\x1b');
    expect(JSON.parse(stdout)).toMatchObject({
      ...{ file: 'a.rawvf', format: 'rawvf', player: 'Eve\x1b[2J', width: 2, height: 2, mines: 1 },
      ...{ status: 'lost', timeMs: 2500, bbbv: 3, bbbvSolved: 2, openings: 0, islands: 1 },
      ...{ zini: 3, clicks: 3, layout: LAYOUT },
      guesses: [
        { x: 1, y: 0, risk: expect.closeTo(1 / 3), safe: null, hit: false },
        { x: 0, y: 0, risk: expect.closeTo(1 / 2), safe: null, hit: true },
      ],
    });
  });

  test('prints a name as text, and each guess', async () => {
    const { stdout } = await scratchFolder(FILES).games('inspect a.rawvf');
    expect(stdout).toContain('player      Eve\\u001b[2J\n');
    expect(stdout).toMatch(/2\.500 s +reveal 0,0 +risk +50\.0% +no safe cell.*hit a mine/);
  });

  test('goes on after a bad file', async () => {
    const box = scratchFolder({ ...FILES, 'cut.rmv': '*rmv' });
    const { status, stdout, stderr } = await box.games('inspect cut.rmv none a.txt a.mine --json');
    const error = 'cut.rmv: RMV, byte 4: the file ends inside the header';
    expect(status).toBe(2);
    expect(stderr).toBe(`error: ${error}\nerror: none: no such file or folder\n`);
    expect(JSON.parse(stdout)).toMatchObject([
      { file: 'cut.rmv', ok: false, code: 'bad-file', error },
      { file: 'none', ok: false, code: 'unreadable' },
      { ok: true, kind: 'board', status: 'ready', bbbv: 3 },
      { kind: 'position', status: 'playing', width: 4, height: 3, mines: 3, bbbv: null },
    ]);
  });

  test('finds the mines of our own unfinished game, and trusts none of its meta', () => {
    const game = createMinesweeper({ preset: 'hard', seed: 'own' });
    expect(() => layoutOf(game)).toThrow('the game has no board yet');
    game.command({ type: 'flag', x: 0, y: 0 });
    game.command({ type: 'reveal', x: 9, y: 9, at: 5 });
    const replay = game.toReplay({ player: {}, durationMs: 'long' });
    const facts = factsOf({ kind: 'recording', format: 'json', replay }, false);
    expect(facts).toMatchObject({ status: 'playing', player: null, timeMs: 0, guesses: null });

    for (const [y, row] of facts.layout.entries()) {
      for (const { index: x } of row.matchAll(/\./g)) {
        game.command({ type: 'flag', x, y, to: 'none' });
        game.command({ type: 'reveal', x, y });
      }
    }
    expect(game.status).toBe('won');
  });
});

describe('convert', () => {
  test('makes a recording into a replay, and that into a board', async () => {
    const box = scratchFolder(FILES);
    await box.games('convert a.rawvf game.json');
    expect(loadMinesweeper(box.read('game.json')).status).toBe('lost');
    expect((await box.games('convert game.json - --format HEX')).stdout).toBe(
      '02 02 00 01 00 00\n',
    );
  });

  test.each([
    ['convert a.txt b.mbf', 'b.mbf: mbf cannot hold the start cell; open 1,1 first'],
    ['convert a.txt - --format hex', 'hex cannot hold the start cell; open 1,1 first'],
    ['generate --start 2,3 --format hex', 'hex cannot hold the start cell; open 2,3 first'],
    [
      'convert a.rawvf b.txt',
      'b.txt: grid holds only the mines, not the moves; the game started at 1,1',
    ],
    ['convert full.mine -', 'grid holds only the mines, not the open cells and flags'],
    ['convert a.txt b.json', undefined],
    ['convert a.rawvf b.json', undefined],
  ])('%s says what it leaves out', async (args, warning) => {
    const { status, stderr } = await scratchFolder({ ...FILES, 'full.mine': '2x1x1\n1m' }).games(
      args,
    );
    expect([status, stderr]).toEqual([0, warning ? `warning: ${warning}\n` : '']);
  });

  test('overwrites only with --force', async () => {
    const box = scratchFolder({ ...FILES, 'B.MBF': 'mine' });
    const refused = await box.games('convert a.txt B.MBF');
    expect([refused.status, box.read('B.MBF')]).toEqual([2, 'mine']);
    await box.games('convert a.txt B.MBF --force');
    expect(readBoard(box, 'B.MBF')).toEqual({ kind: 'board', format: 'mbf', layout: LAYOUT });
  });
});

describe('a recording as a replay', () => {
  test('passes verify, with a warning if the file names another result', async () => {
    const { status, stdout, stderr } = await scratchFolder({ a: `${RECORDING}2.5 won` }).games(
      'verify a',
    );
    expect(status).toBe(0);
    expect(stdout).toContain('minesweeper, lost after 3 steps');
    expect(stderr).toContain('warning: a: the file says that the game was won');
  });

  test('is distinguished from other files', () => {
    expect(importRecording(Buffer.from('hello'), 'a')).toBeUndefined();
    expect(() => importRecording(Buffer.from(POSITION), 'a')).toThrow('holds a position');
    expect(() => importRecording(Buffer.from('*rmv'), 'a')).toThrow('RMV, byte 4');
  });
});

test.each([
  ['solve a.mine --at 1', 'a.mine: --at needs a recording, and this is a position'],
  ['solve a.rawvf --at 4', 'a.rawvf: --at must be from 0 to 3, the steps of the game, got 4'],
  ['solve a.mine --mines 4', 'a.mine: --mines is 4, but the file has 3'],
  ['solve wrong.mine', 'wrong.mine: no layout fits: the cell at x 0, y 0'],
  ['generate --start 8,0', '--start 8,0 is off the 8×8 board'],
  ['generate --no-guess --set placement=spread', '--no-guess cannot go with placement "spread"'],
  ['generate --count 2 --format mbf', 'several boards as mbf need --out'],
  ['generate --json --format hex', '--json and --format hex cannot both go to standard output'],
  ['generate --set seed=1', 'each game has a seed of its own: give the run one with --seed'],
  ['convert a.mine b.mbf', 'a.mine: the position does not tell where its mines are'],
  ['convert a.txt b.avf', 'b.avf: only .txt, .grid, .mbf, .abf, .hex, .json can be written'],
])('%s is refused', async (args, message) => {
  const box = scratchFolder({ ...FILES, 'wrong.mine': '2x1x1\n2H' });
  const { status, stdout, stderr } = await box.games(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(`error: ${message}`);
});

test.each([
  [0, true, '0%'],
  [1e-9, true, '0.1%'],
  [1 / 3, false, '~33.3%'],
  [0.99999, true, '99.9%'],
  [1, true, '100%'],
])('a risk of %f reads as certain only if it is', (chance, isExact, text) => {
  expect(formatRisk(chance, isExact)).toBe(text);
});
