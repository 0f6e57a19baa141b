// Wraps a room client so that its events can be awaited. The session ends when its work is done, on
// a failure, or on a signal.

import { Console } from 'node:console';
import { constants } from 'node:os';
import { Client } from '@colyseus/sdk';
import {
  type CloseReason,
  colyseusTransport,
  type EntryRequest,
  enterRoom,
  type RoomClient,
  type RoomEvent,
  type RoomState,
} from '@games/netcode';
import { ExitCode, InputError } from '../errors.ts';
import { warn } from '../io/output.ts';

const UPDATE_EVERY_MS = 250;
/** A module's own timers, or a server that has stopped answering, must not keep the process alive. */
const EXIT_WITHIN_MS = 2000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const REASONS: Readonly<Record<CloseReason, string>> = {
  left: 'the room was left',
  unreachable: 'no games server answers',
  'connection-lost': 'the connection to the server was lost',
  'client-outdated': 'the server is of a newer release than this command',
  'server-outdated': 'the server is of an older release than this command',
  'origin-refused': 'the server does not take connections under this address',
  'room-not-found': 'there is no such room: the link is wrong, or everyone has left',
  'room-locked': 'the room is locked',
  'room-full': 'the room is full',
  'bad-settings': 'the server refused the settings',
  'seat-lost': 'the connection was lost, and so is the seat',
  replaced: 'another connection has taken this seat',
  removed: "the room's host has removed this player",
  idle: 'the room was closed, since nothing happened in it',
  'too-many-rooms': 'this address has too many rooms open',
  'too-many-attempts': 'this address has made too many attempts; try again in a minute',
  'too-many-messages': 'the server got too many messages from this player',
  'bad-message': 'the server refused a message',
  'server-full': 'the server is full',
  'server-closing': 'the server is shutting down',
  'server-error': 'the server failed',
};

/** The round could not be played to its end, though the command was right. It exits with 1. */
export class RoundFailure extends Error {}

/** Keeps what a module logs out of the command's own output, as a simulation does. */
export function redirectConsole(stream: NodeJS.WritableStream): void {
  const log = new Console(stream);
  const logWarning = log.warn;
  // The SDK warns of each refused entry, which the command reports in its own words.
  log.warn = (...values) => {
    const [first] = values;
    if (typeof first !== 'string' || !first.startsWith('Room connection was closed')) {
      logWarning(...values);
    }
  };
  globalThis.console = log;
}

export function freeSeats({ seats }: RoomState): number {
  return seats.filter(({ kind, member }) => kind === 'person' && member === undefined).length;
}

export class RoomSession {
  readonly #client: RoomClient;
  readonly #server: string;
  /** The events that `until` has not consumed yet. */
  readonly #events: RoomEvent[] = [];
  #failure: { error: unknown } | undefined;
  #wake: (() => void) | undefined;
  #isReconnecting = false;
  #needsReady = false;

  constructor(server: string, request: EntryRequest) {
    this.#server = server;
    this.#client = enterRoom(request, {
      transport: colyseusTransport(new Client(server)),
      now: () => performance.now(),
      onEvent: (event) => this.#onEvent(event),
    });
  }

  /** Available only inside `run`. */
  get room(): RoomState {
    return this.#client.room as RoomState;
  }

  get #isSeated(): boolean {
    return this.seatIn(this.room) !== undefined;
  }

  /** This client's seat in the room, or in one of its rounds. */
  seatIn({ seats }: Pick<RoomState, 'seats'>): number | undefined {
    const seat = seats.findIndex(({ member }) => member === this.#client.you);
    return seat < 0 ? undefined : seat;
  }

  /** Turns a spectator into a player, once no round is running. */
  async takeSeat(name: string): Promise<void> {
    let hasAsked = false;
    if (this.room.phase === 'playing' && freeSeats(this.room) > 0) {
      warn('waiting for the running round to end');
    }
    while (!this.#isSeated) {
      if (freeSeats(this.room) === 0)
        throw new InputError('the room is full; --watch needs no seat');
      if (this.room.phase === 'lobby' && !hasAsked && !this.#isReconnecting) {
        this.#client.send({ type: 'people', names: [name] });
        hasAsked = true;
      }
      const { type } = await this.until((event) => event);
      if (type === 'refused' || this.#isReconnecting) hasAsked = false;
    }
  }

  leave(): void {
    this.#client.leave();
  }

  /** Does some work once the room has been entered, and leaves the room after it. */
  async run(work: (room: RoomState) => Promise<ExitCode>): Promise<ExitCode> {
    const timer = setInterval(this.#client.update, UPDATE_EVERY_MS);
    let signalStatus: number | undefined;
    for (const signal of SIGNALS) {
      process.once(signal, () => {
        signalStatus = 128 + constants.signals[signal];
        this.fail(new RoundFailure(signal));
      });
    }
    try {
      await this.until(() => this.#client.room !== undefined);
      return await work(this.room);
    } catch (error) {
      if (!(error instanceof RoundFailure)) throw error;
      if (!signalStatus) warn(`error: ${error.message}`);
      return signalStatus ?? ExitCode.CheckFailed;
    } finally {
      clearInterval(timer);
      this.leave();
      setTimeout(() => process.exit(), EXIT_WITHIN_MS).unref();
    }
  }

  /** Passes each event to `test`, in order, until it returns a value. Throws the first failure. */
  async until<Value>(test: (event: RoomEvent) => Value | false | undefined): Promise<Value> {
    for (;;) {
      const event = this.#events.shift();
      const value = event && test(event);
      if (value) return value;
      if (event) continue;
      if (this.#failure) throw this.#failure.error;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  fail(error: unknown): void {
    this.#failure ??= { error };
    this.#wake?.();
  }

  #onEvent(event: RoomEvent): void {
    if (event.type === 'closed') {
      this.fail(this.#closedError(event));
      return;
    }
    const { status, room, you } = this.#client;
    const isReconnecting = status === 'reconnecting';
    if (isReconnecting && !this.#isReconnecting)
      warn('the connection was lost; trying again for a minute');
    this.#isReconnecting = isReconnecting;
    // A bot is always ready, but the room clears that flag whenever its settings change. Send
    // `ready` only once each time, since the room broadcasts its state after every such message.
    const isReady = room?.members.find(({ id }) => id === you)?.ready;
    const needsReady = room?.phase === 'lobby' && this.#isSeated && !isReady && !isReconnecting;
    if (needsReady && !this.#needsReady) this.#client.send({ type: 'ready', ready: true });
    this.#needsReady = needsReady;
    this.#events.push(event);
    this.#wake?.();
  }

  #closedError({ reason, detail }: Extract<RoomEvent, { type: 'closed' }>): Error {
    const place = reason === 'unreachable' ? ` at ${this.#server}` : '';
    const cause = reason === 'bad-settings' || reason === 'server-error' ? detail : undefined;
    const message = REASONS[reason] + place + (cause ? `: ${cause}` : '');
    return this.#client.room ? new RoundFailure(message) : new InputError(message);
  }
}
