// What a room and its clients say to each other, as JSON. A round's own messages travel beside
// these on a second channel, and the room does not read them.

import * as v from 'valibot';
import { decodeJson, encodeJson } from '../protocol.ts';
import type { RoundOutcome } from '../round.ts';

export const CHANNELS = { room: 0, round: 1 } as const;
export type Channel = (typeof CHANNELS)[keyof typeof CHANNELS];

export const ROOM_LIMITS = {
  nameLength: 20,
  peoplePerClient: 2,
  seats: 8,
  /** How long a client may be disconnected before its seats resign. */
  awayMs: 60_000,
} as const;

export const EMOTES = ['hello', 'good-game', 'wow', 'oops', 'laugh', 'hurry'] as const;
export type Emote = (typeof EMOTES)[number];

const GAMES = ['bomberman', 'minesweeper'] as const;
export type RoomGame = (typeof GAMES)[number];

const SEAT_KINDS = ['person', 'easy', 'normal', 'hard', 'empty'] as const;
/** Whom a seat is for: a person, a bot of some strength, or nobody. */
export type SeatKind = (typeof SEAT_KINDS)[number];

/** Why the room declined a message. The client stays in the room. */
const REFUSALS = [
  'not-host',
  'not-ready',
  'round-running',
  'no-free-seat',
  'bad-settings',
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** Why a client could not enter a room, or is no longer in it. */
export const CLOSE_REASONS = [
  'left',
  'unreachable',
  'connection-lost',
  'client-outdated',
  'server-outdated',
  'origin-refused',
  'room-not-found',
  'room-locked',
  'room-full',
  'bad-settings',
  'seat-lost',
  'replaced',
  'removed',
  'idle',
  'too-many-rooms',
  'too-many-attempts',
  'too-many-messages',
  'bad-message',
  'server-full',
  'server-closing',
  'server-error',
] as const;
export type CloseReason = (typeof CLOSE_REASONS)[number];

/** A name as the room shows it: one line, with no control characters. It is still to be escaped. */
export function cleanName(typed: string): string {
  const line = typed
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    // A tall stack of accents would draw over its neighbours.
    .replace(/(\p{M}{3})\p{M}+/gu, '$1');
  const name = [...line.trim()].slice(0, ROOM_LIMITS.nameLength).join('').trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : 'Player';
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(v.number(), v.finite());
const seatKind = v.picklist(SEAT_KINDS);
const seatKinds = v.pipe(v.array(seatKind), v.minLength(1), v.maxLength(ROOM_LIMITS.seats));
/** The server checks these against the schema of the room's game. */
const settings = v.record(v.string(), v.unknown());
const people = {
  names: v.pipe(
    v.array(v.pipe(v.string(), v.transform(cleanName))),
    v.minLength(1),
    v.maxLength(ROOM_LIMITS.peoplePerClient),
  ),
  watch: v.optional(v.boolean()),
};

/** An object with a `type` and exactly these other fields. */
function message<const T extends string, const E extends v.ObjectEntries>(type: T, entries: E) {
  return v.strictObject({ type: v.literal(type), ...entries });
}

export const entryRequestSchema = v.variant('type', [
  message('create', {
    game: v.picklist(GAMES),
    ...people,
    settings: v.optional(settings),
    seats: v.optional(seatKinds),
    /** The first round starts as soon as every seat is taken, and nobody is asked to be ready. */
    startWhenFull: v.optional(v.boolean()),
  }),
  message('quick', { game: v.picklist(GAMES), names: people.names }),
  message('join', {
    code: v.string(),
    ...people,
    /** `false` for a program that would never start a round, and so must not become the host. */
    canHost: v.optional(v.boolean()),
  }),
  message('resume', { token: v.string() }),
]);
/** How a client enters a room. `names` has one name for each person at that client. */
export type EntryRequest = v.InferOutput<typeof entryRequestSchema>;

const clientMessageSchema = v.variant('type', [
  message('ping', {
    clientMs: time,
    roundTripMs: v.optional(v.pipe(time, v.minValue(0))),
    /** The number of the latest `round-end` received. After a cut, the room repeats later ones. */
    lastEnd: v.optional(count),
  }),
  message('people', people),
  message('ready', { ready: v.boolean() }),
  message('rematch', {}),
  message('emote', { emote: v.picklist(EMOTES) }),
  message('swap', { from: count, to: count }),
  message('configure', { settings: v.optional(settings), seats: v.optional(seatKinds) }),
  message('remove', { member: count }),
  message('lock', { locked: v.boolean() }),
  message('start', {}),
]);
export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;

/** One client in a room. */
export interface RoomMember {
  readonly id: number;
  /** One for each person at that client. */
  readonly names: readonly string[];
  /** It chose to watch. A member that has no seat and did not will get the next free one. */
  readonly watch: boolean;
  readonly ready: boolean;
  /** False while it is disconnected. */
  readonly connected: boolean;
}

export interface RoomSeat {
  readonly kind: SeatKind;
  /** Who sits here. A `person` seat without them is free. */
  readonly member?: number;
  readonly name?: string;
}

export interface RoomState {
  readonly code: string;
  readonly game: RoomGame;
  /** Unset in Quick play, which starts by itself, and while no member can host. */
  readonly host?: number;
  readonly locked: boolean;
  /** `playing` lasts for a whole match, the pauses between its rounds included. */
  readonly phase: 'lobby' | 'playing';
  readonly settings: Readonly<Record<string, unknown>>;
  readonly seats: readonly RoomSeat[];
  readonly members: readonly RoomMember[];
  /** The first round starts as soon as every seat is taken. */
  readonly startWhenFull: boolean;
  /** The server's time at which the next round starts by itself. */
  readonly startsAtMs?: number;
  /** The server is stopping, and the room closes when this round ends. */
  readonly closing: boolean;
}

export interface RoundStart {
  /** From 1, counted over the life of the room. */
  readonly number: number;
  /** By the round's seat numbers, which its outcome uses too. */
  readonly seats: readonly RoomSeat[];
  /** The seats that this client plays. A spectator has none. */
  readonly ownSeats: readonly number[];
}

export interface RoundEnd {
  readonly number: number;
  readonly seats: readonly RoomSeat[];
  readonly outcome: RoundOutcome;
}

export type ServerMessage =
  | { type: 'pong'; clientMs: number; serverMs: number; pings: Record<number, number> }
  | { type: 'state'; room: RoomState; you: number }
  | { type: 'emote'; member: number; emote: Emote }
  | { type: 'refused'; reason: Refusal; detail?: string }
  | ({ type: 'round-start' } & RoundStart)
  | ({ type: 'round-end' } & RoundEnd);

const seats = v.array(
  v.object({ kind: seatKind, member: v.optional(count), name: v.optional(v.string()) }),
);

const serverMessageSchema: v.GenericSchema<unknown, ServerMessage> = v.variant('type', [
  message('pong', { clientMs: time, serverMs: time, pings: v.record(v.string(), count) }),
  message('state', {
    you: count,
    room: v.object({
      code: v.string(),
      game: v.picklist(GAMES),
      host: v.optional(count),
      locked: v.boolean(),
      phase: v.picklist(['lobby', 'playing']),
      settings,
      seats,
      members: v.array(
        v.object({
          id: count,
          names: people.names,
          watch: v.boolean(),
          ready: v.boolean(),
          connected: v.boolean(),
        }),
      ),
      startWhenFull: v.boolean(),
      startsAtMs: v.optional(time),
      closing: v.boolean(),
    }),
  }),
  message('emote', { member: count, emote: v.picklist(EMOTES) }),
  message('refused', { reason: v.picklist(REFUSALS), detail: v.optional(v.string()) }),
  message('round-start', { number: count, seats, ownSeats: v.array(count) }),
  message('round-end', {
    number: count,
    seats,
    // An engine checks a replay in full when it loads one.
    outcome: v.custom<RoundOutcome>((outcome) =>
      v.is(
        v.object({
          winners: v.array(count),
          seats: v.array(v.object({ score: v.number() })),
          replays: v.array(v.object({})),
        }),
        outcome,
      ),
    ),
  }),
]);

export function encodeRoomMessage(roomMessage: ClientMessage | ServerMessage): Uint8Array {
  return encodeJson(roomMessage);
}

/** Throws a `ProtocolError` unless the bytes are a client's message. */
export function decodeClientMessage(bytes: Uint8Array): ClientMessage {
  return decodeJson(clientMessageSchema, bytes);
}

export function decodeServerMessage(bytes: Uint8Array): ServerMessage {
  return decodeJson(serverMessageSchema, bytes);
}
