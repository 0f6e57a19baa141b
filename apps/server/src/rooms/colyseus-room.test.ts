// The server in this process, so that a game can be made to misbehave.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { log } from '../log.ts';
import { parseOptions } from '../options.ts';
import { create, FOR_TWO, joinRoom, until } from '../server.fixture.ts';
import { startServer } from '../server.ts';
import { GAMES } from './games.ts';

const folder = mkdtempSync(join(tmpdir(), 'games-server-'));
writeFileSync(join(folder, 'index.html'), '');
const running = await startServer(parseOptions(['--port=0', `--outDir=${folder}`]));
const server = { url: `http://127.0.0.1:${running.address.port}` };
afterAll(async () => {
  await running.stop(0);
  rmSync(folder, { recursive: true });
});

/** The next room's rounds do only this. */
function hostNextRoomWith(methods) {
  const idle = { connect() {}, disconnect() {}, resign() {}, receive() {}, advanceTo() {} };
  const setup = { settings: {}, publicSettings: {}, host: () => ({ ...idle, ...methods }) };
  vi.spyOn(GAMES.bomberman, 'check').mockReturnValueOnce(setup);
}

test.each(['connect', 'advanceTo', 'receive', 'disconnect'])(
  "an exception in a round's %s closes that room alone, and is logged",
  async (method) => {
    const logged = vi.spyOn(log, 'error').mockImplementation(() => {});
    const bystander = await create(server);
    const fault = new Error('a fault in the game');
    hostNextRoomWith({
      [method]() {
        throw fault;
      },
    });
    const ada = await create(server, FOR_TWO);
    const bob = await joinRoom(server, ada);
    (await ada.next('round-start')).round.send(Uint8Array.of(0));
    bob.drop();

    expect(await ada.closed()).toBe('server-error');
    expect(logged).toHaveBeenLastCalledWith(expect.any(String), fault);
    logged.mockRestore();
    bystander.send({ type: 'lock', locked: true });
    await until(() => bystander.room.locked);
  },
);

test('a client that falls far behind is cut, and comes back', async () => {
  const megabyte = new Uint8Array(2 ** 20);
  const connections = [];
  hostNextRoomWith({
    connect: (connection) => connections.push(connection),
    receive() {
      for (let sent = 0; sent < 64; sent++) connections[0].send(megabyte);
    },
  });
  const ada = await create(server, { seats: ['person'], startWhenFull: true });
  const { round } = await ada.next('round-start');
  let received = 0;
  round.subscribe(() => received++);
  round.send(Uint8Array.of(0));
  await ada.next('round-start', 2);
  expect(received).toBeLessThan(64);
});
