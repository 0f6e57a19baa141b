import { rmSync } from 'node:fs';
import { createRng } from '@games/minesweeper-core';
import { expect, test, vi } from 'vitest';
import { isRunning } from '../bots/faults.fixture.ts';
import { MAIN, sandbox } from '../cli.fixture.ts';
import { parseBlocks, readPage } from '../manual.fixture.ts';
import { parseLines } from '../results/results.fixture.ts';
import { needing } from '../tools.fixture.ts';

const SEED = 'hidden-seed';
const PATIENT = '--timeout 600 --startup 600';
const NODE = `"${process.execPath}"`;
const IDLE = 'export default () => () => ({})';

/** Runs short duels, which bots that stand still draw. `more` are arguments that hold spaces. */
async function play(box, args, { more = [], env } = {}) {
  const duels = `tournament bomberman --seed ${SEED} --max-steps 3 --out c --json ${args}`;
  const run = await box.games([...duels.split(' '), ...more], { env });
  const result = JSON.parse(run.stdout || '{}');
  const byName = (list = []) => Object.fromEntries(list.map((row) => [row.name, row]));
  return { ...run, bots: byName(result.standings), failures: byName(result.failures) };
}

/** Logs all that it was handed, and whether another entry has been in its process. */
const SPY = `
  import { readdirSync, readlinkSync } from 'node:fs';
  import { isMainThread, workerData } from 'node:worker_threads';
  const fds = process.platform === 'linux' ? readdirSync('/proc/self/fd') : [];
  const files = fds.flatMap((fd) => { try { return readlinkSync('/proc/self/fd/' + fd); } catch { return []; } });
  const { argv, execArgv, env, pid, connected } = process;
  const handed = { argv, execArgv, env, pid, connected, files, isMainThread, workerData, other: globalThis.spy };
  globalThis.spy = import.meta.url;
  export const look = (more) => console.error(JSON.stringify({ ...handed, ...more }));
  export default ({ rng, ...context }) => (view) => {
    look({ context, view, random: rng.int(2 ** 30) });
    return {};
  };`;

const SPY_PROGRAM = `
  import { createInterface } from 'node:readline';
  import { look } from './ada.mjs';
  for await (const line of createInterface({ input: process.stdin })) {
    const { turns } = JSON.parse(line);
    look({ line, random: turns?.[0].random });
    console.log(JSON.stringify(turns ? { moves: turns.map(() => ({})) } : { protocol: 1 }));
  }`;

test('an entry is handed neither the seed, nor its stream, nor a place beside another', async () => {
  const box = sandbox({ 'ada.mjs': SPY, 'bo.ts': SPY, 'cy.mjs': SPY_PROGRAM });
  const { bots } = await play(
    box,
    `--bot ada=ada.mjs --bot bo=bo.ts --rounds 1 --workers 1 ${PATIENT}`,
    {
      more: ['--bot', `cy=exec:${NODE} cy.mjs`],
      env: { npm_lifecycle_script: `games tournament --seed ${SEED}`, SEED },
    },
  );
  expect(Object.values(bots).map(({ draws }) => draws)).toEqual([4, 4, 4]);

  const fromSeed = [0, 1].map((seat) => createRng(`${SEED}:0`, `bot ${seat}`).int(2 ** 30));
  const owners = new Map();
  for (const name of ['ada', 'bo', 'cy']) {
    const log = box.read(`c/logs/${name}.log`);
    expect(log).not.toContain(SEED);
    for (const { pid, random, files, ...seen } of parseLines(log)) {
      expect(fromSeed).not.toContain(random);
      expect(files.filter((file) => file.includes(box.dir))).toEqual([]);
      expect([seen.isMainThread, seen.workerData, seen.connected, seen.other]).toEqual([
        true,
        null,
        undefined,
        undefined,
      ]);
      expect(owners.get(pid) ?? name).toBe(name);
      owners.set(pid, name);
    }
  }
});

