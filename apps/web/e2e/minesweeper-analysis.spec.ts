import link from '../golden/minesweeper-position-link-v1.json' with { type: 'json' };
import {
  dropFile,
  expect,
  expectAccessible,
  expectNoOverflow,
  openApp,
  PHONE,
  POLISH,
  test,
} from './app.fixture.ts';
import {
  button,
  cell,
  centreOf,
  click,
  expectBoard,
  note,
  OPENED,
  openBoard,
  pointAt,
} from './minesweeper.fixture.ts';

const ANALYSIS = /#\/minesweeper\/analyse$/;
const fact = (page, name) => page.locator(`dt:text-is("${name}") + dd`);

async function openPosition(page, mines, rows) {
  await openApp(page);
  await dropFile(page, 'position.txt', [`mines: ${mines}`, ...rows].join('\n'));
  await expect(page).toHaveURL(ANALYSIS);
}

function pastePicture(target, png) {
  return target.evaluate(
    (element, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([Uint8Array.from(bytes)], 'image.png', { type: 'image/png' }),
      );
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...png],
  );
}

test('a position is painted, analysed, kept and played from', { tag: '@main' }, async ({
  page,
}) => {
  await openPosition(page, 2, ['1##', '###']);
  await expect(fact(page, 'Chance to win')).toHaveText('33.3%');
  await expect(page.getByRole('table', { name: 'Best guesses' })).toContainText(
    'r1 c266.7%0%33.3%',
  );

  await cell(page, [0, 0]).focus();
  for (const key of ['ArrowRight', '2', 'ArrowRight', '1']) await page.keyboard.press(key);
  await expect(cell(page, [1, 1])).toHaveAccessibleName(/covered, 0% mine/);
  await expect(note(page)).toContainText('Safe: row 2, column 2');
  await page.keyboard.press('0');
  await expect(note(page)).toContainText('framed numbers conflict');
  await page.keyboard.press('Control+z');
  await expectBoard(page, ['121', '###']);

  await button(page, 'Play from here').click();
  await expect(note(page)).toContainText('Practice');
  await click(page, [1, 1]);
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
  await page.goBack();
  await page.reload();
  await expectBoard(page, ['121', '###']);
});

test('a drag is one step of undo, and so is a size that is typed', async ({ page }) => {
  await openPosition(page, 3, ['1###', '####']);
  await page.getByRole('radio', { name: '2' }).check();
  await pointAt(page, [1, 0]);
  await page.mouse.down();
  await pointAt(page, [3, 0]);
  await page.mouse.up();
  await click(page, [0, 1], 'right');
  await expectBoard(page, ['1222', 'F###']);
  await page.getByLabel('Width').selectText();
  await page.keyboard.type('10');
  await expectBoard(page, ['1222######', 'F#########']);
  for (const rows of [
    ['1222', 'F###'],
    ['1222', '####'],
    ['1###', '####'],
  ]) {
    await button(page, 'Undo').click();
    await expectBoard(page, rows);
  }
  await expectAccessible(page);
});

test('keys work while a brush has the focus', async ({ page }) => {
  await openPosition(page, 1, ['1#', '##']);
  await click(page, [1, 0]);
  await expectBoard(page, ['11', '##']);
  await page.getByRole('radio', { name: '2' }).check();
  await page.keyboard.press('u');
  await expectBoard(page, ['1#', '##']);
});

test('a large position opens with its hint in sight', async ({ page }) => {
  const covered = Array(59).fill('#'.repeat(90));
  await openPosition(page, 900, [...covered, '#11'.padStart(90, '#')]);
  await expect(note(page)).toContainText('Safe: row 59, column 88');
  await expect(cell(page, [87, 58])).toBeInViewport();
});

test('a wrong total is put right by a button, and a link carries the position', async ({
  page,
}) => {
  await openPosition(page, 3, ['121', '###']);
  await button(page, 'Set the mines to 2').click();
  await button(page, 'Share').click();
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await openApp(page, link.route);
  await expectBoard(page, link.position.rows);
  await page.goto(address);
  await expectBoard(page, ['121', '###']);
  await expect(page.getByLabel('Mines', { exact: true })).toHaveValue('2');
});

