// Runs a test against the built game server, with a browser profile for each person in it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { test as base, expect, openApp, seedStore, watchForFaults } from './app.fixture.ts';

const SERVER = fileURLToPath(new URL('../../server/dist/main.js', import.meta.url));
export const APP = fileURLToPath(new URL('../dist', import.meta.url));

/** Starts a server on a free loopback port. Later flags win over these. */
export async function startServer(...flags: string[]) {
  const quotas = ['--max-rooms-per-address', '1000', '--max-joins-per-minute', '1000'];
  const place = ['--port', '0', '--base', '/some/sub-path/', '--outDir', APP];
  const child = spawn(process.execPath, [SERVER, ...place, ...quotas, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const url = /http\S+/.exec(String(line))?.[0];
  if (!url) throw new Error(`the server did not start: ${line}`);
  const stop = async (signal = 'SIGKILL') => {
    child.kill(signal);
    await exited;
  };
  return { url, stop };
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),

  /** `newPlayer('Ann', PHONE)` gives a blank page in a profile of its own, which knows that name. */
  newPlayer: async ({ browser, baseURL, pageFaults }, use) => {
    const contexts = [];
    await use(async (name: string, options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      watchForFaults(context, options.baseURL ?? baseURL, pageFaults);
      const page = await context.newPage();
      await seedStore(page, 'online.names', [name]);
      return page;
    });
    for (const context of contexts) await context.close();
  },

  /** Ann is the host, Bob has the second seat, and Cy watches. Nobody is ready yet. */
  openRoom: ({ newPlayer }, use) =>
    use(async (game: string) => {
      const [host, guest, spectator] = await Promise.all(
        ['Ann', 'Bob', 'Cy'].map((name) => newPlayer(name)),
      );
      const link = await createRoom(host, game);
      await Promise.all([joinRoom(guest, link), watchRoom(spectator, link)]);
      return { host, guest, spectator, link };
    }),
});

export const button = (page, name: string) => page.getByRole('button', { name, exact: true });
export const seatsOn = (page) => page.getByRole('list', { name: 'Seats' }).getByRole('listitem');
export const standingsOn = (page) => page.getByRole('table', { name: 'Standings' });

/** Returns the room's link. */
export async function createRoom(page, game: string): Promise<string> {
  await openApp(page, `online/${game}`);
  await button(page, 'Create a room').click();
  return page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
}

export async function joinRoom(page, link: string): Promise<void> {
  await page.goto(link);
  await expect(button(page, 'Leave')).toBeVisible();
}

export async function watchRoom(page, link: string): Promise<void> {
  await openApp(page, 'online');
  await page.getByLabel('Code or link').fill(link);
  await button(page, 'Watch').click();
  await expect(button(page, 'Leave')).toBeVisible();
}

/** The guests say that they are ready, and the host starts. */
export async function startRound(host, ...guests): Promise<void> {
  // The host's last change of the rules may still be on its way, and would clear a guest's word.
  await expect(host.locator('.room-lobby')).toHaveAttribute('aria-busy', 'false');
  for (const guest of guests) await button(guest, 'I am ready').click();
  await button(host, 'Start').click();
  for (const page of [host, ...guests]) await expect(page.locator('.room-lobby')).toBeHidden();
}
