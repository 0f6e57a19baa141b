import { expect, test } from 'vitest';
import link from '../../../golden/minesweeper-position-link-v1.json';
import { fakeBrowser } from '../../shell/storage/storage.fixture.ts';
import { loadMinesweeperTab } from '../play/tab.fixture.ts';

async function loadTab() {
  const tab = await loadMinesweeperTab();
  const { positionStore } = await import('./store.ts');
  const { paint } = await import('./draft.ts');
  const { unpackText } = await import('../../shell/routing/link.ts');
  return {
    ...tab,
    ...(await import('./practice.ts')),
    unpackText,
    draft: () => positionStore().draft,
    undo: () => positionStore().undo(),
    paint: (x, y, symbol) =>
      positionStore().change(paint(positionStore().draft, [{ x, y }], symbol)),
    drop: (text) => tab.openFile({ name: 'a.txt', bytes: Buffer.from(text.replaceAll('/', '\n')) }),
    listed: () => tab.savedPositions.entries.map(({ data }) => data.rows.join('/')).sort(),
  };
}

const openTab = () => fakeBrowser().openTab(loadTab);

test('a text position opens on the analysis board, with a guess for a missing mine count', async () => {
  const tab = await openTab();
  expect(await tab.drop('mines: 1/#?/11')).toEqual({ path: 'analyse' });
  expect(tab.draft()).toMatchObject({ rows: ['##', '11'], mines: 1, isCountGuessed: undefined });
  await tab.drop(Array(30).fill('1'.padEnd(16, '#')).join('/'));
  expect(tab.draft()).toMatchObject({ mines: 99, isCountGuessed: true });
});

test('an edited position outlasts a reload and other positions, and an untouched one gives way', async () => {
  const tab = await openTab();
  await tab.drop('mines: 1/##/1#');
  tab.paint(1, 1, 'F');
  const reloaded = await tab.reload();
  expect(reloaded.draft().rows).toEqual(['##', '1F']);
  await reloaded.drop('mines: 2/##/2#');
  await reloaded.drop('mines: 3/##/3#');
  expect(reloaded.listed()).toEqual(['##/1F', '##/3#']);
  reloaded.undo();
  expect(reloaded.draft().rows).toEqual(['##', '2#']);
});

test('undoing the opening of a position goes back to the edited one, with no copy of it', async () => {
  const tab = await openTab();
  await tab.drop('mines: 1/##/1#');
  tab.paint(1, 1, 'F');
  await tab.drop('mines: 2/##/2#');
  tab.undo();
  expect(tab.listed()).toEqual(['##/1F']);
  tab.paint(0, 0, '1');
  expect(tab.listed()).toEqual(['1#/1F']);
});

test('a position that is too large is refused, and changes nothing', async () => {
  const tab = await openTab();
  await expect(tab.drop(`mines: 1/1${'#'.repeat(255)}`)).rejects.toThrow('the limit is 255×255');
  expect(tab.listed()).toEqual([]);
});

test('the sample link opens, and is written again as it was', async () => {
  const tab = await openTab();
  const text = tab.unpackText(link.route.split('/').at(-1));
  expect(await tab.openLink('position', text)).toEqual({ path: 'analyse' });
  expect(tab.draft()).toMatchObject(link.position);
  expect(tab.formatPositionLink(tab.draft())).toBe(text);
});

test.each([
  [{ format: 2, rows: ['#'], mines: 0 }, 'has format 2'],
  [{ format: 1, rows: ['#', '##'], mines: 0 }, 'does not hold a position'],
  [{ format: 1, rows: ['9#'], mines: 0 }, 'does not hold a position'],
  [{ format: 1, rows: [], mines: 0 }, 'does not hold a position'],
])('the link %j is refused', async (json, message) => {
  const tab = await openTab();
  expect(() => tab.openLink('position', JSON.stringify(json))).toThrow(message);
});

test('play from a position begins there, keeps the game in progress, and sets no record', async () => {
  const tab = await openTab();
  tab.openQuery({ layout: '*.*../...../...../*....' });
  tab.play([4, 3]);
  const rows = ['F##10', '#2110', '#1000', '#1000'];
  tab.beginPractice(rows, ['*.*..', '.....', '.....', '*....']);
  expect(tab.rows()).toEqual(rows);
  expect(tab.current.value.isRunning).toBe(true);
  tab.play([1, 0], [0, 1], [0, 2]);
  expect(tab.current.value.game.status).toBe('won');
  expect(tab.results()).toEqual([]);
  expect(tab.unfinished()).toHaveLength(1);
});
