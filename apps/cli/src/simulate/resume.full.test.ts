import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, sandbox } from '../cli.fixture.ts';
import { parseLines } from '../results/results.fixture.ts';

const MINES = 'simulate minesweeper --seed s --set mines=3 --workers 1';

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
])('--resume after %s ends with the file and summary of an unbroken run', async (signal, exit) => {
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

/** Starts a run, and waits until its bot has stalled. */
async function launchStalled(box, args) {
  const started = box.launch(args, { env: { STALL: '1' } });
  await new Promise((resolve) => started.child.stderr.once('data', resolve));
  return started;
}

test('a second run on the same file is refused, under any name', async () => {
  const box = sandbox({ 'bot.mjs': STALLING });
  const { child, done } = await launchStalled(box, `${RUN} --out r`);
  const before = box.read('r');
  symlinkSync('r', box.path('link'));
  for (const [name, flag] of [
    ['r', '--resume'],
    ['link', '--force'],
  ]) {
    expect(await box.games(`${RUN} --out ${name} ${flag}`)).toEqual({
      status: 2,
      stdout: '',
      stderr: `error: ${name}: another run is writing to it\n`,
    });
  }
  child.kill('SIGINT');
  await done;
  expect([box.read('r'), readdirSync(box.dir)]).toEqual([before, ['bot.mjs', 'link', 'r']]);
});

test('a run whose file is removed does not claim success', async () => {
  const box = sandbox({
    'bot.mjs': `import { rmSync } from 'node:fs';\n${STALLING.replace('const stalls', 'rmSync("r", { force: true }); $&')}`,
  });
  expect(await box.games(`${RUN} --out r`)).toMatchObject({
    status: 2,
    stderr: 'error: r: another program changed or removed it during the run\n',
  });
});

test('Ctrl-C before the first line leaves a run that can be resumed', async () => {
  const box = sandbox({
    // Game 0 alone stalls, once the other worker has played ten games.
    'bot.mjs': `import { createRng } from '@games/minesweeper-core';
      let games = 0;
      export default ({ rng }) => {
        const stalls = process.env.STALL && rng.int(1e9) === createRng('s:0', 'bot 0').int(1e9);
        if (process.env.STALL && ++games === 10) console.error('stalled');
        return () => (stalls ? new Promise(() => {}) : { type: 'reveal', x: rng.int(8), y: rng.int(8) });
      };`,
  });
  const args = `${RUN} --workers 2 --out r --replays kept`;
  const { child, done } = await launchStalled(box, args);
  child.kill('SIGINT');
  expect((await done).stderr).toContain(
    'stopped at 0 of 300 games; the same command with --resume',
  );
  expect([parseLines(box.read('r')).length, readdirSync(box.path('kept'))]).toEqual([1, []]);
  expect((await box.games(`${args} --resume`)).status).toBe(0);
  expect(readdirSync(box.path('kept'))).toHaveLength(300);
});

/** The bots and results files that were stored with release 1.0, and a way to run them. */
function goldenRuns(bot) {
  const box = sandbox();
  cpSync(join(REPOSITORY, 'apps/cli/golden/resume-v1'), box.dir, { recursive: true });
  const args = 'simulate minesweeper --games 6 --seed golden --workers 1 --timeout 600 --out r';
  return {
    box,
    run: (...flags) => box.games([...args.split(' '), '--bot', bot, ...flags]),
    keepThreeGames: (name) => box.write('r', `${box.read(name).split('\n', 4).join('\n')}\n`),
    edit: (name) => box.write(name, box.read(name).replace('random % 8', '(random + 1) % 8')),
  };
}

const USER_BOTS = [
  ['module.mjs', 'module.jsonl'],
  ['exec:node program.mjs', 'program.jsonl'],
];

test.each([...USER_BOTS, ['fast', 'built-in.jsonl']])(
  "release 1.0's results of %s are resumed",
  async (bot, results) => {
    const { box, run, keepThreeGames } = goldenRuns(bot);
    keepThreeGames(results);
    expect((await run('--resume')).status).toBe(0);
    expect(box.read('r')).toBe(box.read(results));
  },
);

test.each(USER_BOTS)(
  'a change to %s that no hash covers is found by playing games again',
  async (bot, results) => {
    const { box, run, keepThreeGames, edit } = goldenRuns(bot);
    keepThreeGames(results);
    const before = box.read('r');
    edit('choose.mjs');
    expect(await run('--resume')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot resume with a changed bot: game 0'),
    });
    expect(box.read('r')).toBe(before);
    expect((await run('--resume', '--force')).status).toBe(0);
  },
);

test.each([
  ['module.mjs', 'choose.mjs'],
  ['exec:node program.mjs', 'program.mjs'],
  ['exec:node program.mjs', 'choose.mjs'],
])('%s is not resumed after any edit to %s', async (bot, file) => {
  const { box, run, keepThreeGames } = goldenRuns(bot);
  await run();
  keepThreeGames('r');
  box.write(file, `${box.read(file)}// edited`);
  expect(await run('--resume')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cannot resume a different run.*that bot has been changed/),
  });
});

test('a bot that never repeats its play is still resumed', async () => {
  const { box, run, keepThreeGames } = goldenRuns('module.mjs');
  box.write(
    'choose.mjs',
    `import { randomInt } from 'node:crypto';
    export const choose = () => ({ type: 'reveal', x: randomInt(8), y: randomInt(8) });`,
  );
  await run();
  keepThreeGames('r');
  expect((await run('--resume')).status).toBe(0);
});
