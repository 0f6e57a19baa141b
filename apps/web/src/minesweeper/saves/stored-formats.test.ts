import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { beforeEach, expect, test } from 'vitest';
import { fakeBrowser } from '../../shell/storage/storage.fixture.ts';
import { loadMinesweeperTab } from '../play/tab.fixture.ts';

const golden = (name: string) =>
  readFileSync(new URL(`../../../golden/${name}`, import.meta.url), 'utf8');
const STORES = {
  ...JSON.parse(golden('minesweeper-stores-v1.json')),
  'minesweeper.practised': JSON.parse(golden('minesweeper-practised-v1.json')),
};
const LINK = golden('minesweeper-board-link-v1.json');
const TOP_ROWS = ['####1000', '###21000', '#2110000'];

/** A tab in a browser where release 1.0 has left these stores. */
function tabAfterUpgrade(stores) {
  const items = Object.entries(stores).map(([key, saved]) => [
    `games:${key}`,
    JSON.stringify(saved),
  ]);
  return fakeBrowser(Object.fromEntries(items)).openTab(loadMinesweeperTab);
}

let tab: Awaited<ReturnType<typeof tabAfterUpgrade>>;
beforeEach(async () => {
  tab = await tabAfterUpgrade(STORES);
});

const openLink = (text: string) => tab.openLink('board', text) && tab.current.value;
const openQuery = (text: string) =>
  tab.openQuery(Object.fromEntries(new URLSearchParams(text))) && tab.current.value;

test('settings, records and games of release 1.0 still open', () => {
  const [settings, lastChoice] = tab.stores;
  expect(settings.value).toMatchObject({ theme: 'classic', longPressMs: 250 });
  expect(lastChoice.value).toEqual({ width: 30, height: 16, mines: 99, kind: 'no-guess' });
  expect(tab.records.value).toEqual(STORES['minesweeper.records'].data);
  tab.resumeLastGame();
  const session = tab.current.value;
  expect(tab.rows().slice(0, 3)).toEqual(TOP_ROWS);
  expect([session.elapsedMs, session.state.value.view.minesLeft]).toEqual([4200, 9]);
});

test('a daily game of release 1.0 keeps its help, and is found by its mines', async () => {
  const { saves } = JSON.parse(golden('saves-every-key-v1.json'));
  tab = await tabAfterUpgrade({ 'minesweeper.games': saves['minesweeper.games'] });
  expect(tab.unfinished()).toHaveLength(2);
  const session = openQuery(
    `layout=${saves['minesweeper.games'].data[0].replay.config.layout.join('/')}`,
  );
  expect([session.board.kind, session.elapsedMs, session.state.value.helped]).toEqual([
    'daily',
    182,
    true,
  ]);
});

test('a finished game of release 1.0 stays in the list while others are played', async () => {
  openQuery('layout=*.');
  tab.play([1, 0]);
  const { board, seed, replay } = tab.savedGames.entries[0].data;
  const data = [{ board, seed, changedAt: 1, underWay: false, replay }];
  tab = await tabAfterUpgrade({ 'minesweeper.games': { version: 1, data } });
  tab.resumeLastGame({ evenIfFinished: true });
  expect(tab.rows()).toEqual(['F1']);
  openQuery('seed=next');
  expect(tab.savedGames.entries.map((entry) => entry.data.status)).toEqual(['won']);
});

test('a board that release 1.0 has practised or recorded is not a first attempt', () => {
  const isRepeat = (seed: string) => openQuery(`seed=${seed}`).isRepeat;
  expect(['club-night', 'b', 'another'].map(isRepeat)).toEqual([true, true, false]);
});

test('a board link of release 1.0 still gives its board', async () => {
  tab = await tabAfterUpgrade({});
  expect(openLink(LINK).start).toEqual({ x: 3, y: 3 });
  tab.play([3, 3]);
  expect(tab.rows().slice(0, 3)).toEqual(TOP_ROWS);
});

test.each([
  ['{"format":1', 'the link does not hold a board'],
  ['{"format":2,"board":"new"}', 'the board link has format 2'],
  ['{"format":1,"options":{"mines":64}}', 'mines must be'],
  ['{"format":1,"options":{"width":2000}}', 'the limit is 255×255'],
  ['{"format":1,"options":{},"start":{"x":8,"y":0}}', 'the start cell (8, 0) is off the board'],
])('the link %s is refused', (text, message) => {
  expect(() => openLink(text)).toThrow(message);
});

test('an address gives its options to the engine', () => {
  const { config } = openQuery('width=9&mines=12&seed=007&placement=spread').game;
  expect(config).toMatchObject({
    width: 9,
    height: 8,
    mines: 12,
    seed: '007',
    placement: 'spread',
  });
});

/** The text with a stretch of it replaced. */
function damaged(text: string) {
  const patch = fc.oneof(
    fc.constantFrom('', '0', '-1', '1e99', 'null', '[]', '{}', '"'),
    fc.string(),
  );
  return fc
    .tuple(fc.nat(text.length), fc.nat(6), patch)
    .map(([at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));
}

function openSave(text: string) {
  const saved = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
  for (const entry of tab.savedGames.entries) tab.savedGames.remove(entry);
  const importGames = tab.savedGames.prepareImport('minesweeper.games', saved);
  if (typeof importGames === 'function') importGames();
  for (const entry of tab.savedGames.entries) tab.resume(entry);
}

test.each([
  ['link', LINK, openLink],
  ['address', 'width=9&height=9&mines=12&seed=a&firstClick=opening', openQuery],
  ['save', JSON.stringify(STORES['minesweeper.games']), openSave],
])('a damaged %s gives a game or a plain error', (_, text, open) => {
  const property = fc.property(damaged(text), (input) => {
    try {
      open(input);
    } catch (error) {
      expect(['GameError', 'Problem']).toContain(error.name);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
