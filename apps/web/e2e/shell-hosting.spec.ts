import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { dropFile, expect, openApp, test } from './app.fixture.ts';
import { button, click, note, openBoard } from './minesweeper.fixture.ts';
import { minesweeperReplay } from './samples.fixture.ts';

test('the server sends the policy that the page carries', async ({ page }) => {
  const header = (await page.goto('./')).headers()['content-security-policy'];
  expect(header).toContain("default-src 'none'; script-src 'self';");
  await expect(page.locator('meta[http-equiv]')).toHaveAttribute('content', header);
});

// Each of these options is named by one engine alone.
for (const [route, own, other, kB] of [
  ['minesweeper/new?preset=hard', 'questionMarks', 'suddenDeathTick', 198],
  ['bomberman', 'suddenDeathTick', 'questionMarks', 242],
]) {
  test(`${route} loads its own code only, under ${kB} kB gzipped`, async ({ page, request }) => {
    const urls = new Set();
    page.on('request', (sent) => sent.url().endsWith('.js') && urls.add(sent.url()));
    await openApp(page, route);
    await expect(page.locator('canvas')).toHaveAttribute('data-draws', /[1-9]/);
    const scripts = await Promise.all(
      [...urls].map(async (url) => (await request.get(url)).text()),
    );
    const names = [own, other].filter((name) => scripts.some((script) => script.includes(name)));
    expect(names).toEqual([own]);
    expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThan(
      kB * 1000,
    );
  });
}

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app can be installed, and after one visit both games work offline', async ({
    page,
    context,
    baseURL,
  }) => {
    await openApp(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const devtools = await context.newCDPSession(page);
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: 'Games', startUrl: baseURL, scope: baseURL });
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's browser profile counts as a private window, from which nothing installs.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await context.setOffline(true);
    await devtools.send('Network.clearBrowserCache');
    await page.reload();
    await page.getByRole('link', { name: 'Bomberman' }).click();
    await expect(page).toHaveTitle(/Bomberman/);
    await openBoard(page);
    await click(page, [4, 3]);
    await button(page, 'Hint').click();
    await expect(note(page)).toContainText('row');
  });
});

test.describe('at the root of a plain http host that sends no headers', () => {
  test.use({ baseURL: 'http://games.test/' });

  // The host exists only here: every request to it is answered from the build's folder.
  test.beforeEach(({ context }) =>
    context.route('**/*', (route) => {
      const file = new URL(route.request().url()).pathname.replace(/\/$/, '/index.html');
      return route.fulfill({ path: fileURLToPath(new URL(`../dist${file}`, import.meta.url)) });
    }),
  );

  test('a link is copied without the clipboard API', async ({ page }) => {
    await openApp(page);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await dropFile(page, 'game.json', JSON.stringify(minesweeperReplay()));
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await page.getByRole('button', { name: 'Copy' }).click();
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Copied.');
    await expect(page.getByLabel('Link')).toHaveValue(/^http:\/\/games\.test\/#\/minesweeper\//);
  });

  test('the page’s own policy refuses inline script', async ({
    page,
    pageFaults,
    allowedFaults,
  }) => {
    allowedFaults.push('Content Security');
    await openApp(page);
    const title = await page.evaluate(() => {
      const script = document.createElement('script');
      script.textContent = 'document.title = "ran"';
      document.body.append(script);
      return document.title;
    });
    expect(title).toBe('Games');
    await expect.poll(() => pageFaults).toEqual([expect.stringContaining('Content Security')]);
  });
});
