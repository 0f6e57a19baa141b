// Several processes as one service, on a Redis that the test starts.

import { describe, expect, test } from 'vitest';
import {
  ask,
  create,
  enter,
  FOR_TWO,
  freePort,
  hasTools,
  joinRoom,
  runServer,
  startRedis,
  startServer,
  until,
} from './server.fixture.ts';

async function startService() {
  const redis = await startRedis(await freePort());
  const start = async () => {
    const port = await freePort();
    const shared = [
      `--redis=redis://127.0.0.1:${redis.port}`,
      `--public-address=127.0.0.1:${port}`,
    ];
    return startServer(`--port=${port}`, ...shared);
  };
  return { redis, a: await start(), b: await start() };
}

const health = async (server) => JSON.parse((await ask(server, '/health')).text);

describe.runIf(hasTools('redis-server'))('two processes on one Redis', () => {
  test("are joined across, and one's rooms play on when the other is killed", async () => {
    const { a, b } = await startService();
    const [onA, onB] = [await create(a, FOR_TWO), await create(b, FOR_TWO)];
    const guestOfA = await joinRoom(b, onA);
    // As from a page that `a` served, whose socket goes to `b`.
    const guestOfB = await joinRoom(a, onB, {}, { origin: new URL(a.url).origin });
    await Promise.all([guestOfA, guestOfB].map((guest) => guest.next('round-start')));
    expect(await Promise.all([a, b].map(health))).toMatchObject(
      Array(2).fill({ rooms: 1, clients: 2 }),
    );
    expect((await ask(a, '/')).text).toContain('connect-src ws: wss: ');
    const strangers = [];
    for (const server of [a, b]) {
      strangers.push(await enter(server, { type: 'quick', game: 'minesweeper', names: ['Cy'] }));
    }
    expect(strangers[1].room.code).toBe(strangers[0].room.code);

    a.kill('SIGKILL');
    expect(await guestOfA.closed()).toBe('seat-lost');
    expect(await (await joinRoom(b, onA)).closed()).toBe('room-not-found');
    const stranger = await enter(b, { type: 'quick', game: 'minesweeper', names: ['Dan'] });
    expect(stranger.status).toBe('connected');
    onB.leave();
    expect((await guestOfB.next('round-end')).outcome.winners).toEqual([1]);
  });

  test('keep their rooms while Redis restarts with no data', async () => {
    const { redis, a, b } = await startService();
    const ada = await create(a);
    redis.kill('SIGKILL');
    await until(async () => (await health(a)).status === 'no-redis');
    expect(await (await create(a)).closed()).toBe('unreachable');
    ada.send({ type: 'ready', ready: true });
    await until(() => ada.room.members[0].ready);

    await startRedis(redis.port);
    await until(async () => (await joinRoom(b, ada)).status === 'connected');
    await until(() => ada.room.members.length === 2);
  });
});

test('a Redis that does not answer is an error at the start, without its password', async () => {
  const url = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  const server = runServer(`--redis=${url}`, '--public-address=127.0.0.1');
  expect(await server.exited).toBe(1);
  expect(server.errors).toMatch(/^error: cannot use Redis: connect ECONNREFUSED [\d.:]+\n$/);
});
