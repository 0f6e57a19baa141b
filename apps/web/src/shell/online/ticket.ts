// A ticket is a room's code, this tab's member id and its reconnection token. It is kept in
// `sessionStorage`, so it outlasts a reload, and another tab of the browser is another player.

import * as v from 'valibot';
import { parseObject } from '../files/files.ts';
import { markClosed, markOpen, openElsewhere } from '../storage/tabs.ts';

const KEY = 'games:room';
const schema = v.object({ code: v.string(), member: v.number(), token: v.string() });

type Ticket = v.InferOutput<typeof schema>;

const idOf = ({ code, member }: Ticket): string => `room-${code}-${member}`;
/** The key under which this module tells other tabs that the seat is in use. */
const holder = {};
let held: Ticket | undefined;

/** With storage blocked, the ticket lasts until the next reload. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function keepTicket(ticket: Ticket): void {
  if (held?.token === ticket.token) return;
  held = ticket;
  markOpen(holder, idOf(ticket));
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(ticket)));
}

export function discardTicket(): void {
  held = undefined;
  markClosed(holder);
  withStorage((storage) => storage.removeItem(KEY));
}

export function findToken(code: string): string | undefined {
  const ticket = held ?? parseObject(withStorage((storage) => storage.getItem(KEY)) ?? '');
  if (!v.is(schema, ticket) || ticket.code !== code) return undefined;
  // A duplicated tab starts with a copy of the first one's storage, and must not take its seat.
  return openElsewhere.peek().has(idOf(ticket)) ? undefined : ticket.token;
}