test('bots that crash, cheat or cannot be loaded forfeit, and the contest goes on', async () => {
  const box = sandbox({
    'class/throws.js': 'export default () => () => { throw new Error("oops") }',
    'class/exits.js': 'export default () => () => process.exit(3)',
    'class/late.js':
      'export default () => () => new Promise(() => setTimeout(() => { throw new Error("late") }))',
    'class/cheats.js': 'export default () => () => ({ move: "far" })',
    'class/broken.ts': 'export default (',
    'class/chatty.js': 'export default () => () => { console.log("hello"); return {} }',
  });
  const { status, stderr, bots, failures } = await play(
    box,
    `--bot idle --bot gone=gone.js --bot lost=exec:./lost --bots class --gauntlet --rounds 2 ${PATIENT}`,
  );
  expect([status, stderr]).toEqual([
    0,
    'warning: gone may forfeit its games: gone.js: no such file or folder\nwhat the bots printed is in c/logs\n',
  ]);
  expect([bots.idle, bots.chatty]).toMatchObject([{ wins: 28, draws: 4 }, { forfeits: 0 }]);
  const reasons = {
    throws: 'oops (throws.js:1)',
    exits: 'it exited with status 3',
    late: 'late (late.js:1)',
    cheats: 'move was refused',
    broken: 'ParseError',
    gone: 'no such file or folder',
    lost: 'status 127',
  };
  for (const [name, reason] of Object.entries(reasons)) {
    expect([name, bots[name].forfeits, failures[name].error]).toEqual([
      name,
      4,
      expect.stringContaining(reason),
    ]);
  }
  expect(box.read('c/logs/chatty.log')).toBe('hello\n'.repeat(12));
});

test.each([
  ['in a move', 'export default () => () => { for (;;); }', '--timeout 0.2 --startup 600', 0.2, 1],
  ['as it loads', 'for (;;);', '--timeout 600 --startup 0.3', 0.3, 500],
])('a bot that hangs %s forfeits', async (_, code, limits, seconds, rounds) => {
  const box = sandbox({ 'ada.mjs': code });
  const { bots, failures } = await play(
    box,
    `--bot ada=ada.mjs --bot idle --rounds ${rounds} ${limits}`,
  );
  expect(bots.ada.forfeits).toBe(2 * rounds);
  expect(failures.ada.error).toContain(`it gave no answer within ${seconds} s`);
});

test('a failure costs only its own game, whichever others share the process', async () => {
  const box = sandbox({
    'ada.mjs': 'export default ({ seat }) => () => (seat === 1 ? process.exit(1) : {})',
  });
  const { bots } = await play(box, `--bot ada=ada.mjs --bot idle --rounds 2 ${PATIENT}`);
  expect(bots.ada).toMatchObject({ draws: 2, forfeits: 2 });
});

test('a log stops at its limit', async () => {
  const box = sandbox({ 'ada.mjs': `console.log('x'.repeat(12e6)); ${IDLE}` });
  await play(box, `--bot ada=ada.mjs --bot idle --rounds 1 ${PATIENT}`);
  const log = box.read('c/logs/ada.log');
  expect([Math.floor(log.length / 2 ** 20), log.slice(-20)]).toEqual([
    10,
    '\n[The log is full.]\n',
  ]);
});

test('a worker runs only the programs of one pairing at a time', async () => {
  const counted = `
    import { appendFileSync, readFileSync } from 'node:fs';
    const isRunning = (pid) => { try { return process.kill(pid, 0); } catch { return false; } };
    appendFileSync('pids', ' ' + process.pid);
    export default () => () => {
      const pids = readFileSync('pids', 'utf8').trim().split(' ');
      appendFileSync('running', pids.filter(isRunning).length + '');
      return {};
    }`;
  const box = sandbox(
    Object.fromEntries([...'abcd'].map((name) => [`class/${name}.mjs`, counted])),
  );
  await play(box, `--bots class --rounds 2 --workers 1 ${PATIENT}`);
  expect(Math.max(...box.read('running'))).toBe(2);
});

