// The room that this tab is in, kept in step with the route. Going to another screen closes the
// connection, except to watch a replay between two rounds.

import { Client } from '@colyseus/sdk';
import {
  colyseusTransport,
  type EntryRequest,
  enterRoom,
  parseRoomCode,
  ROOM_LIMITS,
} from '@games/netcode';
import { effect, signal, untracked } from '@preact/signals';
import { dismiss, notices, offer } from '../notices.ts';
import { navigate, route, splitRoute } from '../routing/router.ts';
import { ownNames } from './names.ts';
import { serverUrl } from './server.ts';
import { RoomSession } from './session.ts';
import { findToken } from './ticket.ts';
import { words } from './words.ts';

export const current = signal<RoomSession | undefined>(undefined);

/** The token of the seat that this tab has stepped away from. */
let waitingToken: string | undefined;

export function routeToRoom(code: string): string {
  return `room/${code}`;
}

/** A link may have a query after the code, or the full stop of the message that it came in. */
export function codeInRoute(path: string): string | undefined {
  const [name, rest] = splitRoute(path);
  const typed = /^(?:[\w-]|%20)*/.exec(rest)?.[0].replaceAll('%20', '');
  return name === 'room' ? parseRoomCode(typed ?? '') : undefined;
}

export function enter(request: EntryRequest): RoomSession {
  current.peek()?.leave();
  dismissReturnNotice();
  const transport = colyseusTransport(new Client(serverUrl()));
  if (waitingToken && request.type !== 'resume') {
    // A tab has one ticket, so it can no longer return to that seat, and nobody should wait for it.
    const options = { transport, now: () => performance.now(), onEvent() {} };
    enterRoom({ type: 'resume', token: waitingToken }, options).leave();
  }
  waitingToken = undefined;
  const session = new RoomSession(request, transport);
  current.value = session;
  return session;
}

/** Returns to this tab's seat in the room if it has one, and otherwise joins. */
export function enterByCode(code: string, watch = false): void {
  const join = (): void => void enter({ type: 'join', code, names: ownNames(), watch });
  const token = findToken(code);
  if (!token) {
    join();
    return;
  }
  const session = enter({ type: 'resume', token });
  session.ending.subscribe((ending) => {
    if (ending?.reason === 'seat-lost' && !session.room.peek()) join();
  });
}

export function leave(): void {
  current.peek()?.leave();
  current.value = undefined;
}

function dismissReturnNotice(): void {
  const shown = notices.peek().find(({ text }) => text === words.peek().seatWaits);
  if (shown) dismiss(shown);
}

function disconnectKeepingSeat(session: RoomSession, code: string | undefined): void {
  if (code === undefined || session.ending.value) {
    leave();
    return;
  }
  session.drop();
  waitingToken = findToken(code);
  current.value = undefined;
  const t = words.value;
  offer(t.seatWaits, { label: t.backToRoom, run: () => navigate(routeToRoom(code)) });
  setTimeout(dismissReturnNotice, ROOM_LIMITS.awayMs);
}

route.subscribe((path) => {
  const session = current.value;
  const room = session?.room.value;
  if (!session || (room && codeInRoute(path) === room.code)) return;
  if (room?.phase === 'lobby' && /^\w+\/replay\//.test(path)) {
    // A round's screen cannot be mounted a second time, since its messages are gone.
    session.round.value = undefined;
  } else {
    disconnectKeepingSeat(session, room?.code);
  }
});

// Navigates to the room when it has just been entered, and when a round starts.
effect(() => {
  const session = current.value;
  const room = session?.room.value;
  const shouldShowRoom = room?.phase === 'playing' || splitRoute(route.peek())[0] === 'online';
  if (!room || !shouldShowRoom || codeInRoute(route.peek()) === room.code) return;
  untracked(() => navigate(routeToRoom(room.code)));
});
