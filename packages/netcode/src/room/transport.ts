// What a room client needs of a transport, and the one that fits `@games/server`.

import { PROTOCOL_VERSION } from '../protocol.ts';
import { parseRoomCode } from './link.ts';
import {
  CHANNELS,
  type Channel,
  CLOSE_REASONS,
  type CloseReason,
  type EntryRequest,
} from './messages.ts';

/** An open connection to a room. Its messages arrive whole and in order. */
export interface RoomSocket {
  /** A secret that returns its holder to the same seats, in a `resume` request. */
  readonly token: string;
  send(channel: Channel, bytes: Uint8Array): void;
  /** Leaves the room for good. */
  leave(): void;
  /** Closes the connection, and keeps the seats for a `resume`. */
  drop(): void;
}

export interface SocketListener {
  opened(socket: RoomSocket): void;
  received(channel: Channel, bytes: Uint8Array): void;
  /** Also for a connection that never opened. It is `unreachable` if the server gave no reason. */
  closed(reason: CloseReason, detail?: string): void;
}

/** Starts one attempt to connect. It calls the listener later, never before it returns. */
export type RoomTransport = (request: EntryRequest, listener: SocketListener) => void;

/** The parts of the Colyseus SDK's `Room` that are used. */
interface ColyseusRoom {
  readonly reconnectionToken: string;
  readonly reconnection: { enabled: boolean };
  onMessage(type: number, callback: (bytes: Uint8Array) => void): unknown;
  onLeave(callback: (code: number, reason?: string) => void): unknown;
  sendBytes(type: number, bytes: Uint8Array): void;
  leave(consented: boolean): unknown;
}

/** The parts of the Colyseus SDK's `Client` that are used. */
interface ColyseusClient {
  create(name: string, options: object): Promise<ColyseusRoom>;
  joinOrCreate(name: string, options: object): Promise<ColyseusRoom>;
  joinById(id: string, options: object): Promise<ColyseusRoom>;
  reconnect(token: string): Promise<ColyseusRoom>;
}

async function enter(client: ColyseusClient, request: EntryRequest): Promise<ColyseusRoom> {
  const options = { protocol: PROTOCOL_VERSION, request };
  switch (request.type) {
    case 'create':
      return client.create(request.game, options);
    case 'quick':
      return client.joinOrCreate(request.game, options);
    case 'join': {
      const code = parseRoomCode(request.code);
      if (!code) throw new Error('room-not-found');
      return client.joinById(code, options);
    }
    case 'resume': {
      // The SDK sends no options with a token, so the version is compared here.
      const [, protocol, token] = /^(\d+):(.+:.+)$/.exec(request.token) ?? [];
      if (!token || Number(protocol) !== PROTOCOL_VERSION) throw new Error('seat-lost');
      return client.reconnect(token);
    }
  }
}

/** The server gives a reason as `reason` or `reason: detail`. */
function reportClose(listener: SocketListener, text = ''): void {
  const [, given, detail] = /^([a-z-]+)(?:: (.*))?$/s.exec(text) ?? [];
  const reason = CLOSE_REASONS.find((known) => known === given);
  if (reason) listener.closed(reason, detail);
  else listener.closed('unreachable', text || undefined);
}

/** Connects through a `Client` of `@colyseus/sdk` 0.18, which the caller makes. */
export function colyseusTransport(client: ColyseusClient): RoomTransport {
  return (request, listener) => {
    enter(client, request).then(
      (room) => {
        // The SDK's own retries skip the first five seconds, and cannot outlive a reload.
        room.reconnection.enabled = false;
        for (const channel of Object.values(CHANNELS)) {
          room.onMessage(channel, (bytes) => listener.received(channel, bytes));
        }
        room.onLeave((_code, reason) => reportClose(listener, reason));
        listener.opened({
          token: `${PROTOCOL_VERSION}:${room.reconnectionToken}`,
          send: (channel, bytes) => room.sendBytes(channel, bytes),
          leave: () => room.leave(true),
          drop: () => room.leave(false),
        });
      },
      (error: Error) => reportClose(listener, error.message),
    );
  };
}
