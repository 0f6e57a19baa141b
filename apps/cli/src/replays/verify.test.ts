import { createBomberman } from '@games/bomberman-core';
import { createMinesweeper } from '@games/minesweeper-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { damaged, SAVED_FORMS } from '../io/saved.fixture.ts';
import { resultsOf } from '../results/results.fixture.ts';
import { openReplayFile } from './open.ts';

const mines = createMinesweeper({ layout: ['.*.'], seed: 's' });
for (const x of [0, 2]) mines.command({ type: 'reveal', x, y: 0 });
const bomb = createBomberman({ seed: 's' });
bomb.step([{ move: 'right' }], 28);

const REPLAY = JSON.stringify(mines.toReplay(), null, 2);
const edited = (fields) => JSON.stringify({ ...mines.toReplay(), ...fields });

test('replays of both games verify to their digests', async () => {
  const box = scratchFolder({ m: REPLAY, b: JSON.stringify(bomb.toReplay()) });
  expect(await box.games('verify m b')).toEqual({
    status: 0,
    stderr: '',
    stdout: `ok m: minesweeper, won after 2 steps, digest ${mines.digest()}
ok b: bomberman, unfinished after 28 steps, digest ${bomb.digest()}\n`,
  });
  const { stdout } = await box.games('verify m --json');
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    digest: mines.digest(),
    result: { status: 'won' },
  });
});

test('each bad replay gets one line with its cause, and the others are still checked', async () => {
  const bad = {
    cut: [REPLAY.slice(0, -20), 'bad-replay', 'cut short'],
    edited: [
      edited({ moves: mines.toReplay().moves.slice(0, 1) }),
      'replay-mismatch',
      'the moves end at step 1',
    ],
    other: [edited({ game: 'bomberman' }), 'bad-replay', ''],
    unknown: [edited({ game: 'chess' }), 'bad-replay', 'game must be one of'],
    newer: [edited({ format: 99 }), 'unsupported-version', 'format version 99'],
    long: [
      JSON.stringify({ ...bomb.toReplay(), moves: ['R*6000001'] }),
      'too-large',
      '6000000 steps',
    ],
    yaml: [
      'game: minesweeper\nsteps:\n  - move: reveal 0 0\n    events: []',
      'bad-replay',
      'unknown format',
    ],
    flow: ['{ game: minesweeper }', 'bad-replay', 'unknown format'],
    comma: [`\n${REPLAY.replace('"rules": 1,', '"rules": 1')}`, 'bad-replay', 'breaks at line 6'],
    empty: ['', 'bad-replay', 'the file is empty'],
    board: ['*.\n..\n', 'bad-replay', '`games solve` reads it'],
    header: [resultsOf('.'), 'bad-replay', '`games report` reads it'],
    results: [resultsOf('w'), 'bad-replay', '`games report` reads it'],
  };
  const names = Object.keys(bad);
  const box = scratchFolder({
    ...Object.fromEntries(names.map((name) => [name, bad[name][0]])),
    good: REPLAY,
  });
  const { status, stdout, stderr } = await box.games(['verify', ...names, 'good', '--json']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).map(({ code }) => code)).toEqual([
    ...names.map((name) => bad[name][1]),
    undefined,
  ]);
  expect(stderr.trimEnd().split('\n')).toEqual(
    names.map((name) => expect.stringMatching(`^error: ${name}: .*${bad[name][2]}`)),
  );
});

test('a replay whose meta names the other game is still its own', async () => {
  const replay = bomb.toReplay({ not: 'minesweeper' });
  const { plugin } = await openReplayFile(scratchFolder({ r: JSON.stringify(replay) }).path('r'));
  expect(plugin.definition.name).toBe('bomberman');
});

test('a file that cannot be read is wrong input', async () => {
  const result = await scratchFolder().games('verify gone');
  expect(result).toEqual({
    status: 2,
    stdout: '',
    stderr: 'error: gone: no such file or folder\n',
  });
});

test.each(SAVED_FORMS)('a replay saved %s opens', async (_, save) => {
  const { viewer } = await openReplayFile(scratchFolder({ r: save(`${REPLAY}\n`) }).path('r'));
  expect(viewer.seek(2).status).toBe('won');
});

test('a damaged replay opens as it was, or gets a plain message', async () => {
  const box = scratchFolder();
  const property = fc.asyncProperty(damaged(REPLAY), async (text) => {
    box.write('r', text);
    const ending = await openReplayFile(box.path('r')).then(
      ({ viewer }) => viewer.result.status,
      ({ name }) => name,
    );
    expect(['won', 'GameError', 'InputError']).toContain(ending);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
