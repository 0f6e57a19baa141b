import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { fakeStorage } from './storage.fixture.ts';
import { keptCopies, troubles } from './storage.ts';
import { defineStore } from './store.ts';

const KEY = 'games:times';

const openTab = () =>
  defineStore({
    key: 'times',
    version: 2,
    schema: v.array(v.number()),
    initial: [],
    migrate: (old) => old.split(',').map(Number),
    merge: (mine, other) => [...new Set([...mine, ...other])],
  });

const add = (time) => (times) => [...times, time];

test('a value is stored with its version, and read back', () => {
  const { items } = fakeStorage();
  const store = openTab();
  const listener = vi.fn();
  store.subscribe(listener);
  store.set([7]);
  expect(items.get(KEY)).toBe('{"version":2,"data":[7]}');
  expect(listener).toHaveBeenCalledOnce();
  expect(openTab().get()).toEqual([7]);
  expect(troubles.get()).toEqual([]);
});

test('two tabs keep each other’s records', () => {
  fakeStorage();
  const [first, second] = [openTab(), openTab()];
  first.get();
  second.get();
  first.update(add(1));
  second.update(add(2));
  first.update(add(3));
  expect(openTab().get()).toEqual([1, 2, 3]);
});

test('an older version is brought up to date', () => {
  fakeStorage({ [KEY]: '{"version":1,"data":"4,5"}' });
  expect(openTab().get()).toEqual([4, 5]);
});

test.each([
  ['cut short', '{"version":2,"data":[1,'],
  ['empty', ''],
  ['without a version', '[1,2]'],
  ['of the wrong shape', '{"version":2,"data":["x"]}'],
  ['too odd to migrate', '{"version":1,"data":null}'],
])('data that is %s is kept aside, and play goes on', (_, text) => {
  fakeStorage({ [KEY]: text });
  const store = openTab();
  expect(store.get()).toEqual([]);
  store.update(add(1));
  expect(troubles.get()).toEqual(['damaged']);
  expect(keptCopies()).toEqual({ 'times:1': text });
  expect(openTab().get()).toEqual([1]);
});

test('a second damaged save does not replace the first', () => {
  const { items } = fakeStorage();
  for (const text of ['one', 'two', 'one']) {
    items.set(KEY, text);
    openTab().get();
  }
  expect(keptCopies()).toEqual({ 'times:1': 'one', 'times:2': 'two' });
});

test('damaged data that cannot be copied is never written over', () => {
  const storage = fakeStorage({ [KEY]: 'damaged' });
  storage.isFull = true;
  const store = openTab();
  store.get();
  storage.isFull = false;
  store.update(add(1));
  expect(store.get()).toEqual([1]);
  expect([...storage.items]).toEqual([[KEY, 'damaged']]);
});

test('data of a newer version is left as it is', () => {
  const text = '{"version":3,"data":{"best":1}}';
  const { items } = fakeStorage({ [KEY]: text });
  const store = openTab();
  store.update(add(1));
  store.update(add(2));
  expect(store.get()).toEqual([1, 2]);
  expect([...items]).toEqual([[KEY, text]]);
  expect(troubles.get()).toEqual(['newer']);
});

test('with storage blocked the value lives in memory', () => {
  fakeStorage().isBlocked = true;
  const store = openTab();
  store.update(add(1));
  store.update(add(2));
  expect(store.toSaved()).toEqual({ version: 2, data: [1, 2] });
  expect(troubles.get()).toEqual(['blocked']);
});

test('what a full storage refused is saved once there is room, beside another tab’s work', () => {
  const storage = fakeStorage();
  const store = openTab();
  store.update(add(1));
  storage.isFull = true;
  store.update(add(2));
  expect(troubles.get()).toEqual(['full']);
  expect(openTab().get()).toEqual([1]);
  storage.isFull = false;
  openTab().update(add(3));
  store.update(add(4));
  expect(openTab().get()).toEqual([1, 2, 3, 4]);
});

test('data that its reader refuses is set aside', () => {
  fakeStorage();
  const store = openTab();
  store.set([13]);
  store.setAside();
  expect([store.get(), openTab().get()]).toEqual([[], []]);
  expect(keptCopies()).toEqual({ 'times:1': '{"version":2,"data":[13]}' });
});

test('no stored text throws, and none that was unreadable is lost', () => {
  const envelope = fc.record({ version: fc.integer({ min: 0, max: 3 }), data: fc.jsonValue() });
  const texts = fc.oneof(fc.string(), fc.json(), envelope.map(JSON.stringify));
  const property = fc.property(texts, (text) => {
    const { items } = fakeStorage({ [KEY]: text });
    const store = openTab();
    store.update(add(1));
    expect(store.get().at(-1)).toBe(1);
    if (troubles.get().length > 0) expect([...items.values()]).toContain(text);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
