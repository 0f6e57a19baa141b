import { readdirSync } from 'node:fs';
import { loadBomberman } from '@games/bomberman-core';
import { createMinesweeper, definition, loadMinesweeper, playGame } from '@games/minesweeper-core';
import { random } from '@games/minesweeper-core/bots';
import { expect, test } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import { parseLines, runOf } from '../results/results.fixture.ts';
import { shellbox } from '../tools.fixture.ts';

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
  ['throws', 'throw new Error("no")'],
  ['makes a refused move', 'return { move: "sideways" }'],
])('a bot that %s forfeits, and the others play on', async (_, fault) => {
  const box = sandbox({
    'bot.mjs': `export default () => ({ tick }) => { if (tick === 2) ${fault}; return {}; }`,
  });
  const { status, stdout } = await box.games(
    `${BATTLE} --bot bot.mjs --bot idle --bot random --games 3 --workers 1 --out r --replays kept --json`,
  );
  const games = parseLines(box.read('r')).slice(1);
  expect(games).toMatchObject(
    [0, 1, 2].map((seat) => ({ outcome: 'error', failed: [seat], winner: (seat + 1) % 3 })),
  );
  expect(games.filter(({ steps }) => steps <= 3)).toEqual([]);
  expect([status, JSON.parse(stdout).bots.map(({ wins }) => wins)]).toEqual([1, [0, 3, 0]]);
  expect(JSON.parse((await box.games('report r --json')).stdout).runs).toMatchObject([
    JSON.parse(stdout),
  ]);
  expect(loadBomberman(box.read('kept/1.json')).digest()).toBe(games[1].digest);
});

test("--force removes an earlier run's replays, but no other file and no other shard's", async () => {
  const box = sandbox({
    'kept/8.json': '{"mine":1}',
    'kept/9.json/a': '',
    'kept/0.json.partial': '',
  });
  const kept = async (args) => {
    await box.games(`${MINES} --replays kept --force ${args}`);
    return readdirSync(box.path('kept')).sort().join(' ').replaceAll('.json', '');
  };
  expect(await kept('--games 6')).toBe('0 0.partial 1 2 3 4 5 8 9');
  box.write('kept/7.json', box.read('kept/1.json'));
  expect(await kept('--games 4 --index 3 --keep error')).toBe('0 0.partial 1 2 4 5 7 8 9');
  expect(await kept('--games 4 --shard 1/2 --keep error')).toBe('0.partial 2 4 5 7 8 9');
  expect(await kept('--games 2')).toBe('0 0.partial 1 7 8 9');
});

test('--resume accepts its own replays where there are no results yet', async () => {
  const box = sandbox();
  await box.games(`${MINES} --games 2 --replays kept`);
  const resume = (args) => box.games(`${MINES} --games 2 --replays kept --out r --resume${args}`);
  expect((await resume(' --seed other')).status).toBe(2);
  expect((await resume('')).status).toBe(0);
});
