import { expect, test } from 'vitest';
import { DEFAULT_QUOTAS } from '../limits.ts';
import { RoomRegistry } from './registry.ts';

/** Runs rooms for 30 s. Each is an address, and the time that its nth call takes. Ten calls a second. */
function closedOf(rooms) {
  const registry = new RoomRegistry(DEFAULT_QUOTAS);
  const closed = [];
  const registered = rooms.map(([address], index) => {
    const room = {
      address,
      clientCount: 1,
      drain() {},
      close(reason) {
        closed.push(`${index} ${reason}`);
        registry.delete(room);
      },
    };
    registry.add(room);
    return room;
  });
  let nowMs = 0;
  for (let call = 0; call < 300; call++) {
    const nextMs = nowMs + 100;
    for (const [index, [, costOf]] of rooms.entries()) {
      const startMs = nowMs;
      nowMs += costOf(call);
      registry.charge(registered[index], startMs, nowMs);
    }
    nowMs = Math.max(nowMs, nextMs);
  }
  return closed;
}

const heavy = () => 20;
const light = () => 1;

test('an address that takes over half of the time loses its newest costly rooms', () => {
  const rooms = [heavy, heavy, heavy, heavy, light].map((cost) => ['a', cost]);
  expect(closedOf([...rooms, ['b', light]])).toEqual(['2 too-many-rooms', '3 too-many-rooms']);
});

test('each address has a share of its own', () => {
  expect(closedOf(['a', 'a', 'b', 'b'].map((address) => [address, heavy]))).toEqual([]);
});

test('the only address may take all of the time', () => {
  expect(closedOf(['a', 'a', 'a', 'a'].map((address) => [address, heavy]))).toEqual([]);
});

test('a pause of the whole process closes no room', () => {
  const paused = (call) => (call === 70 ? 60_000 : 1);
  expect(closedOf([paused, light].map((cost, index) => [String(index), cost]))).toEqual([]);
});
