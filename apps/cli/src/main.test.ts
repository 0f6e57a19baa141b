// What only a real process shows: its pipes, its environment, its heap and its working directory.

import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, sandbox } from './cli.fixture.ts';
import { resultsOf } from './results/results.fixture.ts';
import { shellbox } from './tools.fixture.ts';

const REPLAY = readFileSync(join(REPOSITORY, 'apps/cli/golden/replay-v1-minesweeper.json'));

test.each([
  [{ FORCE_COLOR: '1' }, true],
  [{ FORCE_COLOR: '1', NO_COLOR: '1' }, false],
  [{ CI: 'true' }, false],
])('with %j, colour is %s', async (env, hasColor) => {
  const { stdout } = await sandbox({ r: resultsOf('w') }).games('report r', { env });
  expect(stdout.includes('\x1b[')).toBe(hasColor);
});

test.each([
  ['w', 0, ''],
  ['w.', 1, 'run 1: 1 game missing: 1\n'],
])('a closed pipe ends a report on %j quietly', async (games, status, stderr) => {
  const { child, done } = sandbox({ r: resultsOf(games) }).launch('report r');
  child.stdout.destroy();
  expect(await done).toEqual({ status, stdout: '', stderr });
});

test.each([
  ['verify mines bombs bad', 1],
  ['verify mines bombs', 0],
  ['test passes fails', 1],
  ['test passes passes2', 0],
  ['inspect mines bad', 2],
  ['simulate minesweeper --games 1 --bot bad.mjs', 1],
  ['generate --count 1e6 --set preset=hard --no-guess', 0],
])('with nobody to read its output, %s still exits with %i', async (args, status) => {
  const { child, done } = sandbox({
    mines: REPLAY,
    bombs: readFileSync(join(REPOSITORY, 'apps/cli/golden/replay-v1-bomberman.json')),
    bad: '{}',
    passes: 'game: minesweeper\nsteps: [expect: { mines: 10 }]',
    passes2: 'game: bomberman\nsteps: [expect: { tick: 0 }]',
    fails: 'game: bomberman\nsteps: [expect: { tick: 1 }]',
    'bad.mjs': 'export default () => () => null',
  }).launch(args);
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await done).status).toBe(status);
});

test('a closed pipe does not keep files from being written', async () => {
  const box = sandbox();
  const { child, done } = box.launch('generate --count 5 --out boards');
  child.stdout.destroy();
  expect([(await done).status, readdirSync(box.path('boards')).length]).toEqual([0, 5]);
});

test.each(['simulate minesweeper', 'report r --csv c', 'play bomberman --bot b.js'])(
  '%s names a working directory that was deleted',
  async (args) => {
    expect(await shellbox().sh(`mkdir gone; cd gone; rmdir ../gone; games ${args}`)).toMatchObject({
      status: 2,
      // The shell may complain first.
      stderr: expect.stringMatching(/^error: the working directory: no such file or folder\n$/m),
    });
  },
);

test('- is standard input', async () => {
  const { stdout } = await sandbox().games('verify - --json', { input: REPLAY });
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, game: 'minesweeper' });
});

test('files that parsing would not survive are refused in a small heap', async () => {
  const box = sandbox({
    lists: `{"game":"bomberman","moves":[${'[],'.repeat(6e6)}0]}`,
    returns: `{${'\r'.repeat(2e7)}`,
    large: '',
  });
  truncateSync(box.path('large'), 2 ** 26 + 1);
  const env = { NODE_OPTIONS: '--max-old-space-size=128' };
  const { status, stdout } = await box.games('verify lists returns large --json', { env });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).map(({ code }) => code)).toEqual([
    'too-large',
    'bad-replay',
    'too-large',
  ]);
});
