import { existsSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { sandbox } from '../cli.fixture.ts';
import { parseLines } from '../results/results.fixture.ts';
import { endings, failed, failingWith, RUN, TOO_SLOW, timeoutFor } from './faults.fixture.ts';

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

test.each([
  ['gives up', 'return { error: "stuck" }', failed('stuck')],
  ['makes a refused move', 'return null', expect.stringContaining('refused (bad-command)')],
  ['exits', 'console.error("bye"); process.exit(3)', failed('it exited with status 3: bye')],
  [
    'prints a stray line',
    'console.log("hm")',
    failed('its answer must be {"moves":[…]} with 1 move, got "hm"'),
  ],
  ['hangs', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)', TOO_SLOW],
])('a program that %s spoils its own game only', async (_, fault, reason) => {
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

test('a program that hangs does not outlive Ctrl-C', async () => {
  const box = sandbox({ 'bot.mjs': faulty('console.error(process.pid + ""); for (;;);') });
  const { child, done } = box.launch([...RUN, '--bot', BOT, '--workers', '1', '--timeout', '600']);
  const pid = await new Promise((resolve) =>
    child.stderr.once('data', (text) => resolve(Number(text))),
  );
  child.kill('SIGINT');
  expect((await done).status).toBe(130);
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), { timeout: 60_000 });
});

/** A process that has been killed still has its id until something reaps it. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
