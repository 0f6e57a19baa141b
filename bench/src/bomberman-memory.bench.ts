// What the page holds on to over many restarts, and switches between the two games.

import type { CDPSession, Page } from '@playwright/test';
import { withApp } from './browser.ts';
import { report } from './measure.ts';

const WARM_UP = 10;
const ROUNDS = 50;

async function goTo(page: Page, route: string): Promise<void> {
  await page.evaluate((hash) => location.assign(hash), `#/${route}`);
}

async function waitForBoard(page: Page, within: string): Promise<void> {
  await page.locator(`${within} canvas.stage:not([data-draws="0"])`).waitFor();
}

/** Starts a level, restarts it, and goes to Minesweeper and back. */
async function playRound(page: Page): Promise<void> {
  const press = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).press('Enter');
  await goTo(page, 'minesweeper/new?preset=hard');
  await page.getByRole('grid').waitFor();
  await waitForBoard(page, 'main');
  await goTo(page, 'bomberman');
  await press('START');
  if (await page.getByText('Start anew?').isVisible()) await press('Start anew');
  await waitForBoard(page, '[aria-label="Game"]');
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await press('Restart');
  await page.keyboard.press('Escape');
  await page.getByRole('heading', { name: 'PAUSED' }).waitFor();
}

async function measure(page: Page, session: CDPSession): Promise<Record<string, number>> {
  // The second collection frees what the first one's finalizers let go of.
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return {
    'script heap, kB': Math.round(usedSize / 1024),
    'buffers, kB': Math.round(backingStorageSize / 1024),
    'textures on the GPU': Number(await page.locator('canvas.stage').getAttribute('data-textures')),
    'DOM nodes': nodes,
    'event listeners': jsEventListeners,
  };
}

await withApp(async (browser, url) => {
  const viewport = { width: 640, height: 480 };
  const page = await browser.newPage({ viewport, locale: 'en', serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await page.goto(url);

  const samples: Record<string, number>[] = [];
  for (const rounds of [WARM_UP, ROUNDS / 2, ROUNDS / 2]) {
    for (let round = 0; round < rounds; round++) await playRound(page);
    samples.push(await measure(page, session));
  }
  for (const name of Object.keys(samples[0] ?? {})) {
    const values = samples.map((sample) => sample[name]).join(', ');
    report(`${name}, after 0, ${ROUNDS / 2} and ${ROUNDS} restarts and switches`, values);
  }
});
