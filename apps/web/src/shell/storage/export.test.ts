import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fakeBrowser } from './storage.fixture.ts';

async function load() {
  const { defineStore } = await import('./store.ts');
  const stores = [
    defineStore({ key: 'best', schema: v.number(), initial: 0, merge: Math.max }),
    defineStore({ key: 'name', schema: v.string(), initial: '' }),
  ];
  return { stores, ...(await import('./export.ts')) };
}

const valuesOf = (stores) => stores.map((store) => store.value);
const saved = (data, version = 1) => ({ version, data });

test('an export holds what was changed, and what could not be read', async () => {
  const browser = fakeBrowser({ 'games:name': '{', 'games:later': 'x', 'someone-else': 'y' });
  const { stores, exportSaves } = await browser.openTab(load);
  stores[0].set(5);
  expect(exportSaves(stores)).toEqual({
    kind: 'games-saves',
    format: 1,
    saves: { best: saved(5) },
    unreadable: { 'name:1': '{', 'later:2': 'x' },
  });
});

test('an import merges records and replaces the rest, once it is accepted', async () => {
  const { stores, prepareImport, reload } = await fakeBrowser().openTab(load);
  stores[0].set(9);
  stores[1].set('mine');
  const takeIn = prepareImport(stores, {
    format: 1,
    saves: { best: saved(5), name: saved('new') },
  });
  expect(valuesOf(stores)).toEqual([9, 'mine']);
  takeIn();
  expect(valuesOf((await reload()).stores)).toEqual([9, 'new']);
});

const NEWER = 'It comes from a newer version.';
const DAMAGED = 'It is cut short or damaged.';

test.each([
  [{ format: 2, saves: {} }, NEWER],
  [{ format: 1, saves: { best: saved(5), name: saved('x', 2) } }, NEWER],
  [{ format: 1, saves: { best: saved(5), later: saved(1) } }, NEWER],
  [{ format: 1, saves: { best: saved(5), name: saved(7) } }, DAMAGED],
  [{ format: 1, saves: { best: null } }, DAMAGED],
  [{ format: 1, saves: [] }, DAMAGED],
  [{ format: '1', saves: {} }, DAMAGED],
  [{}, DAMAGED],
])('%j is refused whole', async (json, message) => {
  const { stores, prepareImport, database } = await fakeBrowser().openTab(load);
  expect(() => prepareImport(stores, json)).toThrow(message);
  expect(database.allRevisions()).toEqual([]);
});

test('any JSON is either imported as valid data or refused plainly', async () => {
  const { stores, prepareImport } = await fakeBrowser().openTab(load);
  const entry = fc.oneof(
    fc.jsonValue(),
    fc.jsonValue().map((data) => saved(data)),
  );
  const keys = fc.constantFrom('best', 'name', '__proto__', 'constructor');
  const saves = fc.oneof(fc.jsonValue(), fc.dictionary(keys, entry, { maxKeys: 2 }));
  const property = fc.property(saves, (content) => {
    try {
      prepareImport(stores, { format: 1, saves: content })();
    } catch (error) {
      expect(error.name).toBe('Problem');
    }
    expect(valuesOf(stores).map((value) => typeof value)).toEqual(['number', 'string']);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
