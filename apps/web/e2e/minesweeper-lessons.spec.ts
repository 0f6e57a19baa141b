import { explainCell } from '@games/minesweeper-core/solver';
import type { Page } from '@playwright/test';
import {
  expect,
  expectAccessible,
  expectNoOverflow,
  openApp,
  PHONE,
  POLISH,
  test,
} from './app.fixture.ts';
import { button, cell, click, counter, note, openBoard, readBoard } from './minesweeper.fixture.ts';

/** The covered cells around the numbers that the task names, each with whether it is a mine. */
async function readAnswer(page: Page) {
  await expect(note(page)).toContainText('Cells to decide');
  const task = await note(page).innerText();
  const position = { rows: await readBoard(page), mines: 14 };
  const answer = new Map();
  for (const [, row, column] of task.matchAll(/row (\d), column (\d)/g)) {
    for (let near = 0; near < 9; near++) {
      const [x, y] = [Number(column) - 2 + (near % 3), Number(row) - 2 + Math.floor(near / 3)];
      if (position.rows[y]?.[x] !== '#') continue;
      const isMine = explainCell(position, { x, y }).mines.some((at) => at.x === x && at.y === y);
      answer.set(`${x},${y}`, { at: [x, y], isMine });
    }
  }
  return [...answer.values()];
}

test('a puzzle is solved by keyboard, a wrong answer shows why, and progress is kept', async ({
  page,
}) => {
  await openApp(page, 'minesweeper');
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.getByRole('link', { name: '1-2-1 Not started' }).click();
  await expect(note(page)).toContainText('The mines are beside the 1s');
  await expect(button(page, 'Start the puzzles')).toBeFocused();
  await page.keyboard.press('Enter');
  for (const { at, isMine } of await readAnswer(page))
    await cell(page, at).press(isMine ? 'f' : 'Enter');
  await expect(note(page)).toContainText('Solved!');
  await expect(button(page, 'Next puzzle')).toBeFocused();
  await page.keyboard.press('Enter');

  await click(page, (await readAnswer(page)).find(({ isMine }) => isMine).at);
  await expect(note(page)).toContainText(/No: row \d, column \d is a mine\. .*Mine: row/);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.reload();
  await expect(page.getByRole('link', { name: '1-2-1 1 of 2 solved' })).toBeVisible();
  await expectAccessible(page);
});

test('a needless guess leads to the lesson that was missed', async ({ page }) => {
  await openBoard(page, ['.*.*.', '.....', '.....']);
  await click(page, [2, 2]);
  await click(page, [1, 0]);
  await page.getByRole('link', { name: 'Lesson: 1-2-1' }).click();
  await expect(page).toHaveURL(/learn\/1-2-1$/);
});

test('a board is pasted, flagged by a click on a number, and exported', async ({ page }) => {
  await openApp(page, 'minesweeper');
  await button(page, 'Settings').click();
  await page.getByLabel('A click on a number flags its mines').check();
  await button(page, 'OK').click();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '?b=53&m=201');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(
    page.getByRole('heading', { name: /5×3, 2 mines, shared board, flags by click/ }),
  ).toBeVisible();
  await click(page, [0, 1]);
  await click(page, [2, 0]);
  await expect(counter(page, 'mines')).toHaveText('1/2');
  await click(page, [4, 2]);
  await button(page, 'Export board').click();
  await page.getByLabel('Format').selectOption({ label: 'Game ID of Mines' });
  await expect(page.getByRole('textbox')).toHaveValue('5x3:0,1,md0da');
});

test.describe('on a phone, in Polish', () => {
  test.use({ ...PHONE, ...POLISH });

  test('a text box takes a paste, a 3BV range gives a star, and a lesson fits', async ({
    page,
  }) => {
    await openApp(page, 'minesweeper');
    await button(page, 'Wklej').tap();
    await page.getByRole('textbox', { name: 'Tekst' }).fill('01~\n01~\n01~');
    await button(page, 'Otwórz').tap();
    await expect(page.getByText(/tego tekstu\. .*kolumnie 3 jest „~”/)).toBeVisible();
    await page.getByRole('textbox', { name: 'Tekst' }).fill('4x4:3,3,mf6aa');
    await button(page, 'Otwórz').tap();
    await expect(counter(page, 'mines')).toHaveText('1/1');

    await button(page, 'Plansze').tap();
    await page.getByLabel('3BV').fill('54-');
    await button(page, 'Start').first().tap();
    await expect(page.getByText(/Nie znaleziono planszy w tym zakresie/)).toBeVisible();
    await page.getByLabel('3BV').fill('20-25');
    await page.getByLabel('3BV').press('Enter');
    await expect(note(page)).toContainText('gwiazdką');

    await openApp(page, 'minesweeper/learn/counting');
    await button(page, 'Zacznij zadania').tap();
    await expect(note(page)).toContainText('Pola do rozstrzygnięcia');
    await expectNoOverflow(page);
  });
});
