import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { expect, NETWORK_ERRORS, openApp, readList, test as staticTest } from './app.fixture.ts';
import {
  APP,
  button,
  createRoom,
  joinRoom,
  seatsOn,
  startRound,
  startServer,
  test,
} from './online.fixture.ts';

/** A way to the server that a test can cut and restore. */
async function startRelay(serverUrl: string) {
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    return near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: serverUrl.replace(/:\d+/, `:${relay.address().port}`),
    setCut(cut: boolean) {
      isCut = cut;
      if (cut) for (const socket of sockets) socket.destroy();
    },
  };
}

const isPlaying = async (page) => {
  await expect(page.locator('.room-chips [data-own="true"]')).toBeVisible();
  await expect(page.getByText('You are watching')).toBeHidden();
};

test('a reload, a cut and Back each return a player to their seat', async ({
  page: host,
  newPlayer,
  server,
  allowedFaults,
}) => {
  allowedFaults.push(...NETWORK_ERRORS);
  const relay = await startRelay(server.url);
  const link = await createRoom(host, 'minesweeper');
  const guest = await newPlayer('Bob', { baseURL: relay.url });
  await openApp(guest);
  await joinRoom(guest, link.replace(server.url, relay.url));
  await startRound(host, guest);
  const bobForHost = host.locator('.room-chips li').nth(1);

  await guest.reload();
  await isPlaying(guest);

  relay.setCut(true);
  await expect(guest.getByText(/Your place is kept for \d+ s/)).toBeVisible();
  await expect(bobForHost).toHaveText('Bobno connection');
  relay.setCut(false);
  await expect(guest.getByText('Reconnecting…')).toBeHidden();
  await expect(bobForHost).toHaveText(/Bob\d+ ms/);
  await isPlaying(guest);

  await guest.goBack();
  await expect(bobForHost).toHaveText('Bobno connection');
  await button(guest, 'Back to the room').click();
  await isPlaying(guest);
  await expect(button(host, 'In the room: 2')).toBeVisible();
});

test('a player who steps out and makes another room is not waited for', async ({
  page: host,
  newPlayer,
}) => {
  const link = await createRoom(host, 'minesweeper');
  const guest = await newPlayer('Bob');
  await joinRoom(guest, link);
  await expect(seatsOn(host).nth(1)).toContainText('Bob');
  await createRoom(guest, 'minesweeper');
  await expect(seatsOn(host).nth(1)).toContainText('Free seat');
});

test('a second tab is a second player, even if it is a copy of the first', async ({
  page,
  context,
}) => {
  await createRoom(page, 'minesweeper');
  // Like a duplicated tab, a window that a page opens starts with a copy of its session storage.
  const [copy] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void open(location.href)),
  ]);
  await expect(seatsOn(copy).nth(1)).toContainText('you');
  await copy.reload();
  await expect(seatsOn(copy).nth(1)).toContainText('you');
  await expect(seatsOn(page)).toHaveText([/you, host/, /Player/, /Free seat/, /Free seat/]);
});

test('when the server dies, the player is told, and loses nothing', async ({
  newPlayer,
  allowedFaults,
}) => {
  allowedFaults.push(...NETWORK_ERRORS);
  const server = await startServer();
  const page = await newPlayer('Ann', { baseURL: server.url });
  try {
    await page.clock.install();
    await openApp(page, 'minesweeper/new?preset=hard&seed=demo');
    await page.getByRole('gridcell').first().click();
    await createRoom(page, 'minesweeper');
  } finally {
    await server.stop();
  }
  await expect(page.getByRole('alert')).toHaveText(/The connection to the server is lost/);
  await page.clock.fastForward('01:05');
  await expect(page.getByRole('alert')).toHaveText(/the server may be down. Your saves are safe/);
  await button(page, 'Back').click();
  await expect(page.getByRole('alert')).toHaveText(/needs a server, and it cannot be reached/);
  expect(await readList(page, 'minesweeper.saves')).toMatchObject([{ status: 'playing' }]);
  await openApp(page, 'minesweeper/play');
  await expect(button(page, 'Resume')).toBeVisible();
});

test('an old client is told to reload, and gets past its service worker', async ({
  newPlayer,
  allowedFaults,
}) => {
  allowedFaults.push(...NETWORK_ERRORS);
  const folder = test.info().outputPath('app');
  await cp(APP, folder, { recursive: true });
  const first = await startServer('--outDir', folder);
  const page = await newPlayer('Ann', { baseURL: first.url, serviceWorkers: 'allow' });
  try {
    await openApp(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    // The worker leaves the server's routes alone.
    await createRoom(page, 'minesweeper');
    await button(page, 'Leave').click();
  } finally {
    await first.stop();
  }

  const html = await readFile(`${folder}/index.html`, 'utf8');
  await writeFile(`${folder}/index.html`, html.replace('<body>', '<body data-release="new">'));
  const second = await startServer('--outDir', folder, '--port', new URL(first.url).port);
  try {
    // The page passes for an old one by giving the server an earlier version.
    await page.addInitScript(() => {
      const send = fetch;
      window.fetch = (url, init) =>
        send(url, { ...init, body: init?.body?.replace(/"protocol":\d+/, '"protocol":0') });
    });
    await page.reload();
    await button(page, 'Create a room').click();
    await expect(page.getByRole('alert')).toHaveText(/The server has a newer version/);
    await expect(page.locator('body')).not.toHaveAttribute('data-release');
    await button(page, 'Reload').click();
    await expect(page.locator('body')).toHaveAttribute('data-release', 'new');
    await expect(page.getByLabel('Your name')).toHaveValue('Ann');
    await page.close();
  } finally {
    await second.stop();
  }
});

staticTest(
  'a static copy says that online play needs a server',
  async ({ page, allowedFaults }) => {
    allowedFaults.push(...NETWORK_ERRORS);
    for (const route of ['online', 'room/7K2M-QX4D']) {
      await openApp(page, route);
      await expect(page.getByRole('alert')).toHaveText(/needs a server, and this copy .* has none/);
    }
  },
);

staticTest(
  'a static copy plays on the server that its build names',
  async ({ page, allowedFaults }) => {
    const [root, outDir] = [dirname(APP), test.info().outputPath('app')];
    await mkdir(outDir, { recursive: true });
    const copy = await preview({
      root,
      logLevel: 'silent',
      build: { outDir },
      preview: { port: 0 },
    });
    const [copyUrl] = copy.resolvedUrls.local;
    const server = await startServer('--origin', new URL(copyUrl).origin);
    allowedFaults.push(`asked ${copyUrl}`, `asked ${server.url}`);
    try {
      const env = { ...process.env, NODE_ENV: 'production', GAMES_SERVER_URL: server.url };
      await promisify(execFile)('vite', ['build', '--outDir', outDir], { cwd: root, env });
      await page.goto(`${copyUrl}#/online`);
      await button(page, 'Create a room').click();
      const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
      expect(link.startsWith(`${copyUrl}#/room/`)).toBe(true);

      const guest = await page.context().newPage();
      await joinRoom(guest, link.replace(copyUrl, server.url));
      await expect(seatsOn(guest)).toHaveText([/host/, /you/, /Free seat/, /Free seat/]);
      await Promise.all([guest.close(), page.close()]);
    } finally {
      await Promise.all([server.stop(), copy.close()]);
    }
  },
);
