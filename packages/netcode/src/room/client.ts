// The client of a room: it enters, keeps its clock in step with the server's, and reconnects.

import { type ClockSync, createClockSync } from '../clock-sync.ts';
import {
  CHANNELS,
  type ClientMessage,
  type CloseReason,
  decodeServerMessage,
  type EntryRequest,
  encodeRoomMessage,
  ROOM_LIMITS,
  type RoomState,
  type RoundEnd,
  type RoundStart,
  type ServerMessage,
} from './messages.ts';
import type { RoomSocket, RoomTransport } from './transport.ts';

const PING_EVERY_MS = 2000;
/** The first pings go out without a pause, so that the clock is good by the end of a countdown. */
const QUICK_PINGS = 4;
/** An attempt to connect, or a ping, that has no answer by then is given up. */
const ANSWER_WITHIN_MS = 10_000;
const SILENT_AFTER_MS = 2000;
const RETRY_AFTER_MS = 1000;
/** A Quick play room may fill up or start between being found and being entered. */
const QUICK_PLAY_ATTEMPTS = 5;
/** After these, a client that has a seat tries again. */
const PASSING: readonly CloseReason[] = ['unreachable', 'too-many-attempts'];

/** A round as one connection sees it. A reconnection brings a new one with the same `number`. */
export interface RoundChannel extends RoundStart {
  send(bytes: Uint8Array): void;
  /** Messages wait for the listener, so a screen may load first. `nowMs` is when each arrived. */
  subscribe(listener: (bytes: Uint8Array, nowMs: number) => void): () => void;
}

export type RoomEvent =
  /** `status`, `isSilent`, `room`, `you` or `pings` has changed. */
  | { type: 'change' }
  | { type: 'round-start'; round: RoundChannel }
  | ({ type: 'round-end' } & RoundEnd)
  | Extract<ServerMessage, { type: 'emote' | 'refused' }>
  /** The last event. `detail` is in English. */
  | { type: 'closed'; reason: CloseReason; detail?: string };

export interface RoomClient {
  readonly status: 'connecting' | 'connected' | 'reconnecting' | 'closed';
  /** The connection is open, but nothing has come in the two seconds since a ping. */
  readonly isSilent: boolean;
  /** Set from the first `connected` on. */
  readonly room: RoomState | undefined;
  /** This client's id among the room's members. */
  readonly you: number | undefined;
  /** Each member's round trip in milliseconds, by id. */
  readonly pings: Readonly<Record<number, number>>;
  /** Keep it to `resume` after a reload. It stays the same while the client is in the room. */
  readonly token: string | undefined;
  readonly clock: Omit<ClockSync, 'addSample'>;
  /** Messages sent while disconnected are dropped. */
  send(message: Exclude<ClientMessage, { type: 'ping' }>): void;
  /** Sends pings, notices a dead connection and retries. Call it about four times a second. */
  update(): void;
  /** Gives up the seats. */
  leave(): void;
  /** Stops as a closed tab does, with no event. The seats wait for a `resume`. */
  drop(): void;
}

export interface RoomClientOptions {
  transport: RoomTransport;
  /** Milliseconds on a clock that never goes back, such as `() => performance.now()`. */
  now(): number;
  onEvent(event: RoomEvent): void;
}

