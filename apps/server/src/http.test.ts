// The built server's port: the web app, origins, matchmaking and its limits.

import { PROTOCOL_VERSION } from '@games/netcode';
import { describe, expect, test } from 'vitest';
import {
  ask,
  CREATE,
  create,
  enter,
  runServer,
  startServer,
  UPGRADE,
  until,
} from './server.fixture.ts';

const CREATE_PATH = '/matchmake/create/bomberman';
const refusalOf = ({ status, text }) => `${status} ${JSON.parse(text).error?.split(':')[0]}`;

describe('by default', async () => {
  const server = await startServer('--origin', 'https://static.example/games/');

  test('it listens on loopback, and reports its health', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const { status, text } = await ask(server, '/health');
    expect([status, JSON.parse(text)]).toEqual([
      200,
      { status: 'ok', protocol: PROTOCOL_VERSION, rooms: 0, clients: 0 },
    ]);
  });

  test('it serves the web app, of which only hashed files are cached', async () => {
    const page = await ask(server, '/');
    const script = await ask(server, /src="\.(\/assets\/.*?)"/.exec(page.text)[1]);
    const worker = await ask(server, '/sw.js');
    expect([page, worker, script].map(({ headers }) => headers['cache-control'])).toEqual([
      'no-cache',
      'no-cache',
      'max-age=31536000, immutable',
    ]);
    expect(script.headers['content-security-policy']).toContain("connect-src 'self';");
  });

  test.each(['/../main.js', '/%2e%2e/main.js', '/%', '/__healthcheck', '/matchmake/bomberman'])(
    '%s finds nothing',
    async (path) => {
      const { status, text } = await ask(server, path);
      expect([status, text.includes('node_modules')]).toEqual([404, false]);
    },
  );

  test.each([
    ['its own page', (port) => ({ origin: `http://127.0.0.1:${port}` }), true],
    ['a named origin', () => ({ origin: 'https://static.example' }), true],
    ['a program', () => ({}), true],
    ['another site', () => ({ origin: 'https://other.example' }), false],
    ['another port', (port) => ({ origin: `http://127.0.0.1:${port + 1}` }), false],
    ['a sandboxed page', () => ({ origin: 'null' }), false],
    [
      'a name pointed at loopback',
      () => ({ origin: 'http://b.example', host: 'b.example' }),
      false,
    ],
  ])('%s may use the rooms, or not', async (_who, headersFor, isAllowed) => {
    const headers = headersFor(server.port);
    const answers = [
      await ask(server, CREATE_PATH, { body: CREATE, headers }),
      await ask(server, '/process/01AJZ0ZV?sessionId=a', { headers: { ...UPGRADE, ...headers } }),
    ];
    expect(answers.map(({ status }) => status)).toEqual(isAllowed ? [200, 101] : [403, 403]);
  });

  test('a page that is refused may read why', async () => {
    const headers = { origin: 'https://other.example' };
    const answer = await ask(server, CREATE_PATH, { body: CREATE, headers });
    expect(refusalOf(answer)).toBe('403 origin-refused');
    for (const { headers: given } of [answer, await ask(server, '/health', { headers })]) {
      expect(given['access-control-allow-origin']).toBe(headers.origin);
    }
  });

  test.each(['/', '//[', 'http://[/a/b?c'])('a WebSocket to %s is refused', async (path) => {
    expect((await ask(server, path, { headers: UPGRADE })).status).toBeOneOf([400, 404]);
  });

  const withRequest = (fields) => ({ ...CREATE, request: { ...CREATE.request, ...fields } });
  test.each([
    ['an older client', CREATE_PATH, { protocol: 0, any: 'shape' }, '400 client-outdated'],
    ['a newer client', CREATE_PATH, { protocol: 99 }, '400 server-outdated'],
    ['broken JSON', CREATE_PATH, '{', '400 bad-message'],
    ['a large body', CREATE_PATH, withRequest({ names: ['a'.repeat(20_000)] }), '400 bad-message'],
    ['an unknown game', CREATE_PATH, withRequest({ game: 'chess' }), '400 bad-message'],
    ['a seed', CREATE_PATH, withRequest({ settings: { seed: 1 } }), '400 bad-settings'],
    ['any open room', '/matchmake/join/bomberman', CREATE, '400 bad-message'],
    ['a list of rooms', '/matchmake/query/bomberman', CREATE, '400 bad-message'],
    [
      'a made-up token',
      '/matchmake/reconnect/01AJZ0ZV',
      { reconnectionToken: 'a' },
      '404 seat-lost',
    ],
  ])('it refuses %s', async (_what, path, body, refusal) => {
    expect(refusalOf(await ask(server, path, { body }))).toBe(refusal);
  });

  test('a second server takes the next port, unless its port is fixed', async () => {
    const strict = runServer(`--port=${server.port}`, '--strictPort');
    const next = await startServer(`--port=${server.port}`, '--base=games');
    expect(next.port).toBeGreaterThan(server.port);
    expect((await ask(next, '/games')).headers.location).toBe('/games/');
    expect((await create(next)).status).toBe('connected');
    expect([await strict.exited, strict.errors]).toEqual([
      1,
      `error: port ${server.port} is already in use\n`,
    ]);
  });

  test('none of this is logged', () => {
    expect(server.errors).toBe('');
  });
});

const LOW = ['--max-rooms=3', '--max-rooms-per-address=1', '--max-joins-per-minute=2'];
const createFrom = async (server, address) =>
  refusalOf(
    await ask(server, CREATE_PATH, { body: CREATE, headers: { 'x-forwarded-for': address } }),
  );

test('a forwarded address is ignored unless the proxy is named', async () => {
  const server = await startServer(...LOW);
  const first = await create(server);
  expect(await createFrom(server, '192.0.2.1')).toBe('429 too-many-rooms');
  expect(await createFrom(server, '192.0.2.2')).toBe('429 too-many-attempts');
  first.leave();
  await until(async () => JSON.parse((await ask(server, '/health')).text).rooms === 0);
});

test('an address that has used up its attempts can still return to its seats', async () => {
  const server = await startServer(...LOW);
  const ada = await create(server);
  await create(server);
  expect(await (await create(server)).closed()).toBe('too-many-attempts');
  ada.drop();
  expect((await enter(server, { type: 'resume', token: ada.token })).you).toBe(ada.you);
});

test('behind a named proxy, each client has its own limits, and cannot choose its address', async () => {
  const server = await startServer(...LOW, '--trust-proxy=127.0.0.1');
  const createHeld = async (address) => {
    const client = await create(server, {}, { 'x-forwarded-for': address });
    return client.all('closed')[0]?.reason ?? client.status;
  };
  expect(await createHeld('192.0.2.1')).toBe('connected');
  expect(await createHeld('192.0.2.9, 192.0.2.1')).toBe('too-many-rooms');
  expect(await createHeld('2001:db8::1')).toBe('connected');
  expect(await createHeld('2001:db8::2')).toBe('too-many-rooms');
  expect(await createHeld('192.0.2.2')).toBe('connected');
  expect(await createHeld('192.0.2.3')).toBe('server-full');
});