test('a module is compiled before it starts, whatever the case of its extension', async () => {
  const code = `
    import { move } from './move.ts';
    const loaded: string[] = Object.keys(require.cache);
    console.error(loaded.some((file) => file.endsWith('babel.cjs')));
    export default () => () => move`;
  const box = sandbox({ 'ADA.TS': code, 'move.ts': 'export const move: object = {}' });
  const { bots } = await play(box, `--bot ada=ADA.TS --bot idle --rounds 1 --workers 1 ${PATIENT}`);
  expect([bots.ada.draws, box.read('c/logs/ada.log')]).toEqual([2, 'false\n']);
});

test("a module's stray exception costs no game, and its config cannot be changed", async () => {
  const box = sandbox({
    'stray.mjs': `
      const throwLater = (resolve) => { setTimeout(resolve, 5, {}); throw new Error('stray') };
      export default () => () => new Promise((resolve) => setTimeout(throwLater, 1, resolve))`,
    'edits.mjs': 'export default ({ config }) => { config.rules.range++; return () => ({}) }',
  });
  const { bots, failures } = await play(
    box,
    `--bot idle --bot stray=stray.mjs --bot edits=edits.mjs --gauntlet --rounds 2 ${PATIENT}`,
  );
  expect(bots).toMatchObject({ stray: { draws: 4 }, edits: { forfeits: 4 } });
  expect(box.read('c/logs/stray.log')).toContain('Error: stray');
  expect(failures.edits.error).toContain('read only');
});

test('a process that a module detaches ends with it', async () => {
  const box = sandbox({
    'ada.mjs': `
      import { spawn } from 'node:child_process';
      const script = 'setTimeout(() => {}, 6e4)';
      console.error(spawn(process.execPath, ['-e', script], { detached: true }).pid);
      ${IDLE}`,
  });
  await play(box, `--bot ada=ada.mjs --bot idle --rounds 1 --workers 1 ${PATIENT}`);
  const pid = Number(box.read('c/logs/ada.log'));
  expect(pid).toBeGreaterThan(0);
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 30_000);
});

needing('python3', () => {
  /** Runs a command in a terminal, and lets its bot go on once the bar shows a game as done. */
  const IN_TERMINAL = `
import os, pty, re, sys
pid, master = pty.fork()
if pid == 0: os.execv(sys.argv[1], sys.argv[1:])
def read_to(pattern, shown=b''):
    while not re.search(pattern, shown): shown += os.read(master, 4096)
    return re.search(pattern, shown)[0].decode()
print(read_to(rb'[1-9]/4  .+? left'))
open('go', 'w').close()
read_to(b'% of points')
os.waitpid(pid, 0)`;

  test('the progress bar moves while a batch is being played', async () => {
    const box = sandbox({
      'ada.mjs': `
        import { existsSync } from 'node:fs';
        import { setTimeout } from 'node:timers/promises';
        await setTimeout(300);
        export default ({ seat }) => async ({ tick }) => {
          while (tick === 2 && !existsSync('go')) await setTimeout(20);
          return seat === 0 ? { move: 'far' } : {};
        }`,
    });
    const args = `tournament bomberman --bot ada.mjs --bot idle --rounds 2 --max-steps 3 --workers 1 ${PATIENT}`;
    const command = ['-c', IN_TERMINAL, process.execPath, MAIN, ...args.split(' ')];
    const { stdout } = await box.start('python3', command, { env: { TERM: 'xterm' } }).done;
    expect(stdout).toMatch(/^[12]\/4 {2}.+ left/);
  });
});

