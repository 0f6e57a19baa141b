import {
  DESKTOP,
  expect,
  expectAccessible,
  expectNoOverflow,
  openApp,
  PHONE,
  POLISH,
  test,
} from './app.fixture.ts';
import { button, openBomberman, seedBattle, seedSampleSaves } from './bomberman.fixture.ts';

const UPRIGHT = { ...PHONE, deviceScaleFactor: 1 };
const SIDEWAYS = { ...UPRIGHT, viewport: { width: 640, height: 360 } };

/** Each path, with its heading in English and in Polish. */
const SCREENS = [
  ['', 'Bomberman', 'Bomberman'],
  ['levels', 'Levels', 'Poziomy'],
  ['coop', 'Co-op', 'We dwoje'],
  ['adventure', 'Adventure', 'Przygoda'],
  ['adventure/coop', 'Adventure', 'Przygoda'],
  ['battle', 'Battle', 'Bitwa'],
  ['saved', 'Saved games', 'Zapisane gry'],
  ['scores', 'High scores', 'Rekordy'],
  ['settings', 'Settings', 'Opcje'],
  ['help', 'How to play', 'Jak grać'],
  ['play/campaign', 'PAUSED', 'PAUZA'],
  ['play/trial', 'GAME OVER', 'KONIEC GRY'],
  ['play/battle', 'Fox wins the round!', 'Lis wygrywa rundę!'],
];

for (const { name, device, isPolish, withAxe } of [
  { name: 'a desktop, in English', device: DESKTOP, withAxe: true },
  { name: 'a phone, in Polish', device: UPRIGHT, isPolish: true, withAxe: true },
  { name: 'a phone on its side, in Polish', device: SIDEWAYS, isPolish: true },
]) {
  test.describe(name, () => {
    // axe needs a running clock, and with reduced motion the demo draws no frames meanwhile.
    test.use({ ...device, ...(isPolish && POLISH), contextOptions: { reducedMotion: 'reduce' } });

    test(`every screen fits${withAxe ? ' and is accessible' : ''}`, async ({ page }) => {
      const seats = ['person', 'easy', 'normal', 'hard'];
      await seedBattle(page, { seats, bombers: [1, 2, 3], ticks: 200 });
      await seedSampleSaves(page);
      for (const [path, english, polish] of SCREENS) {
        await openApp(page, `bomberman/${path}`);
        const title = page.getByRole('heading', { level: 2, name: isPolish ? polish : english });
        await expect(title).toBeInViewport();
        await expectNoOverflow(page);
        if (withAxe) await expectAccessible(page);
      }

      // The counters, cards and touch controls leave the board nearly all of a phone's short side.
      const board = await page.locator('.bomb-board').boundingBox();
      expect(Math.min(board?.width ?? 0, board?.height ?? 0)).toBeGreaterThan(330);
    });
  });
}

test.describe('on an upright phone', () => {
  test.use({ ...UPRIGHT, ...POLISH });

  test('every button of the start screen is whole, with each kind of game to resume', async ({
    page,
  }) => {
    await seedSampleSaves(page);
    await openBomberman(page, 'coop');
    for (const name of ['Poziom 1 Ogród', 'Pauza', 'Menu główne']) await button(page, name).click();
    for (const name of ['Przygoda', '1-1', 'Pauza', 'Menu główne'])
      await page.getByRole('button', { name }).click();
    for (const height of [560, 720, 844]) {
      await page.setViewportSize({ width: 390, height });
      const buttons = await page.locator('.bomb-panel .button').all();
      expect(buttons).toHaveLength(15);
      for (const one of buttons) {
        await expect(one).toBeInViewport({ ratio: 1 });
        await one.tap({ trial: true });
      }
    }
  });

  test("a new enemy's card leaves the board clear, and a tap closes it", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    await openBomberman(page);
    await button(page, 'START').tap();
    const card = page.getByRole('complementary');
    const [box, board] = [
      await card.boundingBox(),
      await page.locator('.bomb-board').boundingBox(),
    ];
    expect(box.y + box.height).toBeLessThanOrEqual(board.y);
    expect(await card.evaluate((one) => one.scrollHeight - one.clientHeight)).toBeLessThan(2);
    await card.getByRole('button').tap();
    await expect(card).toBeHidden();
  });
});

test.describe('in Polish', () => {
  test.use(POLISH);

  test("a bot's name stays inside its card at every width", async ({ page }) => {
    await seedBattle(page, { seats: ['person', 'normal', 'hard', 'hard'], ticks: 1 });
    await openBomberman(page, 'play/battle');
    await expect(page.getByText('Bot: trudny')).toHaveCount(2);
    for (const [width, height] of [
      [600, 800],
      [800, 500],
      [1000, 600],
      [1024, 640],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      const overflows = await page
        .locator('.bomb-card, .bomb-card-name')
        .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
      expect(Math.max(...overflows), `at ${width}`).toBe(0);
    }
  });
});
