import { readdirSync } from 'node:fs';
import { createMinesweeper, definition, loadMinesweeper, playGame } from '@games/minesweeper-core';
import { random } from '@games/minesweeper-core/bots';
import { describe, expect, test } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import { parseLines, resultsOf, runOf } from '../results/results.fixture.ts';
import { rangeOf } from '../results/run.ts';
import { shellbox } from '../tools.fixture.ts';
import { planJob } from './plan.ts';
import { recover } from './resume.ts';

const MINES = 'simulate minesweeper --seed s --set mines=3 --workers 1';
const BATTLE = 'simulate Bomberman --seed s --set mode=battle --set pace=turns --set players=3';

test('each line is the game that playGame plays, and the summary adds them up', async () => {
  const box = sandbox();
  const { status, stdout, stderr } = await box.games(`${MINES} --games 40 --out r --json`);
  const [header, ...lines] = parseLines(box.read('r'));
  const { seed: _, ...config } = createMinesweeper({ mines: 3 }).config;
  expect(header).toEqual(runOf({ config, bots: ['random'], maxSteps: 100_000, count: 40 }));
  expect(lines).toHaveLength(40);
  for (const [index, line] of lines.entries()) {
    const seed = `s:${index}`;
    const { game, ...played } = await playGame(definition, {
      options: { mines: 3, seed },
      bots: [random],
    });
    expect(line).toEqual({ index, seed, digest: game.digest(), seats: ['random'], ...played });
  }
  const wins = lines.filter(({ outcome }) => outcome === 'won').length;
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject({
    games: 40,
    steps: lines.reduce((total, { steps }) => total + steps, 0),
    outcomes: { won: wins, lost: 40 - wins, draw: 0, timeout: 0, error: 0 },
    bots: [{ name: 'random', wins, winRate: wins / 40 }],
  });
});

test('a battle rotates its seats, and is the same on any number of workers or shards', async () => {
  const box = sandbox();
  const run = (args) =>
    box.games(`${BATTLE} --bot IDLE --bot random --bot random --games 50 --json ${args}`);
  const one = await run('--workers 1 --out one');
  expect(await run('--workers 3 --out three')).toEqual(one);
  expect(box.read('three')).toBe(box.read('one'));

  const games = parseLines(box.read('one')).slice(1);
  expect(games.slice(0, 4).map(({ seats }) => seats.indexOf('idle'))).toEqual([0, 1, 2, 0]);
  const wins = games.filter(({ seats, winner }) => seats[winner] === 'idle').length;
  expect(JSON.parse(one.stdout).bots).toMatchObject([
    { name: 'idle', wins },
    { name: 'random', seats: 2 },
  ]);

  await run('--workers 1 --shard 1/2 --out a');
  await run('--workers 1 --shard 2/2 --out b');
  expect(['a', 'b'].flatMap((name) => parseLines(box.read(name)).slice(1))).toEqual(games);
  expect(JSON.parse((await box.games('report b a --json')).stdout).runs).toMatchObject([
    JSON.parse(one.stdout),
  ]);
  await run('--index 17 --out single');
  expect(parseLines(box.read('single')).slice(1)).toEqual([games[17]]);
});

test.each([
  [10, 3, [0, 3, 6, 10]],
  [2, 4, [0, 0, 1, 1, 2]],
])('%i games in %i shards part at %j', (count, of, edges) => {
  const ranges = edges.slice(1).map((_, at) => rangeOf({ count, shard: { index: at + 1, of } }));
  expect(ranges).toEqual(edges.slice(1).map((end, at) => ({ start: edges[at], end })));
});

