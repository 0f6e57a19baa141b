import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from '@playwright/test';
import { preview } from 'vite';
import { findChromium } from '../../../scripts/chromium.js';

/** Serves the built web app on a free loopback port, with a browser to look at it. */
export async function withApp(work: (browser: Browser, url: string) => Promise<void>) {
  const root = fileURLToPath(new URL('../../../apps/web', import.meta.url));
  const server = await preview({ root, logLevel: 'silent', preview: { port: 0 } });
  try {
    const url = server.resolvedUrls?.local[0];
    if (!url) throw new Error('the preview server has no address');
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update', '--no-pings'],
    });
    await work(browser, url).finally(() => browser.close());
  } finally {
    await server.close();
  }
}