export function enterRoom(request: EntryRequest, options: RoomClientOptions): RoomClient {
  const { transport, now, onEvent } = options;
  const clock = createClockSync();
  let status: RoomClient['status'] = 'connecting';
  let state: Extract<ServerMessage, { type: 'state' }> | undefined;
  let pings: RoomClient['pings'] = {};
  let token = request.type === 'resume' ? request.token : undefined;
  let socket: RoomSocket | undefined;
  let deliver: ((bytes: Uint8Array) => void) | undefined;
  /** Counts up, so that news from a connection that was given up is ignored. */
  let attempt = 0;
  /** Attempts to resume that got no answer in time. Each may yet reach the server. */
  let overdueAttempts = 0;
  let isSilent = false;
  let lastEnd: number | undefined;
  let hasLeft = false;
  let fullRooms = 0;
  let pongs = 0;
  let nextPingMs = 0;
  let waitingSinceMs: number | undefined;
  let retryAtMs: number | undefined;
  let disconnectedAtMs: number | undefined;

  function connect(): void {
    const own = ++attempt;
    retryAtMs = undefined;
    waitingSinceMs = now();
    transport(token === undefined ? request : { type: 'resume', token }, {
      opened(opened) {
        if (own !== attempt) {
          if (hasLeft) opened.leave();
          else opened.drop();
          return;
        }
        socket = opened;
        token = opened.token;
        // The server answers the first ping with the time, and only then with the room.
        ping();
      },
      received(channel, bytes) {
        if (own !== attempt) return;
        if (waitingSinceMs !== undefined) waitingSinceMs = now();
        if (channel === CHANNELS.round) deliver?.(bytes);
        else receive(bytes);
      },
      closed(reason, detail) {
        if (own !== attempt) return;
        if (reason === 'replaced' && overdueAttempts > 0) {
          // The server has taken one of them for another tab, and closed this connection for it.
          overdueAttempts--;
          lose('unreachable');
        } else {
          lose(reason, detail);
        }
      },
    });
  }

  function ping(): void {
    waitingSinceMs = now();
    const message = { clientMs: now(), roundTripMs: clock.roundTripMs, lastEnd };
    socket?.send(CHANNELS.room, encodeRoomMessage({ type: 'ping', ...message }));
  }

  function receive(bytes: Uint8Array): void {
    let message: ServerMessage;
    try {
      message = decodeServerMessage(bytes);
    } catch {
      leave('server-error', 'the server sent a message that cannot be read');
      return;
    }
    switch (message.type) {
      case 'pong':
        clock.addSample(message.clientMs, message.serverMs, now());
        waitingSinceMs = undefined;
        nextPingMs = now() + (++pongs < QUICK_PINGS ? 0 : PING_EVERY_MS);
        pings = message.pings;
        if (status === 'connected') onEvent({ type: 'change' });
        break;
      case 'state':
        state = message;
        status = 'connected';
        disconnectedAtMs = undefined;
        onEvent({ type: 'change' });
        break;
      case 'round-start':
        onEvent({ type: 'round-start', round: openRound(message) });
        break;
      case 'round-end':
        lastEnd = message.number;
        onEvent(message);
        break;
      default:
        onEvent(message);
    }
  }

  function openRound({ number, seats, ownSeats }: RoundStart): RoundChannel {
    const waiting: [Uint8Array, number][] = [];
    let listener: ((bytes: Uint8Array, nowMs: number) => void) | undefined;
    const own = (bytes: Uint8Array): void => {
      if (listener) listener(bytes, now());
      else waiting.push([bytes, now()]);
    };
    deliver = own;
    return {
      number,
      seats,
      ownSeats,
      send(bytes) {
        if (deliver === own) socket?.send(CHANNELS.round, bytes);
      },
      subscribe(subscriber) {
        listener = subscriber;
        for (const [bytes, nowMs] of waiting.splice(0)) subscriber(bytes, nowMs);
        return () => {
          if (listener === subscriber) listener = undefined;
        };
      },
    };
  }

  function setSilent(value: boolean): void {
    if (value === isSilent) return;
    isSilent = value;
    onEvent({ type: 'change' });
  }

  function forgetConnection(): void {
    attempt++;
    isSilent = false;
    socket = deliver = waitingSinceMs = retryAtMs = undefined;
  }

  function lose(reason: CloseReason, detail?: string): void {
    forgetConnection();
    if (request.type === 'quick' && reason === 'room-full' && ++fullRooms < QUICK_PLAY_ATTEMPTS) {
      connect();
    } else if (token === undefined || !PASSING.includes(reason)) {
      close(reason, detail);
    } else if (disconnectedAtMs === undefined) {
      disconnectedAtMs = now();
      status = 'reconnecting';
      connect();
      onEvent({ type: 'change' });
    } else if (now() - disconnectedAtMs > ROOM_LIMITS.awayMs + 2 * RETRY_AFTER_MS) {
      close('connection-lost');
    } else {
      retryAtMs = now() + RETRY_AFTER_MS;
    }
  }

  function close(reason: CloseReason, detail?: string): void {
    status = 'closed';
    // An entry that succeeds after this must not hold a seat, since nobody has its token.
    hasLeft ||= token === undefined;
    onEvent({ type: 'closed', reason, ...(detail && { detail }) });
  }

  function leave(reason: CloseReason, detail?: string): void {
    if (status === 'closed') return;
    const open = socket;
    forgetConnection();
    hasLeft = true;
    open?.leave();
    close(reason, detail);
  }

  connect();
  return {
    get status() {
      return status;
    },
    get isSilent() {
      return isSilent;
    },
    get room() {
      return state?.room;
    },
    get you() {
      return state?.you;
    },
    get pings() {
      return pings;
    },
    get token() {
      return token;
    },
    clock,
    send(message) {
      if (status === 'connected') socket?.send(CHANNELS.room, encodeRoomMessage(message));
    },
    update() {
      const waitedMs = now() - (waitingSinceMs ?? now());
      if (retryAtMs !== undefined) {
        if (now() >= retryAtMs) connect();
      } else if (waitedMs > ANSWER_WITHIN_MS) {
        const silent = socket;
        if (!silent) overdueAttempts++;
        lose('unreachable', 'no answer came in time');
        silent?.drop();
      } else if (status === 'connected') {
        if (waitingSinceMs === undefined && now() >= nextPingMs) ping();
        setSilent(waitedMs > SILENT_AFTER_MS);
      }
    },
    leave: () => leave('left'),
    drop() {
      const open = socket;
      forgetConnection();
      status = 'closed';
      open?.drop();
    },
  };
}
