import { describe, expect, test } from 'vitest';
import { createProgram } from '../args/program.ts';
import { sandbox } from '../cli.fixture.ts';
import { shellbox } from '../tools.fixture.ts';
import { printed, serve, until } from './server.fixture.ts';

/** Drops a bomb and stays on it. It logs what it is told of the game and of its end. */
const PROGRAM = `import { createInterface } from 'node:readline';
for await (const line of createInterface({ input: process.stdin })) {
  const { config, turns, results = [] } = JSON.parse(line);
  if (config) console.error('mode', config.mode, 'seed', config.seed);
  for (const { outcome } of results) console.error('outcome', outcome);
  const moves = turns?.map(() => ({ bomb: true }));
  console.log(JSON.stringify(config ? { protocol: 1, allResults: true } : { moves }));
}`;
const EXEC = `exec:"${process.execPath}" program.mjs`;

const lastLine = ({ stderr }) => stderr.trim().split('\n').at(-1);

describe('a round is played to its end', () => {
  test('in a Bomberman battle between a program and a built-in bot', async () => {
    const box = sandbox({ 'program.mjs': PROGRAM });
    const { host } = await serve(box);
    const first = await host('bomberman', '--bot', EXEC, '--set', 'players=2', '--json');
    const second = await box.games(['join', first.link, '--bot', 'idle', '--out', 'r.json']);
    const { status, stdout, stderr } = await first.done;
    expect([status, second.status]).toEqual([0, 0]);
    expect(JSON.parse(stdout)).toMatchObject({ outcome: 'lost', winners: [1] });
    expect(stderr).toMatch(/mode battle seed undefined\n.*outcome lost/s);
    expect(second.stdout).toMatch(/\n0 Bot +0\n1 idle \(you\) +1 +won\n$/);
    expect((await box.games('verify r.json')).stdout).toContain('won by seat 1');
  });

  test('in Minesweeper co-op, hosted by a spectator', async () => {
    const box = sandbox();
    const { host } = await serve(box);
    const { link, done } = await host(...'minesweeper --watch --set mode=Co-op --json'.split(' '));
    await Promise.all(['fast', 'best'].map((bot) => box.games(['join', link, '--bot', bot])));
    expect(JSON.parse((await done).stdout)).toMatchObject({ seat: null, winners: [0, 1] });
  });

  test('in a room that a person made, where the bot gets ready by itself', async () => {
    const box = sandbox();
    const { person } = await serve(box);
    const ada = await person({ type: 'create', game: 'minesweeper', watch: true });
    const joined = [0, 1].map(() => box.games(['join', ada.link, '--bot', 'fast', '--json']));
    await until(() => ada.room.members.filter(({ ready }) => ready).length === 2);
    ada.send({ type: 'start' });
    for (const { stdout } of await Promise.all(joined)) {
      expect(JSON.parse(stdout).result.status).toBe('won');
    }
  });

  test('in a room whose host has left, where a person takes over rather than a bot', async () => {
    const box = sandbox();
    const { person } = await serve(box);
    const ada = await person({ type: 'create', game: 'minesweeper', watch: true });
    const joined = [0, 1].map(() => box.games(['join', ada.link, '--bot', 'fast']));
    await until(() => ada.room.members.filter(({ ready }) => ready).length === 2);
    const bob = await person({ type: 'join', code: ada.room.code, watch: true });
    ada.leave();
    await until(() => bob.room.host !== ada.you);
    expect(bob.room.host).toBe(bob.you);
    bob.send({ type: 'start' });
    expect(await Promise.all(joined)).toMatchObject([{ status: 0 }, { status: 0 }]);
  });

  test('by the examples in the help', async () => {
    const box = shellbox();
    const { url } = await serve(box);
    const [host, join] = ['host', 'join'].map((name) => {
      let help = '';
      const command = createProgram().commands.find((each) => each.name() === name);
      command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
      return /^ {2}\$ (.*)/m.exec(help)[1];
    });
    const script = `${host.replace(/http\S+/, url)} 2>log &
      until grep -q room log; do sleep 0.1; done
      ${join.replace(/'.*'/, '"$(head -1 log)"')}; wait $!; games verify round.json`;
    expect(await box.sh(script)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^ok /m),
    });
  });
});

