import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Problem } from './problem.ts';
import { exportSaves, prepareImport } from './saves.ts';
import { fakeStorage } from './storage.fixture.ts';
import { defineStore } from './store.ts';

function makeStores() {
  const best = { key: 'best', version: 1, schema: v.number(), initial: 0, merge: Math.max };
  const name = { key: 'name', version: 1, schema: v.string(), initial: '' };
  return [defineStore(best), defineStore(name)];
}

const valuesOf = (stores) => stores.map((store) => store.get());
const saved = (data, version = 1) => ({ version, data });

test('an export holds what was changed, and what could not be read', () => {
  fakeStorage({ 'games:name': '{', 'games:later': 'x', 'someone-else': 'y' });
  const stores = makeStores();
  stores[0].set(5);
  expect(exportSaves(stores)).toEqual({
    kind: 'games-saves',
    format: 1,
    saves: { best: saved(5) },
    unreadable: { 'name:1': '{', later: 'x' },
  });
});

test('an import merges records and replaces the rest, once it is accepted', () => {
  fakeStorage();
  const stores = makeStores();
  stores[0].set(9);
  stores[1].set('mine');
  const takeIn = prepareImport(stores, {
    format: 1,
    saves: { best: saved(5), name: saved('new') },
  });
  expect(valuesOf(stores)).toEqual([9, 'mine']);
  takeIn();
  expect(valuesOf(makeStores())).toEqual([9, 'new']);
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
])('%j is refused whole', (json, message) => {
  const { items } = fakeStorage();
  expect(() => prepareImport(makeStores(), json)).toThrow(message);
  expect(items.size).toBe(0);
});

test('any JSON is either imported as valid data or refused plainly', () => {
  const entry = fc.oneof(
    fc.jsonValue(),
    fc.jsonValue().map((data) => saved(data)),
  );
  const keys = fc.constantFrom('best', 'name', '__proto__', 'constructor');
  const saves = fc.oneof(fc.jsonValue(), fc.dictionary(keys, entry, { maxKeys: 2 }));
  const property = fc.property(saves, (content) => {
    fakeStorage();
    const stores = makeStores();
    try {
      prepareImport(stores, { format: 1, saves: content })();
    } catch (error) {
      expect(error).toBeInstanceOf(Problem);
    }
    expect(valuesOf(stores).map((value) => typeof value)).toEqual(['number', 'string']);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
