// Runs the main flows in an ordinary Firefox, over WebDriver BiDi. Playwright is held at 1.64,
// since later versions send a command that Firefox ESR 153 does not know.

import { defineConfig } from '@playwright/test';
import { findOnPath } from '../../scripts/chromium.js';
import config from './playwright.config.ts';

const executablePath = findOnPath(['firefox-esr', 'firefox']);
if (!executablePath) {
  if (process.env.GAMES_REQUIRE_TOOLS) throw new Error('Firefox is not on PATH');
  console.log('Firefox is not on PATH, so its tests are left out.');
  process.exit(0);
}

export default defineConfig({
  ...config,
  grep: /@main/,
  // Touch input and storage quotas are emulated through Chromium's own protocol.
  grepInvert: /@chromium/,
  use: {
    ...config.use,
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: { executablePath },
  },
});
