// `npm test`, and with the argument `full`, the slow tests that it leaves out.

import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { install, pnpm, succeeds } from './run.js';

/** Finds a browser for the tests, or gets one. Playwright knows where its own download lies. */
function provideBrowser() {
  const installed = findChromium();
  if (installed) return console.log(`Browser tests will use ${installed}`);

  console.log('No Chrome or Chromium was found on PATH or in GAMES_CHROMIUM.');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log("Installing Debian's chromium package.");
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    succeeds('apt-get', ['update']);
    if (succeeds('apt-get', ['install', '-y', 'chromium'], { env }) && findChromium()) return;
  }
  console.log("Downloading Playwright's Chromium.");
  pnpm(['--filter', '@games/web', 'exec', 'playwright', 'install', 'chromium']);
}

install();
try {
  provideBrowser();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
const scripts =
  process.argv[2] === 'full'
    ? ['test:slow', 'test:browser:full']
    : ['build', 'lint', 'typecheck', 'test:unit', 'test:built', 'test:browser'];
for (const script of scripts) pnpm(['run', script]);
