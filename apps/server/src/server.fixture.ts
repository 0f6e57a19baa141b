// The built server in a process of its own, and real clients of it, all on loopback.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { colyseusTransport, enterRoom, PROTOCOL_VERSION } from '@games/netcode';
import { afterAll, vi } from 'vitest';

const MAIN = join(import.meta.dirname, '../dist/main.js');
const cleanups = [];
afterAll(() => {
  for (const cleanup of cleanups.reverse()) cleanup();
});

/** Gives what `read` returns, once that is truthy. */
export const until = (read) => vi.waitUntil(read, { timeout: 120_000, interval: 10 });

export function startProcess(program, args) {
  const child = spawn(program, args);
  cleanups.push(() => child.kill('SIGKILL'));
  const started = {
    output: '',
    errors: '',
    kill: (signal) => child.kill(signal),
    exited: once(child, 'close').then(([status]) => status),
  };
  for (const [name, stream] of Object.entries({ output: child.stdout, errors: child.stderr })) {
    stream.on('data', (text) => {
      started[name] += text;
    });
  }
  return started;
}

export const runServer = (...args) => startProcess(process.execPath, [MAIN, '--port=0', ...args]);

export async function startServer(...args) {
  const server = runServer(...args);
  const [, url] = await Promise.race([
    until(() => /Local: +(\S+)\n/.exec(server.output)),
    server.exited.then(() => Promise.reject(new Error(server.errors))),
  ]);
  return Object.assign(server, { url, port: Number(new URL(url).port) });
}

/** Whether to run the tests that need these programs. In CI they run, and fail without them. */
export function hasTools(...programs) {
  const missing = programs.filter((program) => spawnSync(program, ['-v']).error);
  if (missing.length === 0 || process.env.GAMES_REQUIRE_TOOLS) return true;
  console.warn(`Notice: ${missing} is not on PATH, so the tests that need it do not run.`);
  return false;
}

export async function startRedis(port) {
  const redis = startProcess('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', '']);
  await Promise.race([until(() => redis.output.includes('Ready to accept')), redis.exited]);
  return Object.assign(redis, { port });
}

/** Listens on a free port, and gives it. */
async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

/** A network between clients and a server, whose connections the test can cut. */
export async function startLink({ port }) {
  const sockets = new Set();
  const link = {
    /** Cuts the next WebSocket as the server answers it, before the client has heard. */
    cutsNextHandshake: false,
    cut() {
      for (const socket of sockets) socket.destroy();
    },
  };
  const proxy = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => to.destroy());
    }
    near.pipe(far);
    far.on('data', (bytes) => {
      if (link.cutsNextHandshake && bytes.includes('Switching Protocols')) {
        link.cutsNextHandshake = false;
        link.cut();
      } else near.write(bytes);
    });
  });
  cleanups.push(() => proxy.close(), link.cut);
  return Object.assign(link, { url: `http://127.0.0.1:${await listen(proxy)}/` });
}

/** Resolves once the client is in the room, or has been turned away. */
export async function enter({ url }, entry, headers = {}) {
  const events = [];
  const listeners = [];
  const sdk = new Client(url, { headers });
  const client = enterRoom(entry, {
    transport: colyseusTransport(sdk),
    now: () => performance.now(),
    onEvent(event) {
      events.push(event);
      for (const listener of listeners) listener(event);
    },
  });
  const timer = setInterval(client.update, 50);
  cleanups.push(() => clearInterval(timer), client.drop);
  await until(() => client.status === 'connected' || client.status === 'closed');
  const all = (type) => events.filter((event) => event.type === type);
  return Object.assign(client, {
    all,
    listen: (listener) => listeners.push(listener),
    next: (type, count = 1) => until(() => all(type)[count - 1]),
    closed: () => until(() => all('closed')[0]?.reason),
  });
}

export const create = (server, extra = {}, headers = {}) =>
  enter(server, { type: 'create', game: 'bomberman', names: ['Ada'], ...extra }, headers);

export const joinRoom = (server, host, extra = {}, headers = {}) =>
  enter(server, { type: 'join', code: host.room.code, names: ['Bob'], ...extra }, headers);

export const FOR_TWO = { seats: ['person', 'person'], startWhenFull: true };

/** The body of an honest request for a room. */
export const CREATE = {
  protocol: PROTOCOL_VERSION,
  request: { type: 'create', game: 'bomberman', names: ['Ada'] },
};

/** Unlike `fetch`, this sends any path and header as given. A body makes it a POST. */
export async function ask({ port }, path, { body, headers } = {}) {
  const method = body === undefined ? 'GET' : 'POST';
  const sent = request({
    ...{ host: '127.0.0.1', port, path, method, agent: false },
    headers: { 'content-type': 'application/json', ...headers },
  });
  sent.end(typeof body === 'string' ? body : JSON.stringify(body));
  const [response, socket] = await Promise.race([once(sent, 'response'), once(sent, 'upgrade')]);
  socket?.destroy();
  const text = socket ? '' : Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, headers: response.headers, text };
}

export const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};
