import { chmodSync, readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { resultsOf, runOf } from '../results/results.fixture.ts';
import { readStoredGames, repair } from './resume.ts';

async function recover(box, run) {
  const job = { run, bots: [] };
  const games = [];
  const stored = await readStoredGames(box.path('r'), job, (record) => games.push(record));
  if (stored.needsRepair) await repair(box.path('r'), job);
  return { ...stored, games };
}

test('keeps every whole game of a file that is cut at any byte', async () => {
  const text = resultsOf('wl');
  const box = scratchFolder();
  for (let length = 0; length <= text.length; length++) {
    box.write('r', text.slice(0, length));
    const lines = Math.max(1, text.slice(0, length + 1).split('\n').length - 1);
    expect((await recover(box, runOf({ count: 2 }))).games).toHaveLength(lines - 1);
    expect(box.read('r')).toBe(`${text.split('\n').slice(0, lines).join('\n')}\n`);
  }
});

test('repairs UTF-16, and a game that is there twice', async () => {
  const box = scratchFolder({
    r: Buffer.from(`\ufeff${resultsOf('w.l.')}${resultsOf('w...')}`, 'utf16le'),
  });
  expect([...(await recover(box, runOf())).done]).toEqual([1, 0, 1, 0]);
  expect(box.read('r')).toBe(resultsOf('w.l.'));
});

test.each([
  [{ seed: 't' }, 'seed is "s", not "t"'],
  [{ count: 5 }, 'count is 4, not 5'],
  [{ config: { preset: 'hard' } }, 'config.preset is "easy", not "hard"'],
  [{ bots: ['b'] }, 'bots is ["a"], not ["b"]'],
  [{ sources: { a: '1' } }, 'sources.a is nothing, not "1"'],
  [{ maxSteps: 7 }, 'maxSteps is 100, not 7'],
  [{ shard: { index: 1, of: 2 } }, 'shard.of is 1, not 2'],
])('refuses to go on with %j, and leaves the file alone', async (fields, cause) => {
  const box = scratchFolder({ r: resultsOf('wl..') });
  await expect(recover(box, runOf(fields))).rejects.toThrow(
    `r:1: cannot resume a different run: its ${cause}`,
  );
  expect([readdirSync(box.dir), box.read('r')]).toEqual([['r'], resultsOf('wl..')]);
});

test.each([
  ['as it was written', false, (text) => text],
  ['with a cut line', true, (text) => `${text}{"index`],
  [
    'with CRLF and no last line end, at the same size',
    true,
    (text) => text.trim().replace('\n', '\r\n'),
  ],
])('a file %s keeps its mode and its neighbours', async (_, needsRepair, save) => {
  const box = scratchFolder({ r: save(resultsOf('w...')), 'r.partial': 'mine' });
  chmodSync(box.path('r'), 0o620);
  expect(await recover(box, runOf())).toMatchObject({ needsRepair });
  expect([box.read('r'), statSync(box.path('r')).mode & 0o777]).toEqual([resultsOf('w...'), 0o620]);
  expect([readdirSync(box.dir), box.read('r.partial')]).toEqual([['r', 'r.partial'], 'mine']);
});
