import { createMinesweeper } from '@games/minesweeper-core';
import type { Browser, Page } from '@playwright/test';
import { percentile, report } from '../measure.ts';
import { withApp } from './browser.ts';
import { traceScript } from './trace.ts';

const CLICKS = 60;
const WATCHED_CLICKS = 20;
const OPENINGS = 7;
const IDLE_MS = 3000;

interface Point {
  x: number;
  y: number;
}

await withApp(async (browser, url) => {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    locale: 'en',
    serviceWorkers: 'block',
  });
  await measureClicks(browser, page, url);
  await measureIdle(page);
  await measureOpenings(browser, page, url);
});

/** The first clicks on a page also compile the code that they run. */
async function measureClicks(browser: Browser, page: Page, url: string): Promise<void> {
  for (const game of ['first', 'second']) {
    await open(page, url, `preset=hard&seed=${game}`);
    const points = await locate(page, safeClicks(game));
    const costs = await traceClicks(browser, page, points.slice(0, CLICKS));
    let onTime = 0;
    for (const point of points.slice(CLICKS)) if (await isDrawnByNextFrame(page, point)) onTime++;
    const what = `30×16, a page's ${game} game`;
    report(`${what}: clicks drawn by the next frame`, `${onTime} of ${WATCHED_CLICKS}`);
    report(`${what}: script for a click, median`, percentile(costs, 50), 'ms');
    report(`${what}: the same, 95th percentile`, percentile(costs, 95), 'ms');
  }
}

async function measureIdle(page: Page): Promise<void> {
  const before = await countDraws(page);
  await page.waitForTimeout(IDLE_MS);
  report(
    `frames drawn in ${IDLE_MS / 1000} idle seconds of a running game`,
    (await countDraws(page)) - before,
  );
}

/** With one mine, the first click opens the other 39,999 cells and wins. */
async function measureOpenings(browser: Browser, page: Page, url: string): Promise<void> {
  const costs: number[] = [];
  for (let round = 0; round < OPENINGS; round++) {
    await page.goto('about:blank');
    await open(page, url, `width=200&height=200&mines=1&firstClick=opening&seed=${round}`);
    costs.push(...(await traceClicks(browser, page, await locate(page, [{ x: 5, y: 5 }]))));
    await waitFor(page, '.mines-result[data-status="won"]');
  }
  report(
    '200×200: script for opening it all, on a fresh page, median',
    percentile(costs, 50),
    'ms',
  );
  report('200×200: the same, worst', Math.max(...costs), 'ms');
}

/** Cells that each open something, in turn, on the 30×16 board of a seed. */
function safeClicks(seed: string): Point[] {
  const game = createMinesweeper({ preset: 'hard', seed });
  const cells: Point[] = [];
  for (let index = 0; cells.length < CLICKS + WATCHED_CLICKS; index++) {
    const cell = { x: index % 30, y: Math.floor(index / 30) };
    const result = game.command({ type: 'reveal', ...cell });
    if (game.status === 'lost') game.undo();
    else if (result.ok && result.events.length > 0) cells.push(cell);
  }
  return cells;
}

async function open(page: Page, url: string, query: string): Promise<void> {
  await page.goto(`${url}#/minesweeper/new?${query}`);
  await page.waitForURL(/play$/);
  await waitFor(page, 'canvas:not([data-draws="0"])');
}

/** A locator would add Playwright's own mouse listeners to the page, and their time to a click's. */
async function waitFor(page: Page, selector: string): Promise<void> {
  for (let tries = 0; tries < 600; tries++) {
    if (await page.evaluate((wanted) => document.querySelector(wanted) !== null, selector)) return;
    await page.waitForTimeout(50);
  }
  throw new Error(`the page never showed ${selector}`);
}

/** Where cells lie in the window. It is asked beforehand, since asking runs script in the page. */
async function locate(page: Page, cells: readonly Point[]): Promise<Point[]> {
  const {
    left,
    top,
    width: size,
  } = await page.evaluate<DOMRect>(
    `document.querySelector('[role=gridcell]').getBoundingClientRect().toJSON()`,
  );
  return cells.map(({ x, y }) => ({ x: left + (x + 0.5) * size, y: top + (y + 0.5) * size }));
}

async function countDraws(page: Page): Promise<number> {
  return Number(await page.locator('canvas').getAttribute('data-draws'));
}

async function isDrawnByNextFrame(page: Page, { x, y }: Point): Promise<boolean> {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate(`new Promise(requestAnimationFrame).then(() => {
    const { dataset } = document.querySelector('canvas');
    const before = dataset.draws;
    window.drawn = new Promise((resolve) => addEventListener(
      'mouseup', () => requestAnimationFrame(() => resolve(dataset.draws !== before)), { once: true },
    ));
  })`);
  await page.mouse.up();
  return page.evaluate('window.drawn');
}

/** Milliseconds of the main thread's processor time that script takes for each click, drawing too. */
async function traceClicks(browser: Browser, page: Page, points: Point[]): Promise<number[]> {
  // `page.evaluate` would run far more script of its own.
  const devtools = await page.context().newCDPSession(page);
  const run = (expression: string): Promise<unknown> =>
    devtools.send('Runtime.evaluate', { expression, awaitPromise: true });
  const costs = await traceScript(browser, page, 'TimeStamp', async () => {
    for (const { x, y } of points) {
      await page.mouse.move(x, y);
      await run('console.timeStamp()');
      await page.mouse.down();
      await run('new Promise(requestAnimationFrame)');
      await page.mouse.up();
      await run('new Promise(requestAnimationFrame)');
    }
  });
  return costs.map(({ cpuMs }) => cpuMs);
}
