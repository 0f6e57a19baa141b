import { readFileSync } from 'node:fs';
import {
  downloadFrom,
  dropFile,
  expect,
  expectAccessible,
  openApp,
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

test('an export carries a game in progress to another browser', async ({ page }) => {
  await startGame(page);
  const { name, path, text } = await exportSaves(page);
  expect(name).toMatch(/^games-saves-\d{4}-\d\d-\d\d\.json$/);
  await page.reload();
  await page.evaluate(() => localStorage.clear());
  await page.reload();

  await dropFile(page, name, text);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  expect(await readStore(page, 'minesweeper.games')).toBeUndefined();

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

test('a change in one tab shows in another', async ({ page, context }) => {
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
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  });
  await startGame(page);
  await expect(notice(page)).toHaveText(/This browser blocks storage/);
  await button(page, 'Dismiss').click();
  await finishSmall(page);
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
  const { saves } = JSON.parse((await exportSaves(page)).text);
  expect(saves['minesweeper.games'].data[0].replay.result.status).toBe('won');
});

test('with storage full a game plays, and says so', async ({ page }) => {
  await openApp(page);
  await page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`filler-${index}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await startGame(page);
  await expect(notice(page)).toHaveText(/Storage is full/);
});

test('a damaged save is kept, exported, and deleted only on request', async ({ page }) => {
  await seedStore(page, 'minesweeper.games', 'scribble');
  await startGame(page);
  await expect(notice(page)).toHaveText(/A save was damaged/);
  const { unreadable } = JSON.parse((await exportSaves(page)).text);
  expect(unreadable).toEqual({ 'minesweeper.games:1': '{"version":1,"data":"scribble"}' });
  await expect(page.getByText('1 damaged save is set aside')).toBeVisible();
  await button(page, 'Delete damaged saves').click();
  expect(JSON.parse((await exportSaves(page)).text).unreadable).toEqual({});
});

test('a save of a newer version is left untouched', async ({ page }) => {
  await seedStore(page, 'settings', { tongue: 'la' }, 99);
  await openApp(page, 'settings');
  await expect(notice(page)).toHaveText(/comes from a newer version/);
  await page.getByRole('radio', { name: 'Polski' }).check();
  await expect(page).toHaveTitle('Ustawienia');
  expect(await readStore(page, 'settings')).toEqual({ tongue: 'la' });
});
