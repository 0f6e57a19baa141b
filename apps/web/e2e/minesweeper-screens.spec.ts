import type { Locator, Page } from '@playwright/test';
import {
  DESKTOP,
  expect,
  expectAccessible,
  expectNoOverflow,
  freezeClock,
  openApp,
  PHONE,
  POLISH,
  seedStore,
  test,
} from './app.fixture.ts';
import {
  cell,
  changeSettings,
  click,
  colourAt,
  counter,
  note,
  openBoard,
} from './minesweeper.fixture.ts';

const RECORDS = [
  {
    board: { width: 30, height: 16, mines: 99, kind: 'no-guess' },
    games: [
      { seed: 'a', at: 1 },
      { seed: 'b', at: 2, win: { ms: 123_456, clicks: 300, bbbv: 180 } },
    ],
  },
];

/** In which ninth of its window an element lies. */
async function placeOf(page: Page, element: Locator) {
  const [frame, box] = await Promise.all([
    page.locator('.window').boundingBox(),
    element.boundingBox(),
  ]);
  if (!frame || !box) return 'nowhere';
  const row = Math.floor((3 * (box.y + box.height / 2 - frame.y)) / frame.height);
  const column = Math.floor((3 * (box.x + box.width / 2 - frame.x)) / frame.width);
  return `${['top', 'middle', 'bottom'][row]} ${['left', 'centre', 'right'][column]}`;
}

for (const [name, device] of Object.entries({
  'a desktop': DESKTOP,
  'a Polish phone': { ...PHONE, ...POLISH },
})) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test('every screen is laid out as promised, fits and is accessible', async ({ page }) => {
      const check = async (places: [Locator, string][] = []) => {
        for (const [element, place] of places) expect(await placeOf(page, element)).toBe(place);
        await expectNoOverflow(page);
        await expectAccessible(page);
      };
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await seedStore(page, 'minesweeper.records', RECORDS);
      await openApp(page, 'minesweeper');
      await check([
        [page.locator('.mines-logo'), 'middle centre'],
        [page.locator('.mines-fields'), 'bottom centre'],
        [page.locator('.mines-start'), 'bottom right'],
      ]);
      await page.getByRole('button', { name: /Settings|Ustawienia/ }).click();
      await check();
      await page.keyboard.press('Escape');
      await page.getByRole('link', { name: /Statistics|Statystyki/ }).click();
      await expect(page.getByRole('table')).toBeVisible();
      await check();

      await openBoard(page, ['*...', '....', '*...', '..*.']);
      await click(page, [3, 0]);
      await page.keyboard.press('h');
      await expect(note(page)).toContainText('(');
      await check([
        [page.getByRole('grid'), 'middle centre'],
        [counter(page, 'opened'), 'top centre'],
        [counter(page, 'mines'), 'bottom left'],
        [counter(page, 'time'), 'bottom right'],
      ]);
      await page.keyboard.press('p');
      await check();
      await page.keyboard.press('p');
      await click(page, [0, 0]);
      await expect(page.locator('.mines-result')).toHaveCSS('animation-name', 'none');
      await check([[page.getByRole('button', { name: /New game|Nowa gra/ }), 'bottom centre']]);

      await openBoard(page, ['*.']);
      await page.keyboard.press('Control+End');
      await page.keyboard.press('Enter');
      await check([[page.locator('.mines-result'), 'middle centre']]);
    });

    test('the result leaves the mine and the review’s safe cell in sight', async ({ page }) => {
      await openBoard(page, [
        '........',
        '........',
        '........',
        '***.****',
        ...Array(4).fill('........'),
      ]);
      await click(page, [7, 0]);
      await click(page, [4, 3]);
      await expect(note(page)).toContainText(/(row|wiersz) 4, (column|kolumna) 4/);
      await expect(page.locator('.mines-result')).toHaveCSS('pointer-events', 'auto');
      await expect(page.locator('.mines-study')).toBeInViewport({ ratio: 1 });
      // A trial click fails if another element lies over the cell.
      for (const at of [
        [3, 3],
        [4, 3],
      ] as const) {
        await expect(cell(page, at)).toBeInViewport({ ratio: 1 });
        await cell(page, at).click({ trial: true, timeout: 10_000 });
      }
    });
  });
}

test('each theme has its colours', async ({ page }) => {
  await openBoard(page);
  const colours = async () => [
    await colourAt(page, [0, 0]),
    await colourAt(page, [3, 0]),
    await colourAt(page, [3, 0], 0.5),
  ];
  const choose = async (theme: string) => {
    await changeSettings(page, () => page.getByLabel('Theme').selectOption(theme));
    await page.keyboard.press('p');
  };
  await click(page, [4, 3]);
  await expect.poll(colours).toEqual(['#b0b0b0', '#ffd0cc', '#000000']);
  await choose('Classic');
  await expect.poll(colours).toEqual(['#c0c0c0', '#c0c0c0', '#0000ff']);
  await choose('High contrast');
  await expect.poll(colours).toEqual(['#0020a0', '#000000', '#00ffff']);
  await expect(page.locator('.window')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expectAccessible(page);
});

test('a board draws nothing while only its clock runs', async ({ page }) => {
  await freezeClock(page);
  await openBoard(page);
  await expect(page.locator('canvas')).toBeAttached();
  await click(page, [4, 3]);
  await page.clock.runFor(100);
  const draws = await page.locator('canvas').getAttribute('data-draws');
  expect(draws).not.toBe('0');
  await page.mouse.move(600, 300);
  await page.clock.runFor(3000);
  await expect(counter(page, 'time')).toHaveText('3');
  await expect(page.locator('canvas')).toHaveAttribute('data-draws', String(draws));
});
