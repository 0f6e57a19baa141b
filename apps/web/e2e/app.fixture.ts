import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const POLISH = { locale: 'pl-PL' };

const CLI = fileURLToPath(new URL('../../cli/dist/main.js', import.meta.url));

/**
 * Fails on an error in the console, which is where a breach of the content security policy shows
 * too, and on a request to another host. A test that provokes errors empties `pageFaults`.
 */
export const test = base.extend<{ pageFaults: string[] }>({
  pageFaults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      context.on('weberror', (error) => faults.push(error.error().stack ?? String(error.error())));
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(message.text());
      });
      context.on('request', (request) => {
        const url = request.url();
        if (url.startsWith('http') && !url.startsWith(baseURL ?? '')) faults.push(`asked ${url}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function openApp(page: Page, route = ''): Promise<void> {
  await page.goto(`./#/${route}`);
  await expect(page.locator('main[aria-busy="false"]')).toBeAttached();
}

/** Stops time, frames included, until `page.clock.runFor`. Call it before `openApp`. */
export async function freezeClock(page: Page, time = '2025-06-01T12:00:00Z'): Promise<void> {
  const now = new Date(time).getTime();
  await page.clock.install({ time: now - 3_600_000 });
  await page.clock.pauseAt(now);
}

export async function expectAccessible(page: Page): Promise<void> {
  // The legacy mode runs in the page itself, which spares opening a second one each time.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const found = serious.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** No window reaches past the screen or scrolls sideways, and no button is cut off. */
export async function expectNoOverflow(page: Page): Promise<void> {
  const clipped = await page.evaluate(async () => {
    await document.fonts.ready;
    const boxes = [
      ...document.querySelectorAll('.window, .window-body, .taskbar, .notice, .button'),
    ];
    return boxes
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isOffScreen = left < -1 || right > innerWidth + 1;
        const isTooTall = element.matches('.window') && (top < -1 || bottom > innerHeight + 1);
        return isOffScreen || isTooTall || element.scrollWidth > element.clientWidth + 1;
      })
      .map((element) => `${element.className}: ${element.textContent?.slice(0, 60)}`);
  });
  expect(clipped).toEqual([]);
}

export async function downloadFrom(page: Page, button: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  const name = download.suggestedFilename();
  const path = test.info().outputPath(name);
  await download.saveAs(path);
  return { name, path, text: await readFile(path, 'utf8') };
}

/** What the built `games` command prints. Throws unless it exits with 0. */
export async function runCli(...args: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [CLI, ...args])).stdout;
}

export function verifyWithCli(path: string): Promise<string> {
  return runCli('verify', '--json', path);
}

export async function dropFile(page: Page, name: string, content: string | Uint8Array) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], fileName));
      return transfer;
    },
    [name, Buffer.from(content).toString('base64')] as const,
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

/** Puts data in a store, unless it has some already. Call it before `openApp`. */
export async function seedStore(page: Page, key: string, data: unknown, version = 1) {
  await page.addInitScript(
    ([name, text]) => {
      if (location.protocol !== 'http:' || localStorage.getItem(name) !== null) return;
      localStorage.setItem(name, text);
    },
    [`games:${key}`, JSON.stringify({ version, data })] as const,
  );
}

export async function readStore(page: Page, key: string) {
  const text = await page.evaluate((name) => localStorage.getItem(name), `games:${key}`);
  return text === null ? undefined : JSON.parse(text).data;
}
