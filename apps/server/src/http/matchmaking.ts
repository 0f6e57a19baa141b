// The route at which the Colyseus SDK asks for a place in a room. It answers with a reservation,
// which the client then takes up over a WebSocket. No route lists rooms.

import { matchMaker } from '@colyseus/core';
import {
  type EntryRequest,
  entryRequestSchema,
  PROTOCOL_VERSION,
  parseRoomCode,
} from '@games/netcode';
import express, { type ErrorRequestHandler, type Request, type Router } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import * as v from 'valibot';
import { LIMITS, type Quotas } from '../limits.ts';
import { log } from '../log.ts';
import { isRefusal, refuse } from '../refusal.ts';
import type { Entry } from '../rooms/colyseus-room.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import type { OriginPolicy } from './origins.ts';

type Reservation = matchMaker.ISeatReservation;

interface MatchmakingContext {
  options: Quotas;
  origins: OriginPolicy;
  rooms: RoomRegistry;
  isAvailable(): boolean;
}

const SDK_METHODS: Record<EntryRequest['type'], string> = {
  create: 'create',
  quick: 'joinOrCreate',
  join: 'joinById',
  resume: 'reconnect',
};

/** An IPv6 address counts with the rest of its /56, which is what one household is given. */
function addressOf(request: Request): string {
  return ipKeyGenerator(request.ip ?? '');
}

function isReturn({ path }: Request): boolean {
  return path.startsWith(`/${SDK_METHODS.resume}/`);
}

function parse<S extends v.GenericSchema>(schema: S, value: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw refuse('bad-message', v.summarize(result.issues));
}

function readRequest(method: string, body: unknown): EntryRequest {
  if (method === SDK_METHODS.resume) {
    const { reconnectionToken } = parse(v.object({ reconnectionToken: v.string() }), body);
    return { type: 'resume', token: reconnectionToken };
  }
  // The version comes first, since another version's request may have any shape.
  const { protocol, request } = parse(
    v.object({ protocol: v.optional(v.number(), 0), request: v.optional(v.unknown()) }),
    body,
  );
  if (protocol < PROTOCOL_VERSION) throw refuse('client-outdated');
  if (protocol > PROTOCOL_VERSION) throw refuse('server-outdated');
  const checked = parse(entryRequestSchema, request);
  if (SDK_METHODS[checked.type] === method) return checked;
  throw refuse('bad-message', `"${checked.type}" is sent to ${SDK_METHODS[checked.type]}`);
}

/** Runs `reserve` on a room, which may be on a process that has died. */
async function reserveIn(
  typedCode: string,
  reasons: { gone: 'room-not-found' | 'seat-lost'; refused: 'room-full' | 'seat-lost' },
  reserve: (room: Awaited<ReturnType<typeof matchMaker.getRoomById>>) => Promise<Reservation>,
): Promise<Reservation> {
  const code = parseRoomCode(typedCode);
  const room = code && (await matchMaker.getRoomById(code));
  if (!room) throw refuse(reasons.gone);
  return reserve(room).catch(async () => {
    const isAlive = await matchMaker.healthCheckProcessId(room.processId);
    throw refuse(isAlive ? reasons.refused : reasons.gone);
  });
}

export function matchmaking({ options, origins, rooms, isAvailable }: MatchmakingContext): Router {
  function reserve(request: EntryRequest, address: string, target: string): Promise<Reservation> {
    if (request.type === 'resume') {
      return reserveIn(target, { gone: 'seat-lost', refused: 'seat-lost' }, ({ roomId }) =>
        matchMaker.reconnect(roomId, { reconnectionToken: request.token }),
      );
    }
    if (rooms.isClosing) throw refuse('server-closing');
    const entry: Entry = { request, address };
    if (request.type === 'create') return matchMaker.create(request.game, entry);
    if (request.type === 'quick') return matchMaker.joinOrCreate(request.game, entry);
    return reserveIn(request.code, { gone: 'room-not-found', refused: 'room-full' }, (room) =>
      matchMaker.reserveSeatFor(room, entry),
    );
  }

  const router = express.Router();
  // Before the rate limit, so that neither a page on another site nor an outage uses up attempts.
  router.use((request, _response, next) => {
    if (!origins.allows(request.headers)) throw refuse('origin-refused');
    // The client treats this as a network failure, and retries if it has a seat.
    if (!isAvailable()) throw refuse('unreachable', 'the server cannot reach its Redis');
    next();
  });
  router.use(
    rateLimit({
      windowMs: 60_000,
      limit: options.maxJoinsPerMinute,
      // Returns count apart, so that no neighbour's attempts can cost a player their seat.
      keyGenerator: (request) => `${addressOf(request)} ${isReturn(request)}`,
      handler: (_request, _response, next) => next(refuse('too-many-attempts')),
    }),
    express.json({ limit: LIMITS.messageBytes }),
  );
  router.post('/:method/:target', async (request, response) => {
    const { method, target } = request.params;
    const reservation = await reserve(
      readRequest(method, request.body),
      addressOf(request),
      target,
    );
    await origins.vouchFor(reservation.sessionId, request.headers.origin);
    response.json(reservation);
  });
  router.use(answerError);
  return router;
}

const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  // Express gives a `status` to the errors that a malformed or oversized request causes.
  const refusal = isRefusal(error)
    ? error
    : error.status < 500
      ? refuse('bad-message', error.message)
      : refuse('server-error');
  if (refusal.code === 500) log.error(error);
  response.status(refusal.code).json({ error: refusal.message });
};
