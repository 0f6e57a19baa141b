// What an earlier release stored or said, which every later one must take. Add samples; change none.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, sandbox } from './cli.fixture.ts';
import { openFile } from './minesweeper/files.ts';
import { openReplayFile } from './replays/open.ts';
import { gather } from './report/gather.ts';
import { parseLines } from './results/results.fixture.ts';
import { computeStandings } from './standings/standings.ts';

const golden = (name) => join(REPOSITORY, 'apps/cli/golden', name);
const read = (name) => readFileSync(golden(name), 'utf8');

test('the results of a battle open', () => {
  const { runs } = gather([golden('results-v1.jsonl')]);
  expect(runs).toMatchObject([
    {
      game: 'bomberman',
      games: 4,
      steps: 51,
      bots: [
        { name: 'idle', wins: 4 },
        { name: 'random', wins: 0 },
      ],
      winsBySeat: [2, 2],
    },
  ]);
});

test("a module's shard, with errors and timeouts, is resumed", async () => {
  const results = read('results-v1-shard.jsonl');
  const box = sandbox({ 'bot.mjs': read('bot.mjs'), r: results.slice(0, -9) });
  const { stdout } = await box.games(
    'simulate minesweeper --bot bot.mjs --set layout=..*,... --max-steps 4 --games 16 --shard 2/2 --seed golden --out r --resume --json',
  );
  expect(JSON.parse(stdout).outcomes).toEqual({ won: 0, lost: 1, draw: 0, timeout: 4, error: 3 });
  expect(parseLines(box.read('r'))).toMatchObject(parseLines(results));
});

test('the results of a tournament open', () => {
  const { scoreboard } = gather([golden('tournament-v2.jsonl')]).tournament;
  expect(computeStandings(scoreboard).standings).toMatchObject([
    { name: 'idle', wins: 8 },
    { name: 'random', wins: 3 },
    { name: 'ada', wins: 1, forfeits: 4 },
  ]);
});

// It has no built-in bot, since those may play differently in a later release.
test('a tournament is resumed, and gives its standings', async () => {
  const results = read('tournament-v2-modules.jsonl');
  const box = sandbox({
    'bot.mjs': read('tournament-bot.mjs'),
    'still.mjs': read('tournament-still.mjs'),
    r: results.slice(0, -900),
  });
  const { stdout } = await box.games(
    'tournament bomberman --bot ada=bot.mjs --bot bo=bot.mjs --bot cy=still.mjs --rounds 2 --seed golden --timeout 600 --startup 600 --out r --resume --json',
  );
  expect(JSON.parse(stdout).standings).toMatchObject([
    { name: 'cy', wins: 8 },
    { name: 'ada', wins: 2, forfeits: 4 },
    { name: 'bo', wins: 2, forfeits: 4 },
  ]);
  const digests = (text) => parseLines(text).map(({ digest }) => digest);
  expect(digests(box.read('r'))).toEqual(digests(results));
});

test('the results of a sequential test open', () => {
  expect(gather([golden('tournament-v2-sprt.jsonl')]).tournament.scoreboard).toMatchObject({
    count: 18,
    games: 18,
    sprt: { pairs: [0, 0, 3, 0, 6], accepted: 'H1' },
  });
});

test.each([
  ['bomberman', '61cfb18c1fe97d69', { index: 0, bots: ['idle', 'random'], outcome: 'won' }],
  ['minesweeper', '7078247bddf6b78b', { index: 9, bots: ['bot.mjs'], outcome: 'error' }],
])('a replay of %s that simulate kept opens', async (game, digest, meta) => {
  const { viewer } = await openReplayFile(golden(`replay-v1-${game}.json`));
  viewer.seek(viewer.length);
  expect([viewer.digest(), viewer.meta]).toMatchObject([digest, meta]);
});

const BOARD = { kind: 'board', layout: ['*..*.', '.....', '..*..'] };

test.each([
  ['board-v1.txt', { ...BOARD, start: { x: 0, y: 1 } }],
  ['board-v1.json', { ...BOARD, start: { x: 0, y: 1 } }],
  ['board-v1.mbf', BOARD],
  ['board-v1.hex', BOARD],
  ['position-v1.json', { kind: 'position', rows: ['01##', '12##', '####'], mines: 3 }],
])('%s opens', (name, content) => {
  expect(openFile(golden(name))).toMatchObject(content);
});

/** Gives the saved answers in their order, and logs what it is sent. */
const PARROT = `
  import { appendFileSync, readFileSync } from 'node:fs';
  import { createInterface } from 'node:readline';
  const saved = readFileSync('saved', 'utf8').trim().split('\\n');
  for await (const line of createInterface({ input: process.stdin })) {
    appendFileSync('log', line + '\\n');
    console.log(JSON.stringify(JSON.parse(saved.shift()).answer));
  }`;

test.each([
  ['minesweeper', '--set layout=.*. --games 3 --batch 2', { won: 2, error: 1 }],
  [
    'bomberman',
    '--set mode=battle --set pace=turns --set map=1..,...,..2 --set rules.fuseTicks=1 --games 1',
    { won: 1, error: 0 },
  ],
])('a program for %s hears all that it did, and is understood', async (game, args, outcomes) => {
  const saved = read(`protocol-v1-${game}.jsonl`);
  const box = sandbox({ saved, 'parrot.mjs': PARROT });
  const { stdout } = await box.games([
    ...`simulate ${game} ${args} --seed golden --workers 1 --timeout 600 --json`.split(' '),
    ...['--bot', `exec:"${process.execPath}" parrot.mjs`],
  ]);
  expect(JSON.parse(stdout).outcomes).toMatchObject(outcomes);
  expect(parseLines(box.read('log'))).toMatchObject(parseLines(saved).map(({ sent }) => sent));
});
