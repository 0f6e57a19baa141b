import { expect, test } from 'vitest';
import manual from '../../../docs/spec/saves.md?raw';
import everything from '../golden/saves-every-key-lists-v1.json';
import release1 from '../golden/saves-every-key-v1.json';
import flagByClick from '../golden/saves-flag-by-click-v1.json';
import lessons from '../golden/saves-lessons-v1.json';
import online from '../golden/saves-online-v1.json';
import party from '../golden/saves-party-v1.json';
import positions from '../golden/saves-positions-v1.json';
import { fakeBrowser } from '../src/shell/storage/storage.fixture.ts';
import { loadApp } from './app-tab.fixture.ts';

// Found in the source, so that a new store cannot be left without a sample.
const sources = import.meta.glob(['../src/**/*.ts', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const keysInSource = Object.values(sources).flatMap((text) =>
  [...text.matchAll(/(?:defineStore|new SaveList)\b.*\(\{\s+key: '(.+)'/g)].map(([, key]) => key),
);

test('the saved exports have a sample of every store, and the manual names each', () => {
  expect(
    Object.keys({
      ...everything.saves,
      ...party.saves,
      ...online.saves,
      ...positions.saves,
      ...lessons.saves,
    }).sort(),
  ).toEqual(keysInSource.sort());
  expect(keysInSource.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

test.each([
  ['first', everything],
  ['party', party],
  ['positions', positions],
  ['online', online],
  ['lessons', lessons],
  ['flag by click', flagByClick],
])('every field of the %s export is imported, once, and exported again', async (_, file) => {
  const tab = await fakeBrowser().openTab(loadApp);
  tab.importFile(file);
  tab.importFile(file);
  const reloaded = await tab.reload();
  expect(reloaded.exportFile()).toEqual(file);
  for (const entry of reloaded.bomber.savedGames.entries)
    expect(reloaded.bomber.GameSlot.open(entry)).toBeDefined();
});

test('an unfinished game keeps its 3BV range and its flagging by click', async () => {
  const tab = await fakeBrowser().openTab(loadApp);
  tab.importFile(flagByClick);
  expect(tab.mines.resume(tab.mines.savedGames.entries[0])).toBe(true);
  const { board, game } = tab.mines.current.value;
  expect(board).toMatchObject({ bbbv: { min: 20, max: 25 }, autoFlag: true });
  expect(game.view().rows[4]).toBe('####1###');
});

async function importRelease1() {
  const tab = await fakeBrowser().openTab(loadApp);
  tab.importFile(release1);
  return tab;
}

function visitAfterRelease1() {
  const items = Object.entries(release1.saves).map(([key, saved]) => [
    `games:${key}`,
    JSON.stringify(saved),
  ]);
  return fakeBrowser(Object.fromEntries(items)).openTab(loadApp);
}

test.each([
  ['export', importRelease1],
  ['localStorage', visitAfterRelease1],
])('every key in the %s of release 1.0 opens whole', async (_, open) => {
  const tab = await (await open()).reload();
  const { saves, unreadable } = tab.exportFile();
  const {
    'minesweeper.games': games,
    'bomberman.campaign': campaign,
    'bomberman.battle': battle,
    'bomberman.trial': trial,
    'bomberman.editor': editor,
    ...unchanged
  } = release1.saves;
  const entriesOf = (key) => saves[key].data.map(({ data }) => data);

  expect(unreadable).toEqual({});
  expect(saves).toMatchObject(unchanged);
  expect(entriesOf('bomberman.maps')).toEqual([editor.data.draft, ...editor.data.shelf]);
  expect(new Set(entriesOf('bomberman.games'))).toEqual(
    new Set([campaign.data, battle.data, trial.data]),
  );
  const byTime = games.data.toSorted((a, b) => b.changedAt - a.changedAt);
  expect(entriesOf('minesweeper.saves')).toMatchObject(
    byTime.map(({ changedAt, underWay, seed, ...kept }) => kept),
  );
  for (const entry of tab.bomber.savedGames.entries)
    expect(tab.bomber.GameSlot.open(entry)).toBeDefined();
  for (const entry of tab.mines.savedGames.entries) expect(tab.mines.resume(entry)).toBe(true);
});
