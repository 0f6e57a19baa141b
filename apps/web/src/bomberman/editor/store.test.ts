import { expect, test } from 'vitest';
import golden from '../../../golden/bomberman-editor-v1.json';
import { fakeBrowser } from '../../shell/storage/storage.fixture.ts';
import { BLANK_DRAFT, generateDraft } from './draft.ts';

const load = () => import('./store.ts');

/** A different map for each number, and back. */
const draft = (number) => {
  const row = number.toString(2).padStart(9, '0').replaceAll('0', '.').replaceAll('1', '+');
  return { map: [row, '1.......d', '.........'], mode: 'classic' };
};
const numberOf = ({ map }) => Number(`0b${map[0].replaceAll('.', '0').replaceAll('+', '1')}`);
const saved = (tab) =>
  tab.savedMaps.entries.map(({ data }) => numberOf(data)).sort((a, b) => a - b);
const entryOf = (tab, number) =>
  tab.savedMaps.entries.find(({ data }) => numberOf(data) === number);

async function tabWithMap(...versions) {
  const browser = fakeBrowser();
  const tab = await browser.openTab(load);
  const editor = tab.editorStore();
  for (const number of versions) editor.edit(draft(number));
  return { browser, tab, editor };
}

test.each([
  ['undo', 2],
  ['undo undo redo', 2],
  ['redo', 3],
  ['undo 4 redo', 4],
  ['3 undo', 2],
])('after versions 1, 2 and 3, "%s" shows and saves version %i', async (steps, expected) => {
  const { tab, editor } = await tabWithMap(1, 2, 3);
  for (const step of steps.split(' ')) {
    if (step in editor) editor[step]();
    else editor.edit(draft(Number(step)));
  }
  expect([editor.draft, saved(tab)]).toEqual([draft(expected), [expected]]);
});

test('the last 200 steps can be undone', async () => {
  const { editor } = await tabWithMap(...Array(250).keys());
  while (editor.canUndo) editor.undo();
  expect(editor.draft).toEqual(draft(49));
});

test('undo never leads from one map to another', async () => {
  const { tab, editor } = await tabWithMap(1);
  editor.add(BLANK_DRAFT);
  editor.edit(draft(2));
  editor.open(entryOf(tab, 1));
  editor.undo();
  expect(editor.draft).toEqual(draft(1));
  editor.edit(draft(3));
  expect(saved(await tab.reload())).toEqual([2, 3]);
});

test('a drawn map outlasts any number of new ones', async () => {
  const { tab, editor } = await tabWithMap(1);
  for (let count = 0; count < 30; count++) editor.add(generateDraft(BLANK_DRAFT, `${count}`));
  const reloaded = await tab.reload();
  expect(reloaded.savedMaps.entries).toHaveLength(31);
  expect(entryOf(reloaded, 1).data).toEqual(draft(1));
});

test('rules are saved with a map, and tell it from the same tiles without them', async () => {
  const { tab, editor } = await tabWithMap(1);
  const ruled = { ...draft(1), rules: { sight: 2 }, items: 'party', teams: [1], boss: 'yeti' };
  editor.add(ruled);
  const reloaded = await tab.reload();
  expect(reloaded.savedMaps.entries.map(({ data }) => data)).toEqual([ruled, draft(1)]);
});

test('a battle gets its rules and a team for each start, but no boss', async () => {
  const { tab, editor } = await tabWithMap();
  const shared = { map: ['1.2', '...', '3.4'], rules: { sight: 2 } };
  editor.edit({ ...shared, mode: 'classic', teams: [2, 2], boss: 'yeti' });
  expect(tab.battleMap()).toEqual({ ...shared, mode: 'battle', teams: [2, 2, 0, 1] });
});

test('a map that is opened twice is listed once', async () => {
  const { tab, editor } = await tabWithMap(1);
  for (const number of [2, 1, 2]) editor.add(draft(number));
  expect(saved(tab)).toEqual([1, 2]);
});

test('each tab edits its own map, and returns to it after a reload', async () => {
  const { browser, tab, editor } = await tabWithMap(1, 2);
  const other = await browser.openTab(load);
  expect(other.editorStore().draft).toEqual(BLANK_DRAFT);
  other.editorStore().edit(draft(7));
  await browser.settle();
  tab.focus();
  editor.undo();
  await browser.settle();
  const reloaded = await other.reload();
  expect([saved(reloaded), reloaded.editorStore().draft]).toEqual([[1, 7], draft(7)]);
});

test('undo in one tab spares what another tab drew on the same map', async () => {
  const { browser, tab, editor } = await tabWithMap(1, 2);
  const other = await browser.openTab(load);
  other.editorStore().open(entryOf(other, 2));
  other.editorStore().edit(draft(7));
  await browser.settle();
  tab.focus();
  editor.undo();
  await browser.settle();
  expect(saved(other)).toEqual([1, 7]);
});

test('deleting the open map leaves a blank one, and the other maps', async () => {
  const { tab, editor } = await tabWithMap(1);
  editor.add(draft(2));
  tab.deleteMap(entryOf(tab, 2));
  expect([editor.draft, editor.canUndo, saved(tab)]).toEqual([BLANK_DRAFT, false, [1]]);
});

test('the maps of release 1.0 open, with the one that was being edited in the editor', async () => {
  const tab = await fakeBrowser({ 'games:bomberman.editor': JSON.stringify(golden) }).openTab(load);
  const { draft: edited, shelf } = golden.data;
  expect(tab.savedMaps.entries.map(({ data }) => data)).toEqual([edited, ...shelf]);
  expect(tab.editorStore().draft).toEqual(edited);
});

test('an import adds its maps to a long list, and leaves the open map alone', async () => {
  const { tab, editor } = await tabWithMap();
  for (let number = 0; number < 25; number++) editor.add(draft(number));
  tab.savedMaps.prepareImport('bomberman.editor', golden)();
  expect([tab.savedMaps.entries.length, editor.draft]).toEqual([27, draft(24)]);
});
