// Ties a `Room` to Colyseus, which gives it sockets, matchmaking and reconnection.

import { randomBytes } from 'node:crypto';
import { channel as diagnosticsChannel } from 'node:diagnostics_channel';
import {
  type Client,
  CloseCode,
  Room as ColyseusRoom,
  type Deferred,
  matchMaker,
} from '@colyseus/core';
import { CHANNELS, type CloseReason, createRoomCode, type EntryRequest } from '@games/netcode';
import { WebSocket } from 'ws';
import { LIMITS } from '../limits.ts';
import { log } from '../log.ts';
import { refuse } from '../refusal.ts';
import { createFrameCheck, type FrameCheck } from './frames.ts';
import { GAMES } from './games.ts';
import type { Member } from './member.ts';
import type { RegisteredRoom, RoomRegistry } from './registry.ts';
import { Room } from './room.ts';
import { DEFAULT_SEATS, SettingsError } from './setup.ts';

// Colyseus reads `WebSocket.OPEN` when a client reconnects, and Node 20 has no such global.
if (!('WebSocket' in globalThis)) Object.assign(globalThis, { WebSocket });

/** Tells a benchmark by how many milliseconds each tick was late. */
const lateTicks = diagnosticsChannel('games:tick');

/** What matchmaking hands to a room, once it has checked the request. */
export interface Entry {
  request: Exclude<EntryRequest, { type: 'resume' }>;
  address: string;
}

/** A member's state from joining to leaving, which outlasts reconnections. */
interface Session {
  readonly member: Member;
  /** The first connection, and the token that it was given. */
  readonly first: Client;
  readonly token: string;
  readonly checkFrame: FrameCheck;
  /** The current connection, if there is one. */
  client?: Client;
  /** Pending while the member is disconnected. */
  reconnection?: Deferred<Client>;
}

class SocketRoom extends ColyseusRoom {
  // There is no Colyseus state to patch. With `null`, a timer would run 60 times a second.
  override patchRate = 3_600_000;
  override maxClients: number = LIMITS.clientsPerRoom;
  readonly #sessions = new Map<string, Session>();
  #room!: Room;
  #timer: NodeJS.Timeout | undefined;
  #release: (() => void) | undefined;
  #charge!: (startMs: number, endMs: number) => void;