test('--max-steps ends a game as a timeout', async () => {
  const { status, stdout } = await sandbox().games(
    'simulate bomberman --games 1 --max-steps 5 --json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ steps: 5, outcomes: { timeout: 1, lost: 0 } });
});

test('--replays keeps the outcomes that are asked for, and replaces none unasked', async () => {
  const box = sandbox();
  await box.games(`${MINES} --games 20 --out r --replays kept --keep Won,draw`);
  const won = parseLines(box.read('r')).filter(({ outcome }) => outcome === 'won');
  expect(readdirSync(box.path('kept')).sort()).toEqual(
    won.map(({ index }) => `${index}.json`).sort(),
  );
  expect(loadMinesweeper(box.read(`kept/${won[0].index}.json`)).digest()).toBe(won[0].digest);

  const again = await box.games(`${MINES} --games 20 --replays kept`);
  expect([again.status, again.stderr]).toEqual([
    2,
    expect.stringMatching(/json: it exists already/),
  ]);
  // A replay may be written before its line is, so a resumed run meets its own.
  box.write('r', box.read('r').split('\n')[0]);
  expect((await box.games(`${MINES} --games 20 --out r --replays kept --resume`)).status).toBe(0);
});

test('--out may be a pipe, which is neither refused nor resumed', async () => {
  const { stdout } = await shellbox().sh(
    `mkfifo pipe; games ${MINES} --games 3 --out pipe --resume > summary & wc -l < pipe; wait; test -p pipe && echo kept`,
  );
  expect(stdout.trim()).toBe('4\nkept');
});

test('--out overwrites only with --force', async () => {
  const box = sandbox({ r: 'precious' });
  expect(await box.games(`${MINES} --out r`)).toEqual({
    status: 2,
    stdout: '',
    stderr: 'error: r: it exists already; --resume carries on, --force overwrites it\n',
  });
  expect((await box.games(`${MINES} --out r --resume`)).status).toBe(2);
  expect(box.read('r')).toBe('precious');
  await box.games(`${MINES} --out r --force --games 1`);
  expect(parseLines(box.read('r'))).toHaveLength(2);
});

test.each([
  ['chess', {}, 'game must be one of minesweeper, bomberman, got "chess"'],
  [
    'minesweeper',
    { set: ['mines=NaN'] },
    'mines must be an integer from 0 to 63 on 8×8, got "NaN"',
  ],
  ['minesweeper', { set: ['width=2.5'] }, 'width must be an integer from 1 to 2048, got 2.5'],
  ['minesweeper', { set: ['colour=red'] }, 'unknown key "colour"'],
  ['bomberman', { set: ['map=1..,....,..d'] }, 'map row 1 must be 3 characters wide'],
  ['bomberman', { bot: ['toAction'] }, '--bot must be one of '],
  [
    'bomberman',
    { bot: ['idle', 'idle'], set: ['mode=battle'] },
    'once for each of the 4 seats, got it 2 times',
  ],
  ['minesweeper', { bot: ['exec: '] }, '--bot exec: needs a command'],
  ['minesweeper', { set: ['seed=1'] }, 'give the run one with --seed'],
  ['minesweeper', { resume: true }, '--resume needs --out'],
  ['minesweeper', { keep: ['won'] }, '--keep needs --replays'],
  ['minesweeper', { shard: { index: 1, of: 2 } }, '--shard needs --seed'],
])('%s with %j is refused', async (game, options, message) => {
  await expect(planJob(game, options)).rejects.toThrow(message);
});

describe('--resume', () => {
  /** With STALL set, it says so and never answers in its 200th game. */
  const STALLING = `let games = 0;
    export default ({ rng }) => {
      const stalls = ++games === 200 && process.env.STALL;
      return () => {
        if (stalls) return new Promise(() => console.error('stalled'));
        return { type: 'reveal', x: rng.int(8), y: rng.int(8) };
      };
    };`;
  const RUN = `${MINES} --bot bot.mjs --games 300 --timeout 600 --json`;

  test.each([
    ['SIGINT', 130],
    ['SIGKILL', null],
  ])('after %s ends with the file and summary of an unbroken run', async (signal, exit) => {
    const box = sandbox({ 'bot.mjs': STALLING });
    const whole = await box.games(`${RUN} --out whole`);
    const { child, done } = box.launch(`${RUN} --out r`, { env: { STALL: '1' } });
    child.stderr.once('data', () => child.kill(signal));
    expect((await done).status).toBe(exit);
    expect(parseLines(box.read('r')).length).toBeGreaterThan(1);
    expect(parseLines(box.read('r')).length).toBeLessThan(201);

    box.write('r', `${box.read('r')}{"index":1`);
    expect(await box.games(`${RUN.replace('--seed s ', '')} --out r --resume`)).toEqual(whole);
    expect(box.read('r')).toBe(box.read('whole'));
  });

  test('keeps every whole game of a file that is cut at any byte', () => {
    const text = resultsOf('wl');
    const box = sandbox();
    for (let length = 0; length <= text.length; length++) {
      box.write('r', text.slice(0, length));
      const lines = Math.max(1, text.slice(0, length + 1).split('\n').length - 1);
      expect(recover(box.path('r'), runOf({ count: 2 })).tally.games).toBe(lines - 1);
      expect(box.read('r')).toBe(`${text.split('\n').slice(0, lines).join('\n')}\n`);
    }
  });

  test('mends UTF-16, and a game that is there twice', () => {
    const box = sandbox({
      r: Buffer.from(`\ufeff${resultsOf('w.l.')}${resultsOf('w...')}`, 'utf16le'),
    });
    expect([...recover(box.path('r'), runOf()).done]).toEqual([1, 0, 1, 0]);
    expect(box.read('r')).toBe(resultsOf('w.l.'));
  });

  test.each([
    [{ seed: 't' }, 'seed is "s", not "t"'],
    [{ count: 5 }, 'count is 4, not 5'],
    [{ config: { preset: 'hard' } }, 'config.preset is "easy", not "hard"'],
    [{ bots: ['b'] }, 'bots is ["a"], not ["b"]'],
    [{ sources: { a: '1' } }, 'sources.a is nothing, not "1"'],
    [{ maxSteps: 7 }, 'maxSteps is 100, not 7'],
    [{ shard: { index: 1, of: 2 } }, 'shard.of is 1, not 2'],
  ])('refuses to go on with %j, and leaves the file alone', (fields, cause) => {
    const box = sandbox({ r: resultsOf('wl..') });
    expect(() => recover(box.path('r'), runOf(fields))).toThrow(
      `r:1: cannot resume a different run: its ${cause}`,
    );
    expect([readdirSync(box.dir), box.read('r')]).toEqual([['r'], resultsOf('wl..')]);
  });
});
