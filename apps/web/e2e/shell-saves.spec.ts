import { readFileSync } from 'node:fs';
import {
  downloadFrom,
  dropFile,
  expect,
  expectAccessible,
  openApp,
  readDatabase,
  readList,
  readStore,
  seedStore,
  test,
} from './app.fixture.ts';
import {
  button,
  click,
  expectBoard,
  finishSmall,
  OPENED,
  openBoard,
} from './minesweeper.fixture.ts';

const notice = (page) => page.locator('.notice');

async function startGame(page) {
  await openBoard(page);
  await click(page, [4, 3]);
  await expectBoard(page, OPENED);
}

async function exportSaves(page) {
  await openApp(page, 'saves');
  return downloadFrom(page, button(page, 'Export saves'));
}

test('an export carries a game in progress to another browser', { tag: '@main' }, async ({
  page,
}) => {
  await startGame(page);
  const { name, path, text } = await exportSaves(page);
  expect(name).toMatch(/^games-saves-\d{4}-\d\d-\d\d\.json$/);
  await page.reload();
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect.poll(() => readList(page, 'minesweeper.saves')).toEqual([]);

  await dropFile(page, name, text);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  expect(await readList(page, 'minesweeper.saves')).toEqual([]);

  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import saves…').click();
  await (await chooser).setFiles(path);
  await button(page, 'Import').click();
  await expect(notice(page)).toHaveText('The saves have been imported.');
  await openApp(page, 'minesweeper');
  await button(page, 'Resume').last().click();
  await expectBoard(page, OPENED);
});

test('an export made by the first release still imports, and both games resume', async ({
  page,
}) => {
  await openApp(page);
  await dropFile(
    page,
    'saves.json',
    readFileSync(new URL('../golden/saves-v1.json', import.meta.url)),
  );
  await button(page, 'Import').click();
  await expect(page.locator('html')).toHaveAttribute('data-reduced-motion');
  await button(page, 'Dismiss').click();
  await openApp(page, 'minesweeper');
  await button(page, 'Resume').last().click();
  await expectBoard(page, OPENED);
  await openApp(page, 'bomberman');
  await button(page, 'Resume campaign').click();
  await expect(page.getByRole('heading', { name: 'PAUSED' })).toBeVisible();
  await expect(page.locator('.bomb-counter').filter({ hasText: 'Lives' })).toHaveText(/2/);
});

test('a change in one tab shows in another', { tag: '@main' }, async ({ page, context }) => {
  const other = await context.newPage();
  await openApp(other, 'settings');
  await openApp(page, 'settings');
  await page.getByRole('radio', { name: 'Polski' }).check();
  await other.getByRole('radio', { name: 'Pełne' }).check();
  await expect(page.getByRole('radio', { name: 'Pełne' })).toBeChecked();
  expect(await readStore(page, 'settings')).toEqual({ language: 'pl', motion: 'full' });
});

test('with storage blocked a game plays, and can still be exported', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await startGame(page);
  await expect(notice(page)).toHaveText(/This browser blocks storage/);
  await button(page, 'Dismiss').click();
  await finishSmall(page);
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
  const { saves } = JSON.parse((await exportSaves(page)).text);
  expect(saves['minesweeper.records'].data[0].games[0].win).toBeDefined();
});

test('with storage full the app asks, and saves once there is room', async ({ page, baseURL }) => {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  const setQuota = (quotaSize) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await openApp(page, 'settings');
  await setQuota(1);
  await page.getByRole('radio', { name: 'Full' }).check();
  await expect(page.getByRole('dialog', { name: 'Storage is full' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete some saves…').click();
  await expect(page.getByText('There is no room for your latest progress')).toBeVisible();
  expect(await readStore(page, 'settings')).toBeUndefined();

  await setQuota(undefined);
  await button(page, 'Try to save again').click();
  await expect(page.getByText('There is no room for your latest progress')).toBeHidden();
  expect(await readStore(page, 'settings')).toEqual({ language: 'auto', motion: 'full' });
});

test('a move made just before the tab closes is kept', { tag: '@main' }, async ({
  page,
  context,
}) => {
  await openBoard(page);
  await click(page, [4, 3]);
  await page.goto('about:blank');
  const next = await context.newPage();
  await openApp(next, 'minesweeper');
  await button(next, 'Resume').last().click();
  await expectBoard(next, OPENED);
});

test('persistent storage is asked for once there is something to keep', async ({ page }) => {
  await page.addInitScript(() => {
    window.persistCalls = 0;
    navigator.storage.persist = async () => ++window.persistCalls > 0;
  });
  await openApp(page, 'minesweeper');
  expect(await page.evaluate(() => window.persistCalls)).toBe(0);
  await startGame(page);
  await expect.poll(() => page.evaluate(() => window.persistCalls)).toBe(1);
  await expect(notice(page)).toHaveCount(0);
});

test('Safari’s players are told once of its seven days, and offered the export', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
  });
  await startGame(page);
  await expect(notice(page)).toHaveText(/after seven days without a visit/);
  const { text } = await downloadFrom(page, button(page, 'Export saves'));
  expect(JSON.parse(text).kind).toBe('games-saves');

  await page.reload();
  await openBoard(page, ['*..', '...', '.*.']);
  await click(page, [2, 0]);
  await expect.poll(() => readList(page, 'minesweeper.saves')).toHaveLength(2);
  await expect(notice(page)).toHaveCount(0);
});

test('a damaged save is kept, exported, and deleted only on request', async ({ page }) => {
  await seedStore(page, 'minesweeper.games', 'scribble');
  await startGame(page);
  await expect(notice(page)).toHaveText(/A save was damaged/);
  const { unreadable } = JSON.parse((await exportSaves(page)).text);
  expect(unreadable).toEqual({ 'minesweeper.games:1': '{"version":1,"data":"scribble"}' });
  await expect(page.getByText('1 damaged save is set aside')).toBeVisible();
  await button(page, 'Delete damaged saves').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete damaged saves' }).click();
  expect(JSON.parse((await exportSaves(page)).text).unreadable).toEqual({});
});

test('a save of a newer version is left untouched', async ({ page }) => {
  await seedStore(page, 'settings', { tongue: 'la' }, 99);
  await openApp(page, 'settings');
  await expect(notice(page)).toHaveText(/comes from a newer version/);
  await page.getByRole('radio', { name: 'Polski' }).check();
  await expect(page).toHaveTitle('Ustawienia');
  const texts = (await readDatabase(page)).map(({ text }) => text);
  expect(texts).toContain('{"version":99,"data":{"tongue":"la"}}');
});
