// The built server in a process of its own, a slow network in front of it, and its clients.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { createRng } from '@games/bomberman-core';
import {
  colyseusTransport,
  type EntryRequest,
  enterRoom,
  type RoomClient,
  type RoomEvent,
} from '@games/netcode';

const MAIN = join(import.meta.dirname, '../../../apps/server/dist/main.js');

/** Loaded before the server. It answers each message with what happened since the one before. */
const PROBE = `data:text/javascript,${encodeURIComponent(`
  import { subscribe } from 'node:diagnostics_channel';
  let lateMs;
  let cpu = process.cpuUsage();
  // After a stall, every tick that fell due in it is late too.
  subscribe('games:tick', (late) => { for (; late >= 0; late -= 1000 / 60) lateMs?.push(late); });
  process.on('disconnect', () => process.exit());
  process.on('message', (wanted) => {
    const { user, system } = process.cpuUsage(cpu);
    if (wanted === 'memory') gc();
    const { rss, heapUsed, external } = process.memoryUsage();
    process.send({ lateMs: lateMs ?? [], cpuMs: (user + system) / 1000, rss, live: heapUsed + external });
    lateMs = wanted === 'ticks' ? [] : undefined;
    cpu = process.cpuUsage();
  });
`)}`;

export interface Reading {
  lateMs: number[];
  cpuMs: number;
  /** Bytes: the resident set, and what is reachable on and off the heap. */
  rss: number;
  live: number;
}

export interface BenchServer {
  port: number;
  /** `memory` collects garbage first, and `ticks` starts recording them. */
  read(wanted: 'ticks' | 'memory'): Promise<Reading>;
}

/**
 * Linux's `taskset` holds it to one core, its garbage collector's threads too, and keeps this process
 * on the others. It ends with us.
 */
export async function startServer(): Promise<BenchServer> {
  const others = `1-${availableParallelism() - 1}`;
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', others, `${process.pid}`]);
  const unlimited = ['rooms', 'rooms-per-address', 'joins-per-minute'].map(
    (limit) => `--max-${limit}=100000`,
  );
  const node = [process.execPath, '--expose-gc', '--import', PROBE];
  const child = spawn('taskset', ['--cpu-list', '0', ...node, MAIN, '--port=0', ...unlimited], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [firstLine] = await once(child.stdout as Socket, 'data');
  return {
    port: Number(/:(\d+)\//.exec(String(firstLine))?.[1]),
    async read(wanted) {
      child.send(wanted);
      return (await once(child, 'message'))[0];
    },
  };
}

/** Delays each way by half the round trip and half the jitter, and keeps the order. Gives its port. */
export async function startDelayingProxy(
  port: number,
  { roundTripMs, jitterMs }: { roundTripMs: number; jitterMs: number },
): Promise<number> {
  const rng = createRng('bench', 'jitter');
  function forward(from: Socket, to: Socket): void {
    const waiting: (() => void)[] = [];
    // Timers may fire in another order, so each one sends the oldest that waits.
    const later = (action: () => void): void => {
      waiting.push(action);
      const delayMs = (roundTripMs - jitterMs + rng.int(2 * jitterMs + 1)) / 2;
      setTimeout(() => waiting.shift()?.(), delayMs);
    };
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.end())).on('error', () => {});
  }
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    forward(near, far);
    forward(far, near);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return (proxy.address() as AddressInfo).port;
}

/** Resolves once the client is in the room. It throws if the client is ever put out. */
export function enter(
  port: number,
  request: EntryRequest,
  onEvent: (event: RoomEvent) => void = () => {},
): Promise<RoomClient> {
  return new Promise((resolve) => {
    const client = enterRoom(request, {
      transport: colyseusTransport(new Client(`http://127.0.0.1:${port}`)),
      now: () => performance.now(),
      onEvent(event) {
        if (event.type === 'closed') {
          clearInterval(timer);
          if (event.reason !== 'left') throw new Error(`a client was closed: ${event.reason}`);
        }
        if (client.status === 'connected') resolve(client);
        onEvent(event);
      },
    });
    const timer = setInterval(client.update, 250);
  });
}
