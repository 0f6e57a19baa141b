import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { afterAll } from 'vitest';
import { findChromium } from '../../scripts/chromium.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** The environment of a user's own shell, without what the package manager added for this run. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_|pnpm_|NODE_PATH|INIT_CWD|TURBO_HASH)/i.test(name) ||
      /^npm_config_(registry|cafile|cache)$/i.test(name),
  ),
);

/** Runs a program to its end and returns what it printed. A failure throws, with its output. */
export function run(cwd, program, ...args) {
  return new Promise((resolve, reject) => {
    execFile(
      program,
      args,
      { cwd, env: { ...env, NO_COLOR: '1', FORCE_COLOR: undefined }, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) =>
        error
          ? reject(new Error(`${program} ${args.join(' ')}\n${stdout}${stderr}`))
          : resolve(stdout.trim()),
    );
  });
}

export const tool = (name) => join(root, 'node_modules/.bin', name);

/** An empty folder outside the checkout, removed after the file's tests. Call it at the top level. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'games-check-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A module and all that it imports, as one minified script that sets the global `bundle`. */
export async function bundle(entry) {
  const lib = { entry, name: 'bundle', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  return output[0].code;
}

/** Hands a page to `use`. With a folder, the page shows that folder as a static site. */
export async function withPage(use, folder, query = '') {
  const args = ['--disable-background-networking', '--disable-component-update'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    const page = await browser.newPage();
    await page.context().route('**', (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({ path: join(folder, pathname) }).catch(() => route.abort());
    });
    if (folder) await page.goto(`http://127.0.0.1/index.html${query}`);
    return await use(page);
  } finally {
    await browser.close();
  }
}
