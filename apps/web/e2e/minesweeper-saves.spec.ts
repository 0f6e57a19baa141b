import type { Page } from '@playwright/test';
import { expect, freezeClock, openApp, readStore, seedStore, test } from './app.fixture.ts';
import {
  button,
  click,
  colourAt,
  counter,
  expectBoard,
  finishSmall,
  OPENED,
  openBoard,
} from './minesweeper.fixture.ts';

async function win(page: Page, ms: number) {
  await openBoard(page);
  await click(page, [4, 3]);
  await page.clock.fastForward(ms);
  await finishSmall(page);
}

test('a pause, or leaving the tab, stops the clock and hides the board', async ({ page }) => {
  await freezeClock(page);
  await openBoard(page);
  await click(page, [4, 3]);
  // A headless browser shows every tab at once, so this one has to be told that it is hidden.
  const leaveTab = () =>
    page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
  for (const pause of [() => page.keyboard.press('p'), leaveTab]) {
    await page.clock.fastForward(2000);
    await pause();
    await expect(page.getByRole('gridcell')).toHaveCount(0);
    await expect(page.locator('canvas')).toBeHidden();
    await page.clock.fastForward(60_000);
    await expect(button(page, 'Resume')).toBeFocused();
    await page.keyboard.press('Enter');
    await expectBoard(page, OPENED);
  }
  await expect(counter(page, 'time')).toHaveText('4');
});

test('a reload and a closed tab both resume the game, with its time', async ({ page, context }) => {
  await freezeClock(page);
  await openBoard(page);
  await click(page, [4, 3]);
  await page.clock.fastForward(7000);
  await page.reload();
  await button(page, 'Resume').click();
  await expect(counter(page, 'time')).toHaveText('7');
  await click(page, [2, 0], 'right');
  await page.clock.fastForward(1000);
  await page.close();

  const next = await context.newPage();
  await openApp(next, 'minesweeper');
  await button(next, 'Resume').click();
  await expectBoard(next, ['##F10', ...OPENED.slice(1)]);
});

test('Back and Forward move between the screens, and another board erases no game', async ({
  page,
}) => {
  await openBoard(page);
  await click(page, [4, 3]);
  await button(page, 'Boards').click();
  await page.getByLabel('Medium').check();
  await page.getByRole('main').getByRole('button', { name: 'Start' }).click();
  await expect(counter(page, 'mines')).toHaveText('40/40');
  await page.goBack();
  await expect(page.getByLabel('Medium')).toBeChecked();
  await page.goForward();
  await expect(counter(page, 'mines')).toHaveText('40/40');

  await page.goBack();
  await page.getByRole('button', { name: 'Continue: 5×4' }).click();
  await button(page, 'Resume').click();
  await expectBoard(page, OPENED);
  await expect.poll(() => colourAt(page, [4, 3])).toBe('#d8f5d0');
});

test('two tabs add to the same statistics, and a restart counts as a loss', async ({
  page,
  context,
}) => {
  await freezeClock(page);
  const other = await context.newPage();
  await openApp(other, 'minesweeper/statistics');
  await expect(other.getByText('No games yet.')).toBeVisible();

  await win(page, 3000);
  await win(other, 5000);
  await expect(other.getByRole('region', { name: 'Result' })).toContainText(
    'Number 2 of your times. Your best is 3.00 s.',
  );
  await other.close();
  await openBoard(page);
  await click(page, [4, 3]);
  await page.keyboard.press('F2');
  await win(page, 2000);
  await expect(page.getByText('New best time!', { exact: true })).toBeAttached();

  await openApp(page, 'minesweeper/statistics');
  await expect(page.getByRole('definition')).toHaveText(['4', '3', '75%', '1', '2']);
  await expect(page.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    '1',
    '2.00 s',
    '4',
    '2.00',
    /2025/,
  ]);
  await expect(page.getByRole('figure').getByRole('img')).toHaveAccessibleName(
    'Last 4 games, oldest first: 3.00 s; 5.00 s; lost; 2.00 s',
  );
});

test('a saved game that the engine refuses is kept aside, and play goes on', async ({ page }) => {
  const board = { width: 8, height: 8, mines: 10, kind: 'uniform' };
  const damaged = { board, seed: 'a', changedAt: 1, underWay: true, replay: { moves: 'precious' } };
  await seedStore(page, 'minesweeper.games', [damaged]);
  await openApp(page, 'minesweeper');
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await expect(page.getByRole('radio', { name: 'Easy' })).toBeChecked();
  expect(await readStore(page, 'minesweeper.games')).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain('precious');
});

test('a tab that was left behind goes on from the moves made in another', async ({
  page,
  context,
}) => {
  await openBoard(page);
  await click(page, [4, 3]);
  await page.keyboard.press('p');
  await expect.poll(() => readStore(page, 'minesweeper.games')).toMatchObject([{ underWay: true }]);

  const other = await context.newPage();
  await openApp(other, 'minesweeper');
  await button(other, 'Resume').click();
  await click(other, [2, 0], 'right');
  await button(other, 'Boards').click();

  await expect(counter(page, 'mines')).toHaveText('2/3');
  await button(page, 'Resume').click();
  await click(page, [0, 0], 'right');
  await page.reload();
  await button(page, 'Resume').click();
  await expectBoard(page, ['F#F10', ...OPENED.slice(1)]);
});

test('five unfinished games leave the start button in sight on a phone', async ({ page }) => {
  for (let game = 0; game < 5; game++) {
    await openBoard(page);
    await click(page, [4, 3]);
  }
  await button(page, 'Boards').click();
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(5);
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('[type=submit]')).toBeInViewport({ ratio: 1 });
  }
});
