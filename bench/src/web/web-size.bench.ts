// The script that a first visit fetches, workers included, as a host that gzips would send it.

import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { report } from '../measure.ts';
import { withApp } from './browser.ts';

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name }).first().click();

const VISITS: Record<string, (page: Page, url: string) => Promise<void>> = {
  'the desktop': async (page, url) => {
    await page.goto(url);
  },
  'Minesweeper, played with a hint': async (page, url) => {
    await page.goto(`${url}#/minesweeper/new?preset=hard&seed=demo`);
    await page.getByRole('gridcell').first().click();
    await press(page, 'Hint');
    await page.locator('canvas').waitFor();
  },
  'Bomberman, with its demo running': async (page, url) => {
    await page.goto(`${url}#/bomberman`);
    await page.locator('canvas').waitFor();
  },
};

await withApp(async (browser, url) => {
  for (const [name, visit] of Object.entries(VISITS)) {
    // Once the page is up, the service worker fetches all the rest for offline use.
    const context = await browser.newContext({ locale: 'en', serviceWorkers: 'block' });
    const scripts = new Set<string>();
    context.on('request', (request) => {
      if (request.url().endsWith('.js')) scripts.add(request.url());
    });
    const page = await context.newPage();
    await visit(page, url);
    await page.waitForLoadState('networkidle');
    await context.close();

    let bytes = 0;
    for (const script of scripts)
      bytes += gzipSync(await (await fetch(script)).arrayBuffer()).length;
    report(`gzipped script for ${name} (${scripts.size} files)`, bytes / 1000, 'kB');
  }
});
