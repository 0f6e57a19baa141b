import { downloadFrom, expect, freezeClock, openApp, test, verifyWithCli } from './app.fixture.ts';
import {
  button,
  cell,
  centreOf,
  changeSettings,
  click,
  colourAt,
  counter,
  expectBoard,
  finishSmall,
  OPENED,
  openBoard,
  pointAt,
  readBoard,
} from './minesweeper.fixture.ts';

const CHORDED = ['#2F10', '#2110', '#1000', '#1000'];

test('a game is won by clicks, shows its figures, and its replay verifies', {
  tag: '@main',
}, async ({ page }) => {
  await freezeClock(page);
  await openBoard(page);
  await click(page, [4, 3]);
  await expectBoard(page, OPENED);
  await click(page, [2, 0], 'right');
  await page.clock.fastForward(2505);
  await expect(page.locator('[data-counter]')).toHaveText(['Opened 14/17', 'Mines 2/3', 'Time 2']);

  await finishSmall(page);
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeAttached();
  await expect(page.getByRole('term')).toHaveText(['Time', '3BV', '3BV/s', 'Clicks', 'Efficiency']);
  await expect(page.getByRole('definition')).toHaveText(['2.50 s', '4', '1.60', '5', '80%']);
  await expectBoard(page, ['F2F10', '12110', '11000', 'F1000']);

  await page.clock.resume();
  const replay = await downloadFrom(page, button(page, 'Download replay'));
  expect(JSON.parse(replay.text).result).toMatchObject({ status: 'won', elapsedMs: 2505 });
  expect(await verifyWithCli(replay.path)).toContain('won');
});

test('a game is lost, its whole board can be studied, and its replay verifies', async ({
  page,
}) => {
  await openBoard(page);
  await click(page, [4, 3]);
  await click(page, [2, 0], 'right');
  await click(page, [0, 1], 'right');
  await click(page, [0, 0]);
  await expect(page.getByRole('heading', { name: 'You lost' })).toBeVisible();
  expect(
    await verifyWithCli((await downloadFrom(page, button(page, 'Download replay'))).path),
  ).toContain('lost');

  await button(page, 'Study the board').click();
  await expect(page.getByRole('region', { name: 'Result' })).toBeHidden();
  await expectBoard(page, ['X2F10', '!2110', '11000', '*1000']);
  await button(page, 'New game').click();
  await expect(page.getByRole('radio', { name: 'Easy' })).toBeVisible();
});

test('a held cell sinks, opens on release, and a flag comes on the press', async ({ page }) => {
  await openBoard(page);
  await pointAt(page, [1, 1]);
  await page.mouse.down();
  await expect.poll(() => colourAt(page, [1, 1])).toBe('#ffffff');
  await expect(counter(page, 'opened')).toHaveText('0/17');
  await pointAt(page, [4, 3]);
  await expect.poll(() => colourAt(page, [1, 1])).toBe('#b0b0b0');
  await page.mouse.up();
  await expectBoard(page, OPENED);

  await pointAt(page, [0, 0]);
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await pointAt(page, [2, 0]);
  await page.mouse.down({ button: 'right' });
  await expectBoard(page, ['##F10', ...OPENED.slice(1)]);
});

test('every way to chord works', async ({ page }) => {
  const { mouse, keyboard } = page;
  await openBoard(page);
  const flag = () => click(page, [2, 0], 'right');
  const bothButtons = async () => {
    await pointAt(page, [2, 1]);
    await mouse.down();
    await mouse.down({ button: 'right' });
    await mouse.up({ button: 'right' });
    await mouse.up();
  };
  const flagHeld = async () => {
    await pointAt(page, [2, 0]);
    await mouse.down({ button: 'right' });
    await click(page, [2, 1]);
    await mouse.up({ button: 'right' });
  };
  const ways = {
    'double click': [flag, () => cell(page, [2, 1]).dblclick()],
    'both buttons': [flag, bothButtons],
    'middle click': [flag, () => click(page, [2, 1], 'middle')],
    'Shift+click': [flag, () => cell(page, [2, 1]).click({ modifiers: ['Shift'] })],
    'flag, then chord without letting go': [flagHeld],
  };
  for (const [name, steps] of Object.entries(ways)) {
    await test.step(name, async () => {
      await click(page, [4, 3]);
      for (const step of steps) await step();
      await expectBoard(page, CHORDED);
      await keyboard.press('F2');
      await expect(counter(page, 'opened')).toHaveText('0/17');
    });
  }
});

test('a double click that opens a number does not chord it', async ({ page }) => {
  await openBoard(page);
  await click(page, [2, 0], 'right');
  await cell(page, [2, 1]).dblclick();
  await expectBoard(page, ['##F##', '##1##', '#####', '#####']);
});

test('settings turn on the single-click chord and turn off question marks', async ({ page }) => {
  await openBoard(page);
  await click(page, [0, 0], 'right');
  await click(page, [0, 0], 'right');
  await expect(cell(page, [0, 0])).toHaveAccessibleName('question mark, row 1, column 1');
  await page.keyboard.press('F2');

  await changeSettings(page, async () => {
    await page.getByLabel('Chord with a single click').check();
    await page.getByLabel('Question marks').uncheck();
  });
  await click(page, [0, 0], 'right');
  await click(page, [0, 0], 'right');
  await click(page, [4, 3]);
  await click(page, [2, 0], 'right');
  await click(page, [2, 1]);
  await expectBoard(page, CHORDED);
});

test('a custom board follows the first-click rule, and New game makes another', async ({
  page,
}) => {
  await openApp(page, 'minesweeper');
  await changeSettings(page, () =>
    page.getByLabel('First click').selectOption('Always an opening'),
  );
  const start = page.getByRole('main').getByRole('button', { name: 'Start' });
  await page.getByLabel('Width').fill('201');
  await expect(page.getByRole('alert')).toHaveText('From 1 to 200');
  await page.getByLabel('Width').fill('5');
  await page.getByLabel('Height').fill('5');
  await page.getByLabel('Spread-out mines').check();
  await expect(page.getByRole('alert')).toHaveText('From 0 to 6');
  await start.click();
  await page.getByLabel('Spread-out mines').uncheck();
  await page.getByLabel('Mines', { exact: true }).fill('16');
  await start.click();

  await click(page, [2, 2]);
  await expectBoard(page, ['FFFFF', 'F535F', 'F303F', 'F535F', 'FFFFF']);
  await button(page, 'New game').click();
  await expectBoard(page, Array(5).fill('#####'));
});

test('a large board scrolls and zooms, and clicks still land on their cell', async ({ page }) => {
  await openBoard(page, 'width=200&height=200&mines=8000&seed=large');
  await pointAt(page, [5, 5]);
  await page.mouse.wheel(2400, 2400);
  await expect(cell(page, [105, 105])).toBeInViewport();
  await button(page, 'Zoom in').click();
  await expect.poll(async () => (await cell(page, [115, 110]).boundingBox())?.width).toBe(30);

  const { x, y } = await centreOf(page, [115, 110]);
  await page.mouse.click(x, y, { button: 'right' });
  await expect(cell(page, [115, 110])).toHaveAccessibleName('flag, row 111, column 116');
  await expect.poll(() => colourAt(page, [115, 110], 0.5, 0.3)).toBe('#d00000');
  expect((await readBoard(page)).join('').length).toBeLessThan(1000);
});
