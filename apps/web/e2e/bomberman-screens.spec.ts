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
import { seedBattle, seedSampleSaves } from './bomberman.fixture.ts';

const UPRIGHT = { ...PHONE, deviceScaleFactor: 1 };
const SIDEWAYS = { ...UPRIGHT, viewport: { width: 640, height: 360 } };

/** Each path, with its heading in English and in Polish. */
const SCREENS = [
  ['', 'Bomberman', 'Bomberman'],
  ['levels', 'Levels', 'Poziomy'],
  ['coop', 'Co-op', 'We dwoje'],
  ['battle', 'Battle', 'Bitwa'],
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
