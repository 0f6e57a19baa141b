import type { Page } from '@playwright/test';
import { expect, test } from './app.fixture.ts';
import { button, cell, expectBoard, OPENED, openBoard, spoken } from './minesweeper.fixture.ts';

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a whole game is played by keys, with every result announced', { tag: '@main' }, async ({
  page,
}) => {
  await openBoard(page);
  const focused = page.locator(':focus');
  await expect(focused).toHaveAccessibleName('covered, row 1, column 1');
  await press(page, 'Control+End Enter');
  await expectBoard(page, OPENED);
  await expect(spoken(page)).toHaveText('Opened 14 cells.');

  await press(page, 'j');
  await expect(focused).toHaveAccessibleName('1, row 1, column 4');
  await press(page, 'n');
  await expect(spoken(page)).toHaveText(
    'Around: 1 covered, 0 flags. Left: covered. Right: empty. Down left: 1. Down: 1. Down right: empty.',
  );
  await press(page, 'ArrowLeft f');
  await expect(spoken(page)).toHaveText('Flagged. 2 mines left.');
  await press(page, 'ArrowDown Space');
  await expect(spoken(page)).toHaveText('2.');
  await press(page, 'Space');
  await expect(spoken(page)).toHaveText('Nothing changed.');
  await press(page, 's');
  await expect(spoken(page)).toContainText('2 mines left, 2 cells to open');

  await press(page, 'Home Enter ArrowDown Enter');
  await expect(spoken(page)).toHaveText(/^You won! Time: [\d.]+ s\. New best time!$/);
  await press(page, 'Tab');
  await expect(button(page, 'Watch replay')).toBeFocused();
  await press(page, 'F2');
  await expect(spoken(page)).toHaveText('New game: 5×4, 3 mines, shared board.');
  await expect(focused).toHaveAccessibleName('covered, row 3, column 1');
});

test('letter keys work on a Russian layout', async ({ page }) => {
  await openBoard(page);
  await press(page, 'Control+End Enter Control+Home');
  await page.locator(':focus').dispatchEvent('keydown', { key: 'а', code: 'KeyF' });
  await expectBoard(page, ['F##10', ...OPENED.slice(1)]);
  await page.locator(':focus').dispatchEvent('keydown', { key: 'з', code: 'KeyP' });
  await expect(button(page, 'Resume')).toBeVisible();
});

test('a large board has one tab stop, and only the cells in sight', async ({ page }) => {
  await openBoard(page, 'width=200&height=200&mines=8000&seed=large');
  const grid = page.getByRole('grid');
  await expect(grid).toHaveAttribute('aria-rowcount', '200');
  await expect(cell(page, [199, 199])).toHaveCount(0);

  await press(page, 'Control+End PageUp');
  await expect(cell(page, [199, 189])).toBeFocused();
  await expect(cell(page, [199, 189])).toBeInViewport();
  await expect(cell(page, [0, 0])).toHaveCount(0);
  await expect(grid.locator('[tabindex="0"]')).toHaveCount(1);

  await press(page, 'Tab');
  await expect(button(page, 'Flag mode')).toBeFocused();
  await press(page, 'Shift+Tab');
  await expect(cell(page, [199, 189])).toBeFocused();
});
