// Where the rooms are, and whether they can be reached.

import { formatRoomLink, PROTOCOL_VERSION } from '@games/netcode';
import * as v from 'valibot';
import type { Ending } from './words.ts';

const ANSWER_WITHIN_MS = 10_000;

/** The build setting, for a static copy whose server is elsewhere. */
const elsewhere: string | undefined = import.meta.env.GAMES_SERVER_URL || undefined;

/** With its closing slash. */
export function serverUrl(): string {
  return elsewhere ?? new URL('.', location.href).href;
}

export function linkToRoom(code: string): string {
  return formatRoomLink(location.href, code, elsewhere);
}

const healthSchema = v.object({ status: v.string(), protocol: v.number() });

/** Asks the server how it is. Returns why no room can be entered, if that is so. */
export async function findServerProblem(): Promise<Ending | undefined> {
  const response = await fetch(`${serverUrl()}health`, {
    cache: 'no-store',
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  }).catch(() => undefined);
  const health: unknown = await response?.json().catch(() => undefined);
  if (!v.is(healthSchema, health)) {
    // A static host answers with a page of its own, and a proxy without its server with a 5xx.
    return response && response.status < 500 && !elsewhere ? 'no-server' : 'unreachable';
  }
  if (health.protocol > PROTOCOL_VERSION) return 'client-outdated';
  if (health.protocol < PROTOCOL_VERSION) return 'server-outdated';
  return health.status === 'closing' ? 'server-closing' : undefined;
}

/** A plain reload would be answered from the service worker's copy of this very version. */
export async function reloadFromServer(): Promise<void> {
  try {
    await (await navigator.serviceWorker?.getRegistration())?.unregister();
  } finally {
    location.reload();
  }
}
