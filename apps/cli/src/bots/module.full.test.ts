import { loadMinesweeper } from '@games/minesweeper-core';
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
  UNLUCKY,
} from './faults.fixture.ts';

const faulty = (fault) => `export default ({ rng }) => {
  const isUnlucky = rng.int(2 ** 30) % 5 === 0;
  return ({ rows }) => {
    if (isUnlucky && rows[0][0] !== '#') { ${fault} }
    return { type: 'reveal', x: rows[0][0] === '#' ? 0 : 2, y: 0 };
  };
};`;

test('one game is unlucky, with others before and after it', () => {
  expect(UNLUCKY).toEqual([5]);
});

test.each([
  ['throws', 'throw new Error("oops")', failed('oops (bot.mjs:4)')],
  ['rejects', 'return Promise.reject("no")', failed('no')],
  ['throws in a timer', 'return new Promise(() => setTimeout(() => { throw 7; }))', failed('7')],
  ['loops for ever', 'for (;;);', TOO_SLOW],
  ['never answers', 'return new Promise(() => {})', TOO_SLOW],
  [
    'blocks in a system call',
    'process.getBuiltinModule("child_process").execSync("sleep 900")',
    TOO_SLOW,
  ],
  ['loops after an await', 'return (async () => { await 0; for (;;); })()', TOO_SLOW],
  ['exits', 'process.exit(3)', failed('it exited with status 3')],
  ['answers nonsense', 'return 42', expect.stringContaining('refused (bad-command)')],
])('a module that %s fails its own game only', async (_, fault, reason) => {
  const box = sandbox({ 'bot.mjs': faulty(fault) });
  const { status, stdout } = await box.games([
    ...RUN,
    ...`--bot bot.mjs --timeout ${timeoutFor(reason)} --workers 1 --out r --replays kept`.split(
      ' ',
    ),
  ]);
  expect(endings(box.read('r'))).toEqual(failingWith(reason));
  expect(status).toBe(1);
  expect(stdout).toContain(`error in game ${UNLUCKY[0]} (seed "s:${UNLUCKY[0]}"): `);
  expect(loadMinesweeper(box.read(`kept/${UNLUCKY[0]}.json`)).steps).toBe(1);
});

test('what a module prints goes to stderr', async () => {
  const box = sandbox({ 'bot.mjs': faulty('console.log("thinking")') });
  const { stdout, stderr } = await box.games([
    ...RUN,
    '--bot',
    'bot.mjs',
    '--json',
    '--workers',
    '1',
  ]);
  expect([JSON.parse(stdout).outcomes.won, stderr]).toEqual([
    8,
    'thinking\n'.repeat(UNLUCKY.length),
  ]);
});

test.each([
  ['CommonJS', 'bot.cjs', faulty('').replace('export default', 'module.exports =')],
  ['one named export', 'bot.mjs', faulty('').replace('export default', 'export const mine =')],
  [
    'UTF-16 that imports an engine that is not installed',
    'Bot.JS',
    Buffer.from('\ufeffexport { fast as default } from "@games/minesweeper-core/bots";', 'utf16le'),
  ],
])('a module may be %s', async (_, name, source) => {
  const box = sandbox({ [name]: source });
  const { status, stdout } = await box.games(
    `simulate minesweeper --set mines=0 --games 1 --bot ${name} --json`,
  );
  expect([status, JSON.parse(stdout).outcomes.won]).toEqual([0, 1]);
});

test.each([
  ['export const depth = 1;', /^error: bot.mjs: the default export must be a bot, .*\n$/],
  ['\nexport default ( => 1', /^error: bot.mjs: .*Unexpected token .*bot.mjs:2:\d+\n$/],
  ['for (;;);', /^error: bot.mjs did not load: it gave no answer within 10 s; a longer --timeout/],
  ['process.exit(0)', /^error: bot.mjs did not load: it exited with status 0\n$/],
])('%j stops the run before any file is written', async (source, message) => {
  const box = sandbox({ 'bot.mjs': source });
  const result = await box.games([
    ...RUN,
    ...'--bot bot.mjs --out r --workers 1 --timeout 3'.split(' '),
  ]);
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(box.exists('r')).toBe(false);
});

