import { expect, test, vi } from 'vitest';
import manual from '../../../docs/web-app.md?raw';
import everything from '../golden/saves-every-key-v1.json';
import { fakeStorage } from '../src/shell/storage.fixture.ts';
import { defineStore } from '../src/shell/store.ts';

vi.mock('../src/shell/store.ts', { spy: true });

// Found in the source, so that a new store cannot be left without a sample.
const sources = import.meta.glob(['../src/**/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
for (const [path, text] of Object.entries(sources)) {
  if (text.includes('defineStore')) await import(path);
}
const stores = vi.mocked(defineStore).mock.results.map(({ value }) => value);

test('the saved export has a sample of every store, and the manual names each', () => {
  const keys = stores.map(({ key }) => key);
  expect(Object.keys(everything.saves).sort()).toEqual(keys.sort());
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

test('every field of that export is imported, and exported again', () => {
  fakeStorage();
  for (const store of stores) store.prepareImport(everything.saves[store.key])();
  const saves = Object.fromEntries(stores.map((store) => [store.key, store.toSaved()]));
  expect(saves).toEqual(everything.saves);
});
