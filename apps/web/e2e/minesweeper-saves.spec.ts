import type { Page } from '@playwright/test';
import {
  expect,
  freezeClock,
  openApp,
  PHONE,
  readDatabase,
  readList,
  seedStore,
  test,
} from './app.fixture.ts';
import {
  button,
  cell,
  centreOf,
  click,
  colourAt,
  counter,
  expectBoard,
  finishSmall,
  OPENED,
  openBoard,
  SMALL,
} from './minesweeper.fixture.ts';

/** Plays the first click on one of the four mirror images of `SMALL`, and returns its mirror. */
async function openCorner(page: Page, corner: number) {
  const mirror = (x: number, y: number) =>
    [corner & 1 ? 4 - x : x, corner & 2 ? 3 - y : y] as const;
  const symbolAt = ([x, y]) => SMALL[y][x];
  await openBoard(
    page,
    SMALL.map((row, y) => [...row].map((_, x) => symbolAt(mirror(x, y))).join('')),
  );
  await click(page, mirror(4, 3));
  return mirror;
}

async function win(page: Page, ms: number, corner: number) {
  const mirror = await openCorner(page, corner);
  await page.clock.fastForward(ms);
  for (const at of [mirror(1, 0), mirror(0, 1), mirror(0, 2)]) await click(page, at);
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

test('a reload and a closed tab both resume the game, with its time', { tag: '@main' }, async ({
  page,
  context,
}) => {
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
  await expect(page.getByRole('listitem')).toContainText('5×4, 3 mines, shared board');
  await button(page, 'Continue').click();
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

  await win(page, 3000, 0);
  await win(other, 5000, 1);
  await expect(other.getByRole('region', { name: 'Result' })).toContainText(
    'Number 2 of your times. Your best is 3.00 s.',
  );
  await other.close();
  await openCorner(page, 2);
  await page.keyboard.press('F2');
  await win(page, 2000, 3);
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
  await expect
    .poll(() => readDatabase(page))
    .toMatchObject([{ damaged: true, text: expect.stringContaining('precious') }]);
});

test('a second tab asks before it opens a live game, and its Restart spoils no win', async ({
  page,
  context,
}) => {
  await openBoard(page);
  await click(page, [4, 3]);
  await page.keyboard.press('p');
  await expect
    .poll(() => readList(page, 'minesweeper.saves'))
    .toMatchObject([{ status: 'playing' }]);

  const other = await context.newPage();
  await openApp(other, 'minesweeper/play');
  await expect(other.getByRole('listitem')).toContainText('Open in another tab');
  await button(other, 'Continue').click();
  await button(other, 'Open here too').click();
  await button(other, 'Resume').click();
  await click(other, [2, 0], 'right');
  await other.keyboard.press('p');
  await expect(counter(page, 'mines')).toHaveText('2/3');
  await expect(page.getByRole('region', { name: 'Paused' })).toContainText('open in another tab');
  await other.keyboard.press('F2');
  await expect(counter(other, 'opened')).toHaveText('0/17');

  await button(page, 'Resume').click();
  await finishSmall(page);
  await openApp(other, 'minesweeper/statistics');
  await expect(other.getByRole('definition')).toHaveText(['1', '1', '100%', '1', '1']);
});

test('F2 restarts a short game at once, which Undo takes back, and asks about a long one', async ({
  page,
}) => {
  await freezeClock(page);
  await openApp(page, 'minesweeper');
  await page.getByLabel('Hard').check();
  await page.locator('[type=submit]').click();
  await click(page, [4, 3]);
  await page.keyboard.press('F2');
  await expect(counter(page, 'opened')).toHaveText('0/381');
  await button(page, 'Undo').click();
  await button(page, 'Resume').click();
  await expect(counter(page, 'opened')).not.toHaveText('0/381');

  await page.clock.fastForward(10_000);
  await page.keyboard.press('F2');
  await expect(page.getByRole('dialog')).toContainText(
    'Giving up deletes it. It counts as a loss.',
  );
  await page.keyboard.press('F2');
  await button(page, 'Keep for later').click();
  await expect(counter(page, 'opened')).toHaveText('0/381');

  await button(page, 'Boards').click();
  await expect(page.getByRole('listitem')).toContainText('30×16, 99 mines (10.00 s)');
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('listitem')).toHaveCount(0);
  await page.getByRole('link', { name: 'Statistics' }).click();
  await expect(page.getByText('No games yet.')).toBeVisible();
});

test('a large board keeps its scroll and zoom over a reload', async ({ page }) => {
  await openBoard(page, 'width=200&height=200&mines=8000&seed=large');
  await click(page, [5, 5]);
  await page.mouse.wheel(2400, 2400);
  await expect(cell(page, [105, 105])).toBeInViewport();
  await button(page, 'Zoom in').click();
  await expect.poll(async () => (await cell(page, [115, 110]).boundingBox())?.width).toBe(30);
  const before = await centreOf(page, [115, 110]);

  await page.reload();
  await button(page, 'Resume').click();
  expect(await centreOf(page, [115, 110])).toEqual(before);
  await expect(page.locator('[role=gridcell]:focus')).toBeInViewport();
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('unfinished games and the start button are in sight on every phone', async ({ page }) => {
    for (let game = 0; game < 7; game++) {
      await openBoard(page, `preset=medium&seed=${game}`);
      await click(page, [4, 3]);
    }
    await button(page, 'Boards').click();
    await expect(button(page, 'Continue')).toHaveCount(7);
    for (const [width, height] of [
      [360, 560],
      [360, 640],
      [390, 720],
      [390, 844],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('[type=submit]')).toBeInViewport({ ratio: 1 });
      await expect(button(page, 'Continue').first()).toBeInViewport({ ratio: 1 });
    }
  });
});
