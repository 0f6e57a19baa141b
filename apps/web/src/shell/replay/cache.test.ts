import { expect, test, vi } from 'vitest';
import { fakeBrowser } from '../storage/storage.fixture.ts';
import { cacheReplay, listCachedReplays, readCachedReplay } from './cache.ts';

test('the 50 replays opened last are kept', async () => {
  fakeBrowser();
  for (const number of [...Array(50).keys(), 0, 50]) await cacheReplay(`r${number}`, `${number}`);
  const routes = await listCachedReplays();
  expect([routes.length, ...routes.slice(0, 3)]).toEqual([50, 'r50', 'r0', 'r49']);
  expect([await readCachedReplay('r0'), await readCachedReplay('r1')]).toEqual(['0', undefined]);
});

test('older replays go once there are 32 MB, and the newest stays even if it is larger', async () => {
  fakeBrowser();
  const megabytes = (count) => 'x'.repeat(count * 2 ** 20);
  for (const route of 'abc') await cacheReplay(route, megabytes(12));
  expect(await listCachedReplays()).toEqual(['c', 'b']);
  await cacheReplay('d', megabytes(33));
  expect(await listCachedReplays()).toEqual(['d']);
});

test('with storage blocked, nothing is kept and nothing fails', async () => {
  vi.stubGlobal('indexedDB', undefined);
  await cacheReplay('a', 'text');
  expect([await readCachedReplay('a'), await listCachedReplays()]).toEqual([undefined, []]);
});
