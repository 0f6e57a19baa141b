import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { AxeBuilder } from '@axe-core/playwright';
import {
  type BrowserContext,
  test as base,
  expect,
  type Locator,
  type Page,
} from '@playwright/test';

export { expect };

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const POLISH = { locale: 'pl-PL' };
/** How the browser logs a request that fails. */
export const NETWORK_ERRORS = ['Failed to load', 'WebSocket'];

/** The hash of `body {}`. Playwright adds that style for a screenshot in Firefox, against the policy. */
const SCREENSHOT_STYLE = 'sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=';
const CLI = fileURLToPath(new URL('../../cli/dist/main.js', import.meta.url));

/**
 * Fails on an error in the console, which is where a breach of the content security policy shows
 * too, and on a request to another host. A test that provokes errors adds a part of their text to
 * `allowedFaults`, which holds until its pages have closed.
 */
export const test = base.extend<{ pageFaults: string[]; allowedFaults: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  allowedFaults: ({}, use) => use([]),
  pageFaults: [
    async ({ context, baseURL, allowedFaults }, use) => {
      const faults: string[] = [];
      watchForFaults(context, baseURL ?? '', faults);
      await use(faults);
      const isAllowed = (fault: string) => allowedFaults.some((text) => fault.includes(text));
      expect(faults.filter((fault) => !isAllowed(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

export function watchForFaults(context: BrowserContext, baseURL: string, faults: string[]): void {
  context.on('weberror', (error) => {
    const text = error.error().stack ?? String(error.error());
    if (!text.includes(SCREENSHOT_STYLE)) faults.push(text);
  });
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(message.text());
  });
  context.on('request', (request) => {
    const url = request.url();
    if (url.startsWith('http') && !url.startsWith(baseURL)) faults.push(`asked ${url}`);
  });
}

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
  const isFirefox = page.context().browser()?.browserType().name() === 'firefox';
  const { name, text } = await (isFirefox ? readOfferedFile : readDownload)(page, button);
  const path = test.info().outputPath(name);
  await writeFile(path, text);
  return { name, path, text };
}

async function readDownload(page: Page, button: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
  };
}

/** Playwright reports no link's download in Firefox ESR, so this reads the file from the link. */
async function readOfferedFile(page: Page, button: Locator) {
  const offer = await page.evaluateHandle(() => {
    const { createObjectURL } = URL;
    let latest: Blob;
    URL.createObjectURL = (blob: Blob) => {
      latest = blob;
      return createObjectURL(blob);
    };
    const file = new Promise<{ name: string; text: string }>((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        resolve({ name: this.download, text: await latest.text() });
      };
    });
    return { file };
  });
  await button.click();
  return offer.evaluate(({ file }) => file);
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

/**
 * Leaves data in localStorage as release 1.0 did, once for the whole browser. The app moves it to
 * its database as it starts. Call it before `openApp`.
 */
export async function seedStore(page: Page, key: string, data: unknown, version = 1) {
  await page.addInitScript(
    ([name, text]) => {
      if (location.protocol !== 'http:' || localStorage.getItem(`seeded:${name}`)) return;
      localStorage.setItem(`seeded:${name}`, 'yes');
      localStorage.setItem(name, text);
    },
    [`games:${key}`, JSON.stringify({ version, data })] as const,
  );
}

/** Every row of the app's database, newest first. */
export async function readDatabase(page: Page) {
  const rows = await page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('games'));
    const all = await resultOf(database.transaction('saves').objectStore('saves').getAll());
    database.close();
    return all;
  });
  return rows.sort((a, b) => b.savedAt - a.savedAt);
}

/** The data of each entry of a list, newest first. */
export async function readList(page: Page, key: string) {
  const rows = (await readDatabase(page)).filter((row) => row.key === key && !row.damaged);
  return rows.map(({ text }) => JSON.parse(text).data);
}

export async function readStore(page: Page, key: string) {
  return (await readList(page, key))[0];
}
