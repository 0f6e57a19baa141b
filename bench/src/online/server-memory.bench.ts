// A server's memory before and after a thousand rooms, each joined, started and left.

import { setTimeout as delay } from 'node:timers/promises';
import type { RoomEvent } from '@games/netcode';
import { report } from '../measure.ts';
import { enter, type Reading, startServer } from './online.ts';

const AT_ONCE = 10;
const server = await startServer();

async function useRoom(index: number): Promise<void> {
  const game = index % 2 === 0 ? 'bomberman' : 'minesweeper';
  const names = ['Bench'];
  let onEvent = (_event: RoomEvent): void => {};
  const started = new Promise<void>((resolve) => {
    onEvent = ({ type }) => type === 'round-start' && resolve();
  });
  const host = await enter(
    server.port,
    { type: 'create', game, names, seats: ['person', 'person', 'normal'], startWhenFull: true },
    onEvent,
  );
  const guest = await enter(server.port, { type: 'join', code: host.room?.code ?? '', names });
  await started;
  host.leave();
  guest.leave();
}

async function afterRooms(count: number): Promise<Reading> {
  for (let first = 0; first < count; first += AT_ONCE) {
    await Promise.all(Array.from({ length: AT_ONCE }, (_, index) => useRoom(first + index)));
  }
  // Idle HTTP connections close after five seconds.
  await delay(7000);
  // V8 shrinks its heap only in a collection that follows a quiet time, and frees the pages later.
  for (const pauseMs of [6000, 1000]) {
    await server.read('memory');
    await delay(pauseMs);
  }
  return server.read('memory');
}

const cold = await afterRooms(0);
// The first rooms load and compile code, which stays.
const warm = await afterRooms(100);
const first = await afterRooms(1000);
const second = await afterRooms(1000);
for (const [what, key] of [
  ['live memory', 'live'],
  ['resident memory', 'rss'],
] as const) {
  report(`${what} at the start`, cold[key] / 2 ** 20, 'MB');
  report('  after 100 rooms, to warm up', warm[key] / 2 ** 20, 'MB');
  report('  change after 1,000 more', 100 * (first[key] / warm[key] - 1), '%');
  report('  change after another 1,000', 100 * (second[key] / first[key] - 1), '%');
}
process.exit();