test('a game, its result and a step of its replay can be analysed', async ({ page }) => {
  await openBoard(page);
  await click(page, [4, 3]);
  await page.keyboard.press('a');
  await expect(page).toHaveURL(ANALYSIS);
  await expectBoard(page, OPENED);
  await expect(note(page)).toContainText('Safe: ');
  await button(page, 'Back to the game').click();
  await button(page, 'Resume').click();
  await expect(note(page)).toContainText('Practice');

  await click(page, [1, 0]);
  await click(page, [0, 0]);
  await page
    .getByRole('region', { name: 'Result' })
    .getByRole('button', { name: 'Analyse' })
    .click();
  await expectBoard(page, ['#2#10', ...OPENED.slice(1)]);

  await page.goBack();
  await button(page, 'Watch replay').click();
  await page.getByRole('slider', { name: 'Position' }).fill('1');
  await button(page, 'Analyse').click();
  await expect(page).toHaveURL(ANALYSIS);
  await expectBoard(page, OPENED);
});

test('a long search can be stopped, and started again', async ({ page }) => {
  await page.clock.install();
  await openPosition(page, 2, ['1##', '###']);
  // With the clock stopped, the deep search never gets past its delay.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await dropFile(page, 'open.txt', 'mines: 6\n1###\n####\n####\n####\n');
  await expect(page.getByText('Searching the endgame…')).toBeVisible();
  await button(page, 'Stop').dispatchEvent('click');
  await expect(page.getByText('Stopped.')).toBeVisible();
  await page.clock.resume();
  await dropFile(page, 'open.txt', 'mines: 4\n1###\n####\n####\n####\n');
  await expect(fact(page, 'Chance to win')).toHaveText(/\d%/);
});

test('a screenshot of the app is read, and a picture with no board gets a message', async ({
  page,
}) => {
  await openApp(page);
  const desktop = await page.screenshot();
  await openBoard(page);
  await click(page, [4, 3]);
  await click(page, [0, 0], 'right');
  const rows = ['F##10', ...OPENED.slice(1)];
  await expectBoard(page, rows);
  const game = await page.screenshot();

  await dropFile(page, 'desktop.png', desktop);
  await expect(page.getByText('No Minesweeper board was found')).toBeVisible();
  await dropFile(page, 'cut.png', desktop.subarray(0, 20));
  await expect(page.getByText('The picture is damaged')).toBeVisible();
  await pastePicture(page.locator('body'), game);
  await expect(page).toHaveURL(ANALYSIS);
  await expectBoard(page, rows);
  await expect(page.getByText('The mine count is a guess')).toBeVisible();

  await button(page, 'New').click();
  await button(page, 'Paste').click();
  await pastePicture(page.getByRole('textbox', { name: 'Text' }), game);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectBoard(page, rows);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Stop covers no field while the first findings are awaited', async ({ page, context }) => {
    await context.route(/analysis\.worker/, () => {});
    await openApp(page, 'minesweeper/analyse');
    await expect(button(page, 'Stop')).toBeVisible();
    const stop = await button(page, 'Stop').boundingBox();
    const fields = await page.getByRole('group', { name: 'Position' }).boundingBox();
    expect(stop.y + stop.height).toBeLessThanOrEqual(fields.y);
  });
});

test.describe('on a phone, in Polish, offline', () => {
  test.use({ ...PHONE, ...POLISH, serviceWorkers: 'allow' });

  test('a tap paints, and the solver answers', async ({ page, context }) => {
    await openApp(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.reload();
    await context.setOffline(true);
    await dropFile(page, 'position.txt', 'mines: 2\n1#1\n###\n');
    await page.getByRole('radio', { name: '2' }).tap();
    const { x, y } = await centreOf(page, [1, 0]);
    await page.touchscreen.tap(x, y);
    await expect(note(page)).toContainText('Bezpieczne: wiersz 2, kolumna 2');
    await expectNoOverflow(page);
    await expectAccessible(page);
  });
});