test('a contest that is killed resumes to the same standings, and not with a changed entry', async () => {
  const code = `
    import { existsSync, readFileSync } from 'node:fs';
    const odds = Number(readFileSync('odds', 'utf8'));
    export default ({ rng }) => {
      const stored = existsSync('c/results.jsonl') ? readFileSync('c/results.jsonl', 'utf8') : '';
      while (existsSync('stall') && stored.includes('"seats":["ada"'));
      return () => ({ bomb: rng.int(odds) === 0 });
    }`;
  const box = sandbox({ 'ada.mjs': code, odds: '12', stall: '' });
  const contest = (bots, more) =>
    `tournament bomberman ${bots} --rounds 6 --seed s --batch 2 --workers 1 --json ${PATIENT} ${more}`;
  const entries = '--bot ada=ada.mjs --bot idle --bot random';
  const { child, done } = box.launch(contest(entries, '--out c --html page'));
  await vi.waitFor(() => expect(box.read('c/results.jsonl')).toContain('"seats":["ada"'), 120_000);
  child.kill('SIGKILL');
  await done;
  rmSync(box.path('stall'));

  const stored = box.read('c/results.jsonl');
  const expectRefusal = async (bots, cause) => {
    const { status, stderr } = await box.games(contest(bots, '--out c --resume'));
    expect([status, stderr, box.read('c/results.jsonl')]).toEqual([
      2,
      expect.stringMatching(cause),
      stored,
    ]);
  };
  await expectRefusal(`${entries} --bot hunter`, /its bots do not include "hunter"/);
  await expectRefusal(entries.replace('ada.mjs', 'hunter'), /its bot "ada" has been changed/);
  box.write('ada.mjs', `${code} `);
  await expectRefusal(entries, /its bot "ada" has been changed/);
  box.write('ada.mjs', code);
  box.write('odds', '2');
  await expectRefusal(entries, /a changed bot: game \d+ \(.*ada.*\) now goes differently/);
  box.write('odds', '12');

  const standingsOf = async (more) =>
    JSON.parse((await box.games(contest(entries, more))).stdout).standings;
  const whole = await standingsOf('--out whole');
  expect(await standingsOf('--out c --html page --resume')).toEqual(whole);
  expect(await standingsOf('--out c --html page --resume')).toEqual(whole);
  expect(await box.games(contest(entries, '--out c --html odds --resume'))).toMatchObject({
    status: 2,
  });
});

needing('bwrap', () => {
  test("the guide's sandbox leaves an entry its own files, and no way to the seed", async () => {
    const { text } = parseBlocks(readPage('docs/guides/running-a-tournament.md')).find(
      ({ file }) => file === 'bwrap.sh',
    );
    const reader = `
      import { existsSync, readdirSync, writeFileSync } from 'node:fs';
      import { networkInterfaces } from 'node:os';
      import '@games/bomberman-core';
      writeFileSync('left-behind', '');
      console.error(JSON.stringify({
        files: ['class/ada/weights', 'class/bo.sh', 'c', 'bwrap.sh'].filter(existsSync),
        processes: readdirSync('/proc').filter(Number).length,
        networks: Object.keys(networkInterfaces()),
      }));
      ${IDLE}`;
    const box = sandbox({
      'bwrap.sh': text,
      'class/ada/bot.ts': reader,
      'class/ada/weights': '',
      'class/bo.sh': `read l; echo '{"protocol":1}'; while read l; do echo '{"moves":[{}]}'; done`,
    });
    const { bots } = await play(box, `--bots class --rounds 1 --batch 1 --workers 1 ${PATIENT}`, {
      more: ['--sandbox', 'sh bwrap.sh'],
    });
    expect(bots).toMatchObject({ ada: { draws: 2 }, bo: { draws: 2 } });
    expect(parseLines(box.read('c/logs/ada.log'))).toEqual([
      { files: ['class/ada/weights'], processes: 2, networks: ['lo'] },
    ]);
    expect(box.exists('left-behind')).toBe(false);
  });
});