const LATE_FAULTS = [
  ['throws', 'throw new Error("late")', 'late'],
  ['exits', 'process.exit(3)', 'it exited with status 3'],
  ['loops for ever', 'for (;;);', 'it gave no answer within 3 s'],
];

test.each(LATE_FAULTS)(
  'a callback that %s after its game costs no later game',
  async (_, fault, reason) => {
    // The unlucky game leaves a timer behind, which fails during the next game's move.
    const box = sandbox({
      'bot.mjs': `let wake;
      export default ({ rng }) => {
        const isUnlucky = rng.int(2 ** 30) % 5 === 0;
        return async ({ rows: [[first]] }) => {
          wake?.();
          await new Promise((resolve) => setTimeout(resolve, 5));
          if (isUnlucky && first !== '#') {
            const timer = setInterval(() => { if (isAwake) { clearInterval(timer); ${fault} } });
            let isAwake = false;
            wake = () => { isAwake = true; };
          }
          return { type: 'reveal', x: first === '#' ? 0 : 2, y: 0 };
        };
      };`,
    });
    const { status, stdout, stderr } = await box.games([
      ...RUN,
      ...`--bot bot.mjs --workers 1 --timeout ${fault.startsWith('for') ? 3 : 600} --json`.split(
        ' ',
      ),
    ]);
    expect([status, JSON.parse(stdout).outcomes.won]).toEqual([0, 8]);
    expect(stderr).toBe(`warning: a bot failed outside any move: ${reason}\n`);
  },
);

test.each([
  ['throws', LATE_FAULTS[0][1], undefined],
  ['exits', LATE_FAULTS[1][1], [0]],
  ['loops for ever', LATE_FAULTS[2][1], [0]],
])(
  "a timer that %s during the opponent's move is not the opponent's fault",
  async (_, fault, failed) => {
    const box = sandbox({
      'a.mjs': `export default () => () => { setTimeout(() => { ${fault} }); return {}; }`,
      'b.mjs': 'export default () => () => new Promise((resolve) => setTimeout(resolve, 20, {}))',
    });
    await box.games(
      'simulate bomberman --set mode=battle --set players=2 --bot a.mjs --bot b.mjs --games 1 --max-steps 3 --timeout 3 --out r',
    );
    expect(parseLines(box.read('r'))[1].failed).toEqual(failed);
  },
);

test('a module that exits fails its game, even if it would not do so a second time', async () => {
  const box = sandbox({
    'bot.mjs': `import { existsSync, writeFileSync } from 'node:fs';
      export default () => ({ rows: [[first]] }) => {
        if (existsSync('once')) return [0, 2].map((x) => ({ type: 'reveal', x, y: 0 }));
        if (first === '#') return { type: 'reveal', x: 0, y: 0 };
        writeFileSync('once', '');
        process.exit(3);
      };`,
  });
  await box.games([...RUN, ...'--bot bot.mjs --games 1 --out r'.split(' ')]);
  expect(endings(box.read('r'))).toMatchObject([{ error: failed('it exited with status 3') }]);
});

test('a module that is edited during the run is not loaded again', async () => {
  const edit = 'process.getBuiltinModule("fs").appendFileSync("bot.mjs", " "); process.exit(3)';
  const box = sandbox({ 'bot.mjs': faulty(edit) });
  expect(await box.games([...RUN, '--bot', 'bot.mjs', '--workers', '1'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bot.mjs was changed during the run'),
  });
});

test("a module's child processes end with the run", async () => {
  const box = sandbox({
    'bot.mjs': `import { execSync, spawn } from 'node:child_process';
      for (const detached of [false, true]) console.log(spawn('sleep', ['900'], { detached }).pid + '');
      console.log(execSync('sleep 900 >/dev/null 2>&1 & echo $!').toString().trim());
      ${faulty('')}`,
  });
  const { stderr } = await box.games([...RUN, '--bot', 'bot.mjs', '--workers', '1']);
  const pids = stderr.trim().split('\n').map(Number);
  expect(pids.filter((pid) => pid > 0)).toHaveLength(3);
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), { timeout: 60_000 });
});
