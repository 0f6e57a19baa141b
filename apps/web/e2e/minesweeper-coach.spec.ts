import { generateDaily } from '@games/minesweeper-core/solver';
import {
  dropFile,
  expect,
  freezeClock,
  NETWORK_ERRORS,
  openApp,
  POLISH,
  readStore,
  seedStore,
  test,
} from './app.fixture.ts';
import {
  button,
  cell,
  changeSettings,
  click,
  colourAt,
  counter,
  expectBoard,
  finishSmall,
  note,
  OPENED,
  openBoard,
  readBoard,
} from './minesweeper.fixture.ts';
import { minesweeperReplay, tangledReplay } from './samples.fixture.ts';

test('a hint frames its numbers and says why, and the game then sets no record', {
  tag: '@main',
}, async ({ page }) => {
  await openBoard(page, ['.*..*']);
  await click(page, [0, 0]);
  await click(page, [2, 0]);
  await click(page, [1, 0], 'right');
  await button(page, 'Hint').click();
  await expect(note(page)).toHaveText(
    'The 1 (row 1, column 3) already touches all its mines. Safe: row 1, column 4.',
  );
  await expect.poll(() => colourAt(page, [2, 0], 0.5, 0.06)).toBe('#0030e0');
  await expect(cell(page, [3, 0])).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('You won!Practice');
  expect(await readStore(page, 'minesweeper.records')).toBeUndefined();
});

test('a board that had help is still practice when it is started over', async ({ page }) => {
  await openBoard(page);
  await click(page, [4, 3]);
  await button(page, 'Odds').click();
  await expect(note(page)).toContainText('Practice');
  await page.keyboard.press('F2');
  await expect(counter(page, 'opened')).toHaveText('0/17');
  await click(page, [4, 3]);
  await finishSmall(page);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('You won!Practice');
  expect(await readStore(page, 'minesweeper.records')).toBeUndefined();
});

test('odds before the first click, and help that fails to load, do not count', async ({
  page,
  context,
  allowedFaults,
}) => {
  allowedFaults.push(...NETWORK_ERRORS);
  await context.route(/solver\.worker/, (route) => route.abort());
  await openBoard(page);
  await button(page, 'Odds').click();
  await expect(note(page)).toHaveText('There is nothing to go on yet: open any cell.');
  await click(page, [4, 3]);
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('could not be loaded');
  await button(page, 'Odds').click();
  await expect(button(page, 'Odds')).toHaveAttribute('aria-pressed', 'false');
  await click(page, [0, 0], 'right');
  await expect(note(page)).toBeEmpty();

  await context.unroute(/solver\.worker/);
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('Mine: ');
  await click(page, [2, 0], 'right');
  await expect(note(page)).toContainText('Practice');
});

test('with the connection gone, Analyse does not count, and settings and a loss still show', async ({
  page,
  context,
  allowedFaults,
}) => {
  // The desktop's error boundary logs what it shows in place of a screen.
  allowedFaults.push(...NETWORK_ERRORS, 'Problem: The game could not be loaded');
  await openBoard(page);
  await click(page, [4, 3]);
  await page.waitForLoadState('networkidle');
  await context.route('**/assets/*', (route) => route.abort());
  await button(page, 'Analyse').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(note(page)).toBeEmpty();
  await changeSettings(page, async () => {});
  await button(page, 'Resume').click();

  const lessonRefused = page.waitForEvent('requestfailed', (sent) => /lesson/.test(sent.url()));
  await click(page, [0, 0]);
  await lessonRefused;
  await button(page, 'Study the board').click();
  await expect(note(page)).toContainText('No guess was needed');

  await button(page, 'Boards').click();
  await page.getByRole('link', { name: 'Statistics' }).click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be loaded');
  await page.goBack();
  await expect(button(page, 'Daily board')).toBeVisible();
});

test('a board whose mines a replay has shown sets no record', async ({ page }) => {
  await openApp(page);
  await dropFile(page, 'game.json', JSON.stringify(minesweeperReplay()));
  await button(page, 'To the end').click();
  await openBoard(page, ['.*..', '**..', '.*..']);
  await expect(note(page)).toContainText('you have seen this board before');
});

test('a board learnt with help sets no record through its replay', async ({ page }) => {
  await openBoard(page);
  await click(page, [4, 3]);
  await page.keyboard.press('h');
  await expect(note(page)).toContainText('Mine: ');
  await finishSmall(page);
  await button(page, 'Watch replay').click();
  await button(page, 'Play this board').click();
  await expect(button(page, 'Play this board')).toBeHidden();
  await expect(note(page)).toContainText('you have seen this board before');
  await click(page, [4, 3]);
  await finishSmall(page);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('You won!Practice');
});

test('the review gives a losing chord its joint risk', async ({ page }) => {
  await openBoard(page, 'layout=**.../...../...../....*/*....&seed=a');
  await click(page, [1, 1]);
  await click(page, [1, 2], 'right');
  await click(page, [2, 2], 'right');
  await click(page, [1, 1], 'middle');
  await expect(note(page)).toContainText('The move at row 2, column 2 had a 96% risk.');
});

