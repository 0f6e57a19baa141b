import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { fakeBrowser } from './storage.fixture.ts';

const KEY = 'games:times';

async function load() {
  const { defineStore } = await import('./store.ts');
  const { unreadableKinds } = await import('./codec.ts');
  const store = defineStore({
    key: 'times',
    schema: v.array(v.number()),
    initial: [],
    merge: (mine, other) => [...new Set([...mine, ...other])].sort(),
  });
  return { store, unreadableKinds };
}

const add = (time) => (times) => [...times, time];
const textsOf = (tab) => tab.database.allRevisions().map(({ text }) => text);

test('a value is stored with its version, and read back', async () => {
  const tab = await fakeBrowser().openTab(load);
  tab.store.set([6]);
  tab.store.set([7]);
  const reloaded = await tab.reload();
  expect(textsOf(reloaded)).toEqual(['{"version":1,"data":[7]}']);
  expect(reloaded.store.value).toEqual([7]);
  expect(reloaded.unreadableKinds.value).toEqual([]);
});

test('two tabs that write at the same moment keep each other’s records', async () => {
  const browser = fakeBrowser();
  const [first, second] = [await browser.openTab(load), await browser.openTab(load)];
  first.store.update(add(1));
  second.store.update(add(2));
  first.store.update(add(3));
  await browser.settle();
  expect([first.store.value, second.store.value]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
  second.store.update(add(4));
  expect(textsOf(await second.reload())).toEqual(['{"version":1,"data":[1,2,3,4]}']);
});

test('what release 1.0 left in localStorage moves to the database', async () => {
  const browser = fakeBrowser({
    [KEY]: '{"version":1,"data":[4,5]}',
    'games-kept:times:1': 'scribble',
    'someone-else': 'theirs',
  });
  const tab = await (await browser.openTab(load)).reload();
  expect(tab.store.value).toEqual([4, 5]);
  expect(tab.database.allRevisions().find(({ damaged }) => damaged).text).toBe('scribble');
  expect({ ...browser.localStorage }).toEqual({ 'someone-else': 'theirs' });
});

test('it stays in localStorage, and can be played, while the database has no room', async () => {
  const browser = fakeBrowser({ [KEY]: '{"version":1,"data":[4,5]}' });
  browser.isFull = true;
  expect((await browser.openTab(load)).store.value).toEqual([4, 5]);
  expect(Object.keys(browser.localStorage)).toEqual([KEY]);
});

test.each([
  ['cut short', '{"version":1,"data":[1,', 'damaged'],
  ['empty', '', 'damaged'],
  ['without a version', '[1,2]', 'damaged'],
  ['of the wrong shape', '{"version":1,"data":["x"]}', 'damaged'],
  ['of a newer version', '{"version":2,"data":{"best":1}}', 'newer'],
])('data that is %s is kept, and play goes on', async (_, text, kind) => {
  const tab = await fakeBrowser({ [KEY]: text }).openTab(load);
  expect(tab.store.value).toEqual([]);
  tab.store.update(add(1));
  expect(tab.unreadableKinds.value).toEqual([kind]);
  const reloaded = await tab.reload();
  expect(reloaded.store.value).toEqual([1]);
  expect(textsOf(reloaded)).toEqual(['{"version":1,"data":[1]}', text]);
});

test('with storage blocked the value lives in memory', async () => {
  const browser = fakeBrowser();
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const { store, database } = await browser.openTab(load);
  store.update(add(1));
  store.update(add(2));
  expect(store.toSaved()).toEqual({ version: 1, data: [1, 2] });
  expect(database.writeFailure.value).toBe('blocked');
});

test('what a full storage refused is saved once there is room, beside another tab’s work', async () => {
  const browser = fakeBrowser();
  const { store, database } = await browser.openTab(load);
  store.update(add(1));
  await browser.settle();
  browser.isFull = true;
  store.update(add(2));
  store.update(add(3));
  await browser.settle();
  expect(database.writeFailure.value).toBe('full');
  const other = await browser.openTab(load);
  expect(other.store.value).toEqual([1]);
  browser.isFull = false;
  other.store.update(add(4));
  await database.retryWrites();
  expect(database.writeFailure.value).toBeUndefined();
  expect((await other.reload()).store.value).toEqual([1, 2, 3, 4]);
});

test('data that its reader refuses is set aside', async () => {
  const tab = await fakeBrowser().openTab(load);
  tab.store.set([13]);
  tab.store.setAside();
  const reloaded = await tab.reload();
  expect([tab.store.value, reloaded.store.value]).toEqual([[], []]);
  expect(textsOf(reloaded)).toEqual(['{"version":1,"data":[13]}']);
});

test('no stored text throws, and none that was unreadable is lost', async () => {
  const envelope = fc.record({ version: fc.integer({ min: 0, max: 3 }), data: fc.jsonValue() });
  const texts = fc.sample(fc.oneof(fc.string(), fc.json(), envelope.map(JSON.stringify)), {
    seed: 1,
    numRuns: 1000,
  });
  const items = Object.fromEntries(texts.map((text, index) => [`games:${index}`, text]));
  const tab = await fakeBrowser(items).openTab(() => import('./store.ts'));
  for (const [index, text] of texts.entries()) {
    const key = String(index);
    const store = tab.defineStore({ key, schema: v.array(v.number()), initial: [] });
    const wasRead = store.toSaved() !== undefined;
    store.update(add(1));
    expect(store.value.at(-1)).toBe(1);
    if (!wasRead) expect(tab.database.revisionsOf(key).value[1].text).toBe(text);
  }
});
