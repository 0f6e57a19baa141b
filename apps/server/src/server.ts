// Puts the parts together: the web app, matchmaking and the rooms' sockets, on one port.
// Colyseus's `Server` is not used, since it adds routes that let in every origin and read a
// request of any size. Its matchmaker, rooms and transport are.

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { PROTOCOL_VERSION } from '@games/netcode';
import cors from 'cors';
import express from 'express';
import { listen } from './http/listen.ts';
import { matchmaking } from './http/matchmaking.ts';
import { createOriginPolicy } from './http/origins.ts';
import { webApp } from './http/web-app.ts';
import { LIMITS } from './limits.ts';
import { log } from './log.ts';
import type { Options } from './options.ts';
import { defineRooms } from './rooms/colyseus-room.ts';
import { RoomRegistry } from './rooms/registry.ts';

/** How long the last messages and Redis are given, once the rooms have closed. */
const FAREWELL_MS = 3000;
const ROOM_SOCKET = /^(\/[\w.~-]+)*\/[\w-]+\/[0-9A-Z]+\?[\w=&-]+$/;

export interface RunningServer {
  readonly address: AddressInfo;
  /** Takes no new clients, and closes each room when its round ends, or after `graceMs`. */
  stop(graceMs: number): Promise<void>;
}

/** Colyseus keeps its matchmaker in a module, so a process can run only one server. */
export async function startServer(options: Options): Promise<RunningServer> {
  // Colyseus's own news would print room codes, and a line for every stale token.
  setLogger({ ...log, info() {}, debug() {}, trace() {} });
  const rooms = new RoomRegistry(options);
  const origins = createOriginPolicy(options);
  const redis = options.redis
    ? await (await import('./redis.ts')).connectRedis(options.redis)
    : undefined;
  const isAvailable = (): boolean => redis?.isConnected() ?? true;

  const routes = express.Router();
  // Any page may read these answers, so that one which is refused can say why. The SDK asks with
  // credentials, of which there are none.
  const readable = cors({ origin: true, credentials: true, methods: 'GET,POST', maxAge: 600 });
  routes.use(['/health', '/matchmake'], readable);
  routes.get('/health', (_request, response) => {
    const status = rooms.isClosing ? 'closing' : isAvailable() ? 'ok' : 'no-redis';
    const report = { status, protocol: PROTOCOL_VERSION, ...rooms.count() };
    response.set('Cache-Control', 'no-store');
    response.status(status === 'ok' ? 200 : 503).json(report);
  });
  routes.use('/matchmake', matchmaking({ options, origins, rooms, isAvailable }));
  routes.use(await webApp(options));

  const app = express();
  app.disable('x-powered-by');
  // Express then keeps stack traces out of its error pages.
  app.set('env', 'production');
  app.set('trust proxy', options.trustProxy ?? false);
  app.use((request, response, next) => {
    if (origins.allowsHost(request.headers.host)) next();
    else response.status(403).type('text').send('To use this host name, give it to --origin.\n');
  });
  app.use(options.base, routes);
  app.get('/', (_request, response) => response.redirect(options.base));

  const http = createServer({ requestTimeout: 30_000, headersTimeout: 20_000 }, app);
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    // One message from a socket in each turn of the event loop, so that a burst holds up nobody.
    allowSynchronousEvents: false,
    verifyClient: ({ req }, done) => {
      origins.allowsSocket(req).then((allowed) => done(allowed, 403));
    },
  });
  transport.attachToServer(http, {
    filter: ({ url = '', socket }) => {
      if (ROOM_SOCKET.test(url)) return true;
      socket.on('error', () => {}).end('HTTP/1.1 404 Not Found\r\n\r\n', () => socket.destroy());
      return false;
    },
  });

  // A room is made where it was asked for, so that this process's limits hold for it.
  const here = async (): Promise<string> => matchMaker.processId;
  await matchMaker.setup(redis?.presence, redis?.driver, options.publicAddress, here);
  defineRooms(rooms);
  const address = await listen(http, options);
  await matchMaker.accept();

  return {
    address,
    async stop(graceMs) {
      await rooms.close(graceMs);
      const unlisted = matchMaker.gracefullyShutdown().catch(() => {});
      const closed = new Promise((resolve) => http.close(resolve));
      await Promise.race([Promise.all([unlisted, closed]), delay(FAREWELL_MS)]);
    },
  };
}
