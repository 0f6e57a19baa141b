import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';

const port = Number(process.env.GAMES_WEB_PORT ?? 4183);
const SUB_PATH = '/some/sub-path/';
const url = `http://127.0.0.1:${port}${SUB_PATH}`;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  // No test measures speed, so these limits only have to catch a hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: url,
    locale: 'en-GB',
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    actionTimeout: 60_000,
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-background-networking', '--disable-component-update', '--no-pings'],
    },
  },
  webServer: {
    // Vite allows one server a checkout unless told otherwise, and `npm start` may be running.
    command: `vite preview --base ${SUB_PATH} --port ${port} --strictPort --bypass-lock`,
    url,
    timeout: 180_000,
  },
});
