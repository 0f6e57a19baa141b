import { ServerError } from '@colyseus/core';
import type { CloseReason } from '@games/netcode';

const HTTP_STATUS: Partial<Record<CloseReason, number>> = {
  'origin-refused': 403,
  'room-not-found': 404,
  'seat-lost': 404,
  'too-many-rooms': 429,
  'too-many-attempts': 429,
  'server-error': 500,
  'server-full': 503,
  'server-closing': 503,
  unreachable: 503,
};

/** Turns a client away. Colyseus passes on only a `code` and a `message`, so they say it all. */
export function refuse(reason: CloseReason, detail?: string): ServerError {
  return new ServerError(HTTP_STATUS[reason] ?? 400, detail ? `${reason}: ${detail}` : reason);
}

/** Colyseus's own errors have codes of 520 and up. */
export function isRefusal(error: unknown): error is ServerError {
  return error instanceof ServerError && error.code <= 503;
}
