// The hosting guide's own commands and nginx blocks, with its names and ports replaced.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import {
  create,
  FOR_TWO,
  freePort,
  hasTools,
  joinRoom,
  startProcess,
  startRedis,
  startServer,
  until,
} from './server.fixture.ts';

const guide = readFileSync(join(import.meta.dirname, '../../../docs/guides/hosting.md'), 'utf8');
const folder = mkdtempSync(join(tmpdir(), 'games-hosting-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function localGuide() {
  const [tls, redis] = [await freePort(), await freePort()];
  let text = guide
    .replaceAll('/etc/ssl/games.example', folder)
    .replace('server_name games.example', 'server_name 127.0.0.1')
    .replaceAll('games.example', `127.0.0.1:${tls}`)
    .replace('listen 443', `listen 127.0.0.1:${tls}`)
    .replace(/\b6379\b/g, redis);
  for (const port of [4173, 4181, 4182]) {
    text = text.replace(new RegExp(`\\b${port}\\b`, 'g'), await freePort());
  }
  return {
    redis,
    site: { url: `https://127.0.0.1:${tls}/` },
    blocks: [...text.matchAll(/^```nginx\n(.*?)^```/gms)].map(([, block]) => block),
    commands: [...text.matchAll(/^games-server (.*)/gm)].map(([, flags]) => flags.split(' ')),
  };
}

async function startNginx(config, { url }) {
  const file = join(folder, 'nginx.conf');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join(' ');
  writeFileSync(
    file,
    `daemon off; master_process off; pid ${folder}/pid; events {} http { ${temporary} ${config} }`,
  );
  const nginx = startProcess('nginx', ['-e', 'stderr', '-c', file]);
  await Promise.race([
    until(async () => (await fetch(`${url}health`).catch(() => {}))?.ok),
    nginx.exited.then(() => Promise.reject(new Error(nginx.errors))),
  ]);
}

describe.runIf(hasTools('nginx', 'openssl', 'redis-server'))('behind nginx with TLS', () => {
  beforeAll(() => {
    const args =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem';
    execFileSync('openssl', args.split(' '), { cwd: folder, stdio: 'ignore' });
    // Node 20 cannot be given a certificate to trust once it has started.
    vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
  });

  test('one server hosts a round for its own page alone', async () => {
    const { site, blocks, commands } = await localGuide();
    await startServer(...commands[0]);
    await startNginx(blocks[0], site);
    const origin = new URL(site.url).origin;
    const ada = await create(site, FOR_TWO, { origin });
    await (await joinRoom(site, ada, {}, { origin })).next('round-start');
    const foreign = await create(site, {}, { origin: 'https://other.example' });
    expect(await foreign.closed()).toBe('origin-refused');
  });

  test('two processes share rooms, and one takes over while the other stops', async () => {
    const { site, redis, blocks, commands } = await localGuide();
    await startRedis(redis);
    const servers = await Promise.all([1, 2].map((index) => startServer(...commands[index])));
    await startNginx(blocks[1] + blocks[0].replace(/location .*/, blocks[2]), site);
    const ada = await create(site, FOR_TWO);
    const bob = await joinRoom(site, ada);
    await bob.next('round-start');

    const health = (server) => fetch(`${server.url}health`);
    const busy = servers[(await (await health(servers[0])).json()).rooms === 1 ? 0 : 1];
    busy.kill('SIGTERM');
    await until(() => bob.room.closing);
    const others = [await create(site), await create(site)];
    expect(others.map(({ status }) => status)).toEqual(['connected', 'connected']);
    ada.leave();
    await bob.next('round-end');
    expect(await busy.exited).toBe(0);
  });
});
