import { expect, test, vi } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import { parseLines } from '../results/results.fixture.ts';
import {
  endings,
  failed,
  failingWith,
  isRunning,
  RUN,
  TOO_SLOW,
  timeoutFor,
} from './faults.fixture.ts';

/** Remembers its games by id, and logs what it is sent. */
const faulty = (fault) => `
  import { appendFileSync } from 'node:fs';
  import { createInterface } from 'node:readline';
  const firstDraws = new Map();
  const answer = ({ id, random }) => {
    const first = firstDraws.get(id);
    if (first === undefined) firstDraws.set(id, random);
    else if (first % 5 === 0) { ${fault} }
    return { type: 'reveal', x: first === undefined ? 0 : 2, y: 0 };
  };
  for await (const line of createInterface({ input: process.stdin })) {
    appendFileSync('log', line + '\\n');
    const { protocol, turns } = JSON.parse(line);
    console.log(JSON.stringify(protocol ? { protocol: 1 } : { moves: turns.map(answer) }));
  }`;

const BOT = `exec:"${process.execPath}" bot.mjs`;
const run = (box, args, bot = BOT) =>
  box.games([...RUN, '--bot', bot, '--out', 'r', ...args.split(' ')]);

test('a program is greeted, sent many games at once, and told which have ended', async () => {
  const box = sandbox({ 'bot.mjs': faulty('') });
  expect((await run(box, '--workers 1 --batch 4')).status).toBe(0);
  const [greeting, ...messages] = parseLines(box.read('log'));
  expect(greeting).toEqual({
    protocol: 1,
    game: 'minesweeper',
    rules: 1,
    config: { questionMarks: true },
  });
  expect(messages.map(({ turns, ended }) => [turns.map(({ id }) => id), ended])).toEqual([
    [[0, 1, 2, 3], []],
    [[0, 1, 2, 3], []],
    [
      [4, 5, 6, 7],
      [0, 1, 2, 3],
    ],
    [[4, 5, 6, 7], []],
  ]);
  expect(messages[0].turns[0]).toEqual({
    id: 0,
    seat: 0,
    random: expect.any(Number),
    view: expect.objectContaining({ rows: ['###'] }),
  });
});

/** Asks for all results and logs them. In seat 0 it bombs itself, unless `move` says otherwise. */
const listener = (move = '{ bomb: seat === 0 }') => `
  import { appendFileSync } from 'node:fs';
  import { createInterface } from 'node:readline';
  for await (const line of createInterface({ input: process.stdin })) {
    const { protocol, turns, results = [] } = JSON.parse(line);
    for (const result of results) appendFileSync('log', JSON.stringify(result) + '\\n');
    const moves = turns?.map(({ seat }) => (${move}));
    console.log(JSON.stringify(protocol ? { protocol: 1, allResults: true } : { moves }));
  }`;

test('the turns come with the outcome and last view of each game that has ended', async () => {
  const box = sandbox({ 'bot.mjs': faulty('') });
  await run(box, '--workers 1 --batch 4');
  const results = parseLines(box.read('log')).flatMap(({ results = [] }) => results);
  expect(results).toMatchObject(
    [0, 1, 2, 3].map((id) => ({ id, seat: 0, outcome: 'won', view: { rows: ['1F1'] } })),
  );
});

test.each([
  ['a duel', '--set players=2', undefined, ['lost', 'won'], 'won'],
  ['teams', '--set players=3 --set teams=0,1,1', undefined, ['lost', 'won', 'won'], 'won'],
  ['a draw', '--set players=2', '{ bomb: true }', ['draw', 'draw'], 'draw'],
  ['a step limit', '--set players=2 --max-steps 2', '{}', ['timeout', 'timeout'], 'playing'],
  ['a forfeit', '--set players=2', 'seat ? { error: "no" } : {}', ['won', 'error'], 'won'],
])('a program that asks gets every result of %s', async (_, args, move, outcomes, status) => {
  const box = sandbox({ 'bot.mjs': listener(move) });
  const battle = 'bomberman --set mode=battle --set pace=turns --games 3 --batch 2 --workers 1';
  await box.games([...`simulate ${battle} --timeout 600 ${args}`.split(' '), '--bot', BOT]);
  const bySeat = outcomes.map((outcome, seat) => ({ seat, outcome, view: { status } }));
  expect(parseLines(box.read('log'))).toMatchObject([...bySeat, ...bySeat, ...bySeat]);
});

test.each([
  ['gives up', 'return { error: "stuck" }', failed('stuck')],
  ['makes a refused move', 'return null', expect.stringContaining('refused (bad-command)')],
  ['exits', 'console.error("bye"); process.exit(3)', failed('it exited with status 3: bye')],
  [
    'prints a stray line',
    'console.log("hm")',
    failed('its answer must be {"moves":[…]} with 1 move, got "hm"'),
  ],
  [
    'never ends its line',
    'process.stdout.write("x".repeat(9e6))',
    failed('its answer is over 8388608 characters long'),
  ],
  ['hangs', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)', TOO_SLOW],
])('a program that %s fails its own game only', async (_, fault, reason) => {
  const box = sandbox({ 'bot.mjs': faulty(fault) });
  expect((await run(box, `--workers 1 --timeout ${timeoutFor(reason)}`)).status).toBe(1);
  expect(endings(box.read('r'))).toEqual(failingWith(reason));
});

test('the blame is the same whatever the batches and workers', async () => {
  const box = sandbox({ 'bot.mjs': faulty('process.exit(3)') });
  await run(box, '--workers 2 --batch 1');
  expect(endings(box.read('r'))).toEqual(failingWith(failed('it exited with status 3')));
});

test.each([
  ['exec:exit 0', 'it exited with status 0'],
  [`exec:echo '{"protocol":2}'`, 'its first line must be {"protocol":1}, got "{\\"protocol\\":2}"'],
])('%s makes every game an error', async (bot, reason) => {
  const box = sandbox();
  expect((await run(box, '--workers 1', bot)).status).toBe(1);
  expect(endings(box.read('r'))).toEqual(
    Array(8).fill({ outcome: 'error', steps: 0, error: failed(reason) }),
  );
});

test('a command that does not exist is wrong usage', async () => {
  const box = sandbox();
  const { status, stderr } = await run(box, '--workers 1', 'exec:./no-such-bot');
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('error: exec:./no-such-bot cannot be run'),
  ]);
  expect(box.exists('r')).toBe(false);
});

test.each([
  ['SIGINT', 130],
  ['SIGKILL', null],
])('a program that hangs does not outlive %s', async (signal, status) => {
  const box = sandbox({ 'bot.mjs': faulty('console.error(process.pid + ""); for (;;);') });
  const { child, done } = box.launch([...RUN, '--bot', BOT, '--workers', '1', '--timeout', '600']);
  const pid = await new Promise((resolve) =>
    child.stderr.once('data', (text) => resolve(Number(text))),
  );
  child.kill(signal);
  expect((await done).status).toBe(status);
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), { timeout: 60_000 });
});