  override async onCreate(options: Entry & { getRegistry(): RoomRegistry }): Promise<void> {
    const { request, address } = options;
    if (request.type === 'join') throw refuse('room-not-found');
    const registry = options.getRegistry();
    const sessions = this.#sessions;
    const registered: RegisteredRoom = {
      address,
      get clientCount() {
        return sessions.size;
      },
      drain: () => this.#run((room) => room.drain()),
      close: (reason) => this.#run((room) => room.close(reason)),
    };
    this.roomId = createRoomCode(randomBytes);
    try {
      this.#room = new Room(request, performance.now(), {
        code: this.roomId,
        game: GAMES[request.game],
        drawSeed: () => randomBytes(16).toString('hex'),
        unlist: () => this.setMatchmaking({ private: true, maxClients: LIMITS.clientsPerRoom }),
        onClose: () => {
          this.#release?.();
          // Colyseus cannot close a room that it is still setting up.
          setImmediate(() => this.disconnect());
        },
      });
    } catch (error) {
      throw error instanceof SettingsError ? refuse('bad-settings', error.message) : error;
    }
    registry.add(registered);
    this.#charge = (startMs, endMs) => registry.charge(registered, startMs, endMs);
    this.#timer = setTimeout(this.#advance);
    this.#release = () => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      registry.delete(registered);
    };

    // Quick play finds only rooms that are not private, and not full.
    if (request.type === 'quick') this.maxClients = DEFAULT_SEATS.length;
    else await this.setPrivate(true);
    for (const channel of Object.values(CHANNELS)) {
      this.onMessageBytes(channel, (client: Client, bytes: Uint8Array) => {
        const member = sessions.get(client.sessionId)?.member;
        if (member) this.#run((room, nowMs) => room.receive(member, channel, bytes, nowMs));
      });
    }
  }

  override onJoin(client: Client, { request }: Entry): void {
    const { sessionId } = client;
    const member = this.#room.join(request, performance.now(), {
      send: (channel, bytes) => {
        const current = this.#sessions.get(sessionId)?.client;
        if (!current) return;
        const socket = current.ref as WebSocket;
        if (socket.bufferedAmount > LIMITS.unsentBytes) socket.terminate();
        else current.sendBytes(channel, bytes);
      },
      close: (reason) => this.#end(sessionId, reason),
    });
    if (typeof member === 'string') throw refuse(member);
    const token = client.reconnectionToken;
    this.#sessions.set(sessionId, { member, first: client, token, checkFrame: createFrameCheck() });
    this.#attach(client);
  }

  override onDrop(client: Client, code?: number): void {
    const session = this.#sessions.get(client.sessionId);
    if (!session) return;
    // Colyseus drops an open connection when another one reconnects with the same token.
    if (code === CloseCode.WITH_ERROR) client.leave(code, 'replaced' satisfies CloseReason);
    session.client = undefined;
    // 'manual', because `Room` enforces the reconnection timeout. Colyseus refuses this call for a
    // connection that dropped during its handshake, so pass the first one, which completed it.
    session.reconnection = this.allowReconnection(session.first, 'manual');
    session.reconnection.catch(() => {});
    this.#run((room, nowMs) => room.drop(session.member, nowMs));
  }

  override onReconnect(client: Client): void {
    const session = this.#sessions.get(client.sessionId);
    if (!session) throw refuse('seat-lost');
    // Keep the first token: a new one would be lost if the connection dropped before it arrived.
    client.reconnectionToken = session.first.reconnectionToken = session.token;
    session.reconnection = undefined;
    this.#attach(client);
  }

  override onLeave({ sessionId }: Client): void {
    const member = this.#sessions.get(sessionId)?.member;
    this.#sessions.delete(sessionId);
    if (member) this.#run((room, nowMs) => room.remove(member, 'left', nowMs));
  }

  override onDispose(): void {
    this.#release?.();
  }

  // Each room has its own timer, so that the rooms' ticks are spread over a frame.
  readonly #advance = (): void => {
    this.#run((room, nowMs) => {
      const lateMs = nowMs - (room.nextTickMs ?? Number.POSITIVE_INFINITY);
      if (lateMs >= 0) lateTicks.publish(lateMs);
      const dueMs = room.advanceTo(nowMs);
      const endMs = performance.now();
      this.#timer &&= setTimeout(this.#advance, Math.max(Math.ceil(dueMs - endMs), 1));
      this.#charge(nowMs, endMs);
    });
  };

  #attach(client: Client): void {
    const session = this.#sessions.get(client.sessionId) as Session;
    session.client = client;
    const expel = (reason: CloseReason): void =>
      this.#run((room, nowMs) => room.remove(session.member, reason, nowMs));
    // This listener comes before Colyseus's, which ignores a client that is leaving.
    client.ref.on('message', (frame: Uint8Array) => {
      const reason = session.checkFrame(frame, client, performance.now());
      if (reason) expel(reason);
    });
    // A frame that is too large or malformed. It is the client's fault, and nothing to log.
    client.ref.removeAllListeners('error').on('error', () => expel('bad-message'));
  }

  #end(sessionId: string, reason: CloseReason): void {
    const session = this.#sessions.get(sessionId);
    this.#sessions.delete(sessionId);
    session?.reconnection?.reject(false);
    if (session?.client) this.kickClient(sessionId, CloseCode.CONSENTED, reason);
  }

  /** An exception closes this room, and no other. */
  #run(action: (room: Room, nowMs: number) => void): void {
    try {
      action(this.#room, performance.now());
    } catch (error) {
      log.error('A room was closed by an error:', error);
      this.#room.close('server-error');
    }
  }
}

export function defineRooms(registry: RoomRegistry): void {
  for (const name of Object.keys(GAMES)) {
    const options = { getRegistry: () => registry };
    matchMaker.defineRoomType(name, SocketRoom, options as Parameters<SocketRoom['onCreate']>[0]);
  }
}
