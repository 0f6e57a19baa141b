import { expect, test } from 'vitest';
import { formatProgress } from './progress.ts';
import { playInOrder } from './schedule.ts';

const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A schedule whose batches end when the test says so. */
function start(total, settings = {}) {
  const [batches, delivered, stop] = [[], [], new AbortController()];
  const done = playInOrder({
    indexes: Array(total).keys(),
    total,
    workers: 2,
    batchSize: 1,
    play: (indexes) =>
      new Promise((resolve, fail) => batches.push({ indexes, end: () => resolve(indexes), fail })),
    deliver: (indexes) => delivered.push(...indexes),
    signal: stop.signal,
    ...settings,
  });
  return { batches, delivered, stop, done };
}

test('results come in order, and only so many wait behind a slow batch', async () => {
  const { batches, delivered, done } = start(300);
  for (let at = 1; at < batches.length; at++) {
    batches[at].end();
    await settle();
  }
  expect([batches.length, delivered]).toEqual([128, []]);
  for (const batch of batches) {
    batch.end();
    await settle();
  }
  await done;
  expect(delivered).toEqual([...Array(300).keys()]);
});

test('a group stays with one worker, until another has nothing else to do', async () => {
  const groupOf = (index) => Math.floor(index / 5);
  const { batches, delivered, done } = start(15, { batchSize: 2, groupOf });
  for (const at of [1, 2, 3, 0, 4, 6, 7, 5, 8]) {
    batches[at].end();
    await settle();
  }
  await done;
  expect(batches.map(({ indexes }) => indexes.join('+')).join(' ')).toBe(
    '0+1 5+6 7+8 9 10+11 2+3 12+13 14 4',
  );
  expect(delivered).toEqual([...Array(15).keys()]);
});

test('nothing is delivered or started after a stop', async () => {
  const { batches, delivered, stop, done } = start(10);
  stop.abort();
  await done;
  batches[0].end();
  await settle();
  expect([batches.length, delivered]).toEqual([2, []]);
});

test('a batch that fails ends the run', async () => {
  const { batches, done } = start(10);
  batches[1].fail(new Error('the disk is full'));
  await expect(done).rejects.toThrow('the disk is full');
});

test.each([
  [{ done: 0, total: 10 }, '░░░░░░░░░░░░░░░░░░░░░░░░  0/10'],
  [
    { done: 5, total: 10, note: 'ada leads' },
    '████████████░░░░░░░░░░░░  5/10  10 s left  ada leads  0.5/s',
  ],
  [{ done: 5, total: 10, errors: 2 }, '████████████░░░░░░░░░░░░  5/10  10 s left  2 errors  0.5/s'],
  [
    { done: 6000, total: 24_000, resumed: 5000 },
    '██████░░░░░░░░░░░░░░░░░░  6,000/24,000  3 min 0 s left  100/s',
  ],
])('ten seconds in, %j shows as %s', (progress, line) => {
  expect(formatProgress({ errors: 0, resumed: 0, ...progress }, 10_000)).toBe(line);
});
