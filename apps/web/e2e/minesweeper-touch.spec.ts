import type { Page } from '@playwright/test';
import { expect, freezeClock, PHONE, test } from './app.fixture.ts';
import {
  type At,
  button,
  cell,
  centreOf,
  changeSettings,
  counter,
  expectBoard,
  fingersOn,
  note,
  openBoard,
} from './minesweeper.fixture.ts';

test.use(PHONE);

/** `SMALL` as a phone turns it. */
const OPENED_UPRIGHT = ['####', '112#', '001#', '0011', '0000'];

async function tap(page: Page, at: At) {
  const { x, y } = await centreOf(page, at);
  await page.touchscreen.tap(x, y);
}

// Playwright sends no taps to Firefox.
test('taps win a game on a board that is turned upright', { tag: ['@main', '@chromium'] }, async ({
  page,
}) => {
  await openBoard(page);
  await tap(page, [0, 4]);
  await expectBoard(page, OPENED_UPRIGHT);

  await button(page, 'Flag mode').tap();
  await tap(page, [3, 2]);
  await tap(page, [2, 2]);
  await expectBoard(page, ['####', '1122', '001F', '0011', '0000']);

  await button(page, 'Flag mode').tap();
  await tap(page, [1, 0]);
  await tap(page, [2, 0]);
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
});

test('the tap that loses does not press the button that appears under it', async ({ page }) => {
  // With no fade, the button is there at once.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openBoard(page, Array(7).fill('**.****'));
  await tap(page, [1, 4]);
  await expect(page.getByRole('definition').nth(1)).toHaveText('0/7');
  await expect(page.getByRole('heading', { name: 'You lost' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('Restart asks before it gives up a long game', async ({ page }) => {
  await freezeClock(page);
  await openBoard(page);
  await tap(page, [0, 4]);
  await page.clock.fastForward(60_000);
  await button(page, 'Restart').tap();
  await button(page, 'Cancel').tap();
  await button(page, 'Resume').tap();
  await expectBoard(page, OPENED_UPRIGHT);

  await button(page, 'Restart').tap();
  await button(page, 'Give up').tap();
  await expect(counter(page, 'opened')).toHaveText('0/17');
});

test('a press is long or short by its own times, however late the page handles it', async ({
  page,
}) => {
  await openBoard(page);
  await changeSettings(page, () => page.getByLabel('Long press').fill('600'));
  const fingers = await fingersOn(page);
  await fingers.press(await centreOf(page, [0, 0]), 650);
  await expectBoard(page, ['F###', '####', '####', '####', '####']);
  await fingers.press(await centreOf(page, [0, 4]), 550);
  await expectBoard(page, ['F###', ...OPENED_UPRIGHT.slice(1)]);
});

test('in either mode, a finger that rests and then drags or pinches plays no move', async ({
  page,
}) => {
  await freezeClock(page);
  await openBoard(page);
  const fingers = await fingersOn(page);
  const from = await centreOf(page, [1, 1]);
  const gestures = [
    () => fingers.move({ x: from.x, y: from.y + 60 }),
    () => fingers.down(from, { x: from.x + 60, y: from.y }),
    () => fingers.down(from, { x: from.x, y: 20 }),
  ];
  for (let mode = 0; mode < 2; mode++) {
    for (const goOn of gestures) {
      await fingers.down(from);
      await page.clock.runFor(450);
      await goOn();
      await fingers.up();
    }
    await button(page, 'Flag mode').tap();
  }
  await expectBoard(page, Array(5).fill('####'));
});

test('the board stays still when a hint appears', async ({ page }) => {
  await openBoard(page);
  await tap(page, [0, 4]);
  const before = await page.getByRole('grid').boundingBox();
  await button(page, 'Hint').tap();
  await expect(note(page)).toContainText('Mine: ');
  expect(await page.getByRole('grid').boundingBox()).toEqual(before);
});

test('a drag pans and a pinch zooms, and neither opens a cell', async ({ page }) => {
  await freezeClock(page);
  await openBoard(page, 'preset=hard&seed=touch');
  await expect(page.getByRole('grid')).toHaveAccessibleName('Minefield, 30 rows, 16 columns');
  const before = await cell(page, [5, 8]).boundingBox();
  expect(before?.width).toBe(32);

  const fingers = await fingersOn(page);
  const from = await centreOf(page, [5, 8]);
  await fingers.down(from);
  await fingers.move({ x: from.x - 40, y: from.y - 100 });
  await fingers.up();
  await expect.poll(() => centreOf(page, [5, 8])).toEqual({ x: from.x - 40, y: from.y - 100 });

  const { x, y } = await centreOf(page, [5, 8]);
  await fingers.down({ x: x - 40, y }, { x: x + 40, y });
  await fingers.move({ x: x - 60, y }, { x: x + 60, y });
  await fingers.up();
  await expect
    .poll(async () => (await cell(page, [5, 8]).boundingBox())?.width)
    .toBeCloseTo(48, -0.3);
  const after = await centreOf(page, [5, 8]);
  expect(Math.hypot(after.x - x, after.y - y)).toBeLessThan(3);
  await expect(page.locator('[data-counter]')).toHaveText([
    'Opened 0/381',
    'Mines 99/99',
    'Time 0',
  ]);
});
