import {
  DESKTOP,
  dropFile,
  expect,
  expectAccessible,
  expectNoOverflow,
  NETWORK_ERRORS,
  openApp,
  PHONE,
  POLISH,
  test,
} from './app.fixture.ts';
import { minesweeperReplay } from './samples.fixture.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });

test('icons open the games, and Back and Forward retrace the way', { tag: '@main' }, async ({
  page,
}) => {
  await openApp(page);
  await page.getByRole('link', { name: 'Minesweeper' }).click();
  await expect(heading(page)).toHaveText(/Minesweeper/);
  await expect(page).toHaveURL(/#\/minesweeper$/);
  await page.getByRole('button', { name: 'Close window' }).click();
  await expect(page.getByRole('link', { name: 'Minesweeper' })).toBeFocused();
  await page.getByRole('link', { name: 'Bomberman' }).click();
  await expect(page).toHaveTitle(/Bomberman/);

  await page.goBack();
  await expect(page).toHaveTitle('Games');
  await page.goBack();
  await expect(heading(page)).toHaveText(/Minesweeper/);
  await page.goForward();
  await expect(heading(page)).toHaveText('Games');
});

test('the start menu works by keyboard, and closes on Esc or a click elsewhere', async ({
  page,
}) => {
  await openApp(page);
  const start = page.getByRole('button', { name: 'Start menu' });
  await start.press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Minesweeper' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(start).toBeFocused();
  await expect(page.getByRole('menu')).toBeHidden();

  await start.click();
  await expect(page.getByRole('menu')).toBeVisible();
  await page.mouse.click(900, 300);
  await expect(page.getByRole('menu')).toBeHidden();

  await start.press('Enter');
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('region', { name: 'Settings' })).toBeFocused();
});

test('an unknown address gets a message and the desktop', async ({ page }) => {
  await openApp(page, 'solitaire');
  await expect(page.getByRole('alert')).toHaveText('There is nothing at this address.');
  await expect(page).toHaveURL(/#\/$/);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('an unknown address within a game or a window gets the same message', async ({ page }) => {
  await openApp(page, 'minesweeper/nowhere');
  for (const route of ['bomberman/nowhere', 'bomberman/replay/2', 'saves/nowhere']) {
    await expect(page.getByRole('alert')).toHaveText('There is nothing at this address.');
    await expect(page).toHaveURL(/#\/minesweeper$/);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await openApp(page, route);
  }
  await expect(page.getByRole('alert')).toHaveText('There is nothing at this address.');
});

test('a seed in an address stays text, slashes and all', async ({ page }) => {
  await openApp(page, 'bomberman/new?seed=<b>a//b/');
  await expect(page.getByText('Seed of the next game: <b>a//b/', { exact: true })).toBeVisible();
  await openApp(page, 'bomberman/new?level=9');
  await expect(page.getByRole('alert')).toContainText('“level” is unknown. Allowed: seed.');
});

test('a game whose code does not arrive says so, and a reload fetches it', async ({
  page,
  allowedFaults,
}) => {
  allowedFaults.push(...NETWORK_ERRORS);
  await openApp(page);
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Minesweeper' }).click();
  await expect(page.getByRole('alert')).toHaveText(/The game could not be loaded/);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(heading(page)).toHaveText(/Minesweeper/);
});

test('reduced motion follows the system until the player chooses', async ({ page }) => {
  const html = page.locator('html');
  await openApp(page, 'settings');
  await expect(html).not.toHaveAttribute('data-reduced-motion');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(html).toHaveAttribute('data-reduced-motion');
  await page.getByRole('radio', { name: 'Full' }).check();
  await expect(html).not.toHaveAttribute('data-reduced-motion');
});

test.describe('in a Polish browser', () => {
  test.use({ ...PHONE, ...POLISH });

  test('the app speaks Polish until it is switched, and remembers the switch', async ({ page }) => {
    await openApp(page);
    await expect(page.getByRole('link', { name: 'Saper' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
    await page.getByRole('link', { name: 'Ustawienia' }).tap();
    await page.getByRole('button', { name: 'Switch to English' }).tap();
    await expect(heading(page)).toHaveText('Settings');
    await page.reload();
    await expect(page.getByRole('radio', { name: 'English' })).toBeChecked();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

for (const [name, options] of Object.entries({
  'on a desktop in English': DESKTOP,
  'on a phone in Polish': { ...PHONE, ...POLISH },
})) {
  test.describe(name, () => {
    test.use(options);

    test('every screen of the shell is accessible and fits', async ({ page }) => {
      const check = async () => {
        await expectAccessible(page);
        await expectNoOverflow(page);
      };
      await openApp(page);
      await page.locator('.start > button').click();
      await check();
      for (const route of ['replays', 'saves', 'settings', 'about']) {
        await openApp(page, route);
        await check();
      }
      await dropFile(page, 'game.json', JSON.stringify(minesweeperReplay({ player: 'Ola' })));
      // The coach's list of guesses is the last part of the viewer to arrive.
      await expect(page.locator('.viewer').getByRole('button', { name: /33%/ })).toBeVisible();
      await check();
      await page.getByRole('button', { name: /^(Details|Opis)$/ }).click();
      await check();
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: /^(Share|Udostępnij)$/ }).click();
      await dropFile(page, 'cut.json', '{');
      await expect(page.getByRole('alert')).toBeVisible();
      await check();
    });
  });
}