test('odds that are estimates are called so, in a game and in a replay', async ({ page }) => {
  const { board, replay } = tangledReplay();
  const save = { board, seed: 'tangle', changedAt: 1, underWay: true, replay };
  await seedStore(page, 'minesweeper.games', [save]);
  await openApp(page, 'minesweeper');
  await button(page, 'Resume').click();
  await button(page, 'Odds').click();
  await expect(note(page)).toHaveText('The odds on the board are estimates.');
  await button(page, 'Odds').click();
  await expect(note(page)).toHaveText('Practice: a game with help sets no record.');

  await dropFile(page, 'tangle.json', JSON.stringify(replay));
  await page.getByLabel('Odds').and(page.getByRole('checkbox')).check();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('group', { name: 'Coach' })).toContainText(
    'The odds on the board are estimates.',
  );
});

test('a board that is generated after the player has left does not pull them back', async ({
  page,
  context,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await context.route(/solver\.worker/, (route) => released.then(() => route.continue()));
  await openBoard(page);
  await click(page, [4, 3]);
  await button(page, 'Boards').click();
  await button(page, 'Daily board').click();
  await page.goBack();
  await button(page, 'Resume').click();
  release();
  // The solver answers in order, so by the time of this hint the daily board has come.
  await button(page, 'Hint').click();
  await expect(note(page)).toContainText('Mine: ');
  await expectBoard(page, OPENED);
});

test('the odds show on the board and in its labels, and a forced loss is called so', async ({
  page,
}) => {
  await openBoard(page, ['*.', '..', '..']);
  await click(page, [0, 2]);
  await button(page, 'Odds').click();
  await expect(cell(page, [0, 0])).toHaveAccessibleName('covered, 50% mine, row 1, column 1');
  await expect.poll(() => colourAt(page, [0, 0])).toBe('#efac6c');
  await expect(note(page)).toHaveText('Practice: a game with help sets no record.');
  await click(page, [0, 0]);
  await expect(note(page)).toHaveText(
    'The move at row 1, column 1 had a 50% risk. A guess was forced: no cell was safe. None was safer.',
  );
});

test('a needless loss points to a safe cell, and undo goes on for practice', async ({ page }) => {
  await openBoard(page);
  await click(page, [4, 3]);
  await click(page, [0, 3]);
  await expect(note(page)).toHaveText(
    'The numbers showed that the move at row 4, column 1 would hit a mine. No guess was needed: row 3, column 1 was safe.',
  );
  await button(page, 'Undo').click();
  await expectBoard(page, OPENED);
  await finishSmall(page);
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('You won!Practice');
  const [{ games }] = await readStore(page, 'minesweeper.records');
  expect(games.map(({ win }) => win)).toEqual([undefined]);
});

test('a no-guess board starts on its star, and hints alone finish it', async ({ page }) => {
  await openApp(page, 'minesweeper');
  await page.getByLabel('Width').fill('5');
  await page.getByLabel('Height').fill('5');
  await page.getByLabel('Mines', { exact: true }).fill('5');
  await page.getByLabel('No guessing').check();
  await page.getByRole('main').getByRole('button', { name: 'Start' }).click();
  await expect(cell(page, [2, 2])).toHaveAccessibleName('start here, row 3, column 3');
  await click(page, [0, 0]);
  await click(page, [2, 2], 'right');
  await expect(counter(page, 'opened')).toHaveText('0/20');
  await expect(cell(page, [2, 2])).toHaveAccessibleName(/^start here/);
  await click(page, [2, 2]);

  while (await button(page, 'Hint').isEnabled()) {
    await page.keyboard.press('h');
    await expect(note(page)).toHaveText(/(Safe|Mine): /);
    await page.keyboard.press((await note(page).textContent())?.includes('Safe: ') ? 'Enter' : 'f');
  }
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
});

test.describe('far from Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('the daily board is that of the date in UTC, with its start marked', async ({ page }) => {
    const { layout, start } = generateDaily('2025-06-01');
    await freezeClock(page, '2025-06-01T23:00:00Z');
    await openApp(page, 'minesweeper');
    await button(page, 'Daily board').click();
    await expect(cell(page, [start.x, start.y])).toHaveAccessibleName(/^start here/);
    await expect(page).toHaveTitle('Minesweeper: Jun 1, 2025, daily board');
    await click(page, [start.x, start.y]);
    await button(page, 'Odds').click();
    await expect(note(page)).toHaveText('The odds on the board are estimates.');
    const mine = layout.join('').indexOf('*');
    await click(page, [mine % 16, Math.floor(mine / 16)]);
    await expect(button(page, 'New game')).toBeVisible();
    const shown = await readBoard(page);
    expect(shown.map((row) => row.replace('X', '*').replace(/\d/g, '.'))).toEqual(layout);
  });
});

test.describe('in Polish', () => {
  test.use(POLISH);

  test('the coach speaks Polish', async ({ page }) => {
    await openBoard(page, ['.*.']);
    await click(page, [0, 0]);
    await button(page, 'Podpowiedź').click();
    await expect(note(page)).toContainText('Liczba 1 (wiersz 1, kolumna 1) potrzebuje miny');
  });
});