test('a bot that fails leaves its seat, and the command names the cause', async () => {
  const FAILURES = {
    'throws.js': ['throw new Error("oops")', 'oops (throws.js:1)'],
    'loops.js': ['for (;;);', 'it gave no answer within 2 s'],
    'waits.js': [
      'return new Promise(() => setInterval(() => {}, 100))',
      'it gave no answer within 2 s',
    ],
    'empty.js': ['return []', 'it answered with an empty list of moves'],
    'off.js': [
      'return { type: "reveal", x: 16, y: 0 }',
      'its move was refused (out-of-bounds): (16, 0) is off the 16×16 board',
    ],
  };
  const files = Object.entries(FAILURES).map(([name, [body]]) => [
    name,
    `export default () => () => { ${body} };`,
  ]);
  const box = sandbox({ ...Object.fromEntries(files), 'package.json': '{"type":"module"}' });
  const { host } = await serve(box);
  const first = await host('minesweeper', '--bot', 'fast', '--players', '7', '--json');
  const bots = [...Object.keys(FAILURES), 'exec:exit 3'];
  const failed = await Promise.all(
    bots.map((bot) => box.games(['join', first.link, '--bot', bot, '--timeout', '2'])),
  );
  const causes = [...Object.values(FAILURES).map(([, cause]) => cause), 'it exited with status 3'];
  expect(failed.map((run) => [run.status, lastLine(run)])).toEqual(
    causes.map((cause) => [1, `error: the bot failed: ${cause}`]),
  );
  const { outcome, seats } = JSON.parse((await first.done).stdout);
  expect([outcome, seats.filter(({ resigned }) => resigned).length]).toEqual(['won', 6]);
});

test('a room that cannot be had is wrong input', async () => {
  const box = sandbox();
  const { url, person, child, done } = await serve(box);
  const full = await person({ type: 'create', game: 'minesweeper', seats: ['person', 'easy'] });
  const locked = await person({ type: 'create', game: 'minesweeper' });
  locked.send({ type: 'lock', locked: true });
  await until(() => locked.room.locked);
  const refusal = async (args) => {
    const { status, stdout, stderr } = await box.games(args);
    expect([status, stdout]).toEqual([2, '']);
    return stderr;
  };

  const messages = await Promise.all(
    [
      `join ${full.link} --bot fast`,
      `join ${full.link} --bot hunter`,
      `join ${locked.link} --watch`,
      `join ${url}#/room/00000000 --watch`,
      `host minesweeper --server ${url} --watch --set width=99`,
    ].map(refusal),
  );
  expect(messages).toEqual([
    'error: the room is full; --watch needs no seat\n',
    expect.stringContaining('error: --bot must be one of random, fast, best'),
    'error: the room is locked\n',
    'error: there is no such room: the link is wrong, or everyone has left\n',
    'error: the server refused the settings: width must be an integer from 5 to 50\n',
  ]);
  child.kill('SIGKILL');
  await done;
  expect(await refusal(`join ${full.link} --watch`)).toBe(
    `error: no games server answers at ${url}\n`,
  );
});

test('Ctrl-C gives the seat up at once, and a server that stops is a failure', async () => {
  const box = sandbox();
  const { host, child } = await serve(box);
  const first = await host('minesweeper', '--bot', 'fast', '--players', '3');
  const freed = printed(first.child.stderr, /1 more player\n(waiting for 2 more players)/);
  const second = box.launch(['join', first.link, '--bot', 'fast']);
  await printed(second.child.stderr, /(waiting)/);
  second.child.kill('SIGINT');
  expect((await second.done).status).toBe(130);
  await freed;
  child.kill('SIGTERM');
  const ended = await first.done;
  expect([ended.status, lastLine(ended)]).toEqual([1, 'error: the server is shutting down']);
});
