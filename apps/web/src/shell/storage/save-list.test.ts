import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fakeBrowser } from './storage.fixture.ts';

async function load() {
  const { SaveList, SaveSlot } = await import('./save-list.ts');
  const { openElsewhere } = await import('./tabs.ts');
  const legacyKeys = { old: (names) => names.map((data) => ({ data })) };
  const list = new SaveList({ key: 'names', schema: v.string(), legacyKeys });
  return { list, openElsewhere, open: (entry) => new SaveSlot(list, entry) };
}

const namesIn = ({ list }) => list.entries.map(({ data }) => data);

async function twoTabsOnOneEntry() {
  const browser = fakeBrowser();
  const first = await browser.openTab(load);
  const mine = first.open();
  mine.save('start');
  const second = await browser.openTab(load);
  return { browser, first, second, mine, theirs: second.open(second.list.entries[0]) };
}

test('a list has no limit, and a slot keeps one entry up to date', async () => {
  const tab = await fakeBrowser().openTab(load);
  const slot = tab.open();
  slot.save('a');
  for (let index = 0; index < 300; index++) tab.list.put(`other ${index}`);
  slot.save('ab');
  const reloaded = await tab.reload();
  expect(namesIn(reloaded)).toHaveLength(301);
  expect(reloaded.list.entriesOfThisTab.map(({ data }) => data)).toEqual(['ab']);
});

test.each([
  ['at the same moment', false],
  ['one after the other', true],
])('two tabs that change one entry %s keep both versions', async (_, hasHeard) => {
  const { browser, first, second, mine, theirs } = await twoTabsOnOneEntry();
  mine.save('mine');
  if (hasHeard) await browser.settle();
  theirs.save('theirs');
  await browser.settle();
  mine.save('mine 2');
  theirs.save('theirs 2');
  await browser.settle();
  for (const tab of [first, second]) expect(namesIn(tab).sort()).toEqual(['mine 2', 'theirs 2']);
  expect(new Set(first.list.entries.map(({ id }) => id)).size).toBe(2);
});

test('a slot can go on from another tab’s version', async () => {
  const { browser, second, mine, theirs } = await twoTabsOnOneEntry();
  expect(theirs.newer).toBeUndefined();
  mine.save('start, more');
  await browser.settle();
  theirs.hold(theirs.newer);
  theirs.save(`${theirs.entry.data}, end`);
  expect(namesIn(second)).toEqual(['start, more, end']);
});

test('removing an entry spares what another tab has added to it', async () => {
  const { browser, second, mine, theirs } = await twoTabsOnOneEntry();
  mine.save('start, more');
  theirs.remove();
  await browser.settle();
  expect(namesIn(second)).toEqual(['start, more']);
});

test('a tab knows what other tabs have open, until they let go or close', async () => {
  const { browser, first, second, mine, theirs } = await twoTabsOnOneEntry();
  const { id } = mine.entry;
  await browser.settle();
  expect([first.openElsewhere.value.has(id), second.openElsewhere.value.has(id)]).toEqual([
    true,
    true,
  ]);
  theirs.close();
  await browser.settle();
  expect(first.openElsewhere.value.size).toBe(0);
  await first.close();
  await browser.settle();
  expect(second.openElsewhere.value.size).toBe(0);
});

test('a list of release 1.0 is converted once, in its order', async () => {
  const browser = fakeBrowser({ 'games:old': '{"version":1,"data":["new","older"]}' });
  const tab = await browser.openTab(load);
  expect(namesIn(tab)).toEqual(['new', 'older']);
  tab.list.remove(tab.list.entries[0]);
  expect(namesIn(await tab.reload())).toEqual(['older']);
});

test('an import adds what is missing, and replaces nothing', async () => {
  const { list } = await fakeBrowser().openTab(load);
  const entry = list.put('a');
  const exported = JSON.parse(JSON.stringify(list.toSaved()));
  list.prepareImport('names', exported)();
  expect(namesIn({ list })).toEqual(['a']);
  list.put('ab', entry);
  list.prepareImport('names', exported)();
  list.prepareImport('old', { version: 1, data: ['a', 'c', 'c'] })();
  expect(namesIn({ list }).sort()).toEqual(['a', 'ab', 'c']);
  expect(list.prepareImport('old', { version: 1, data: [7] })).toBe('damaged');
});

test('deleting an entry that a full storage refused also deletes its stored version', async () => {
  const browser = fakeBrowser();
  const tab = await browser.openTab(load);
  const slot = tab.open();
  slot.save('stored');
  await browser.settle();
  browser.isFull = true;
  slot.save('refused');
  await browser.settle();
  slot.remove();
  expect(namesIn(await tab.reload())).toEqual([]);
});
