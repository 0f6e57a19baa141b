// A room's rules: who is in it, who may do what, and when a round starts. The caller passes in the
// time and owns the sockets.

import {
  CHANNELS,
  type Channel,
  type ClientMessage,
  type CloseReason,
  decodeClientMessage,
  type EntryRequest,
  ProtocolError,
  type Refusal,
  ROOM_LIMITS,
  type RoomSeat,
  type RoomState,
  type RoundEnd,
  type RoundOutcome,
} from '@games/netcode';
import { LIMITS } from '../limits.ts';
import { Match } from './match.ts';
import { isConnected, type Link, type Member, tell } from './member.ts';
import { Seating } from './seating.ts';
import { DEFAULT_SEATS, type OnlineGame, SettingsError, type Setup } from './setup.ts';

const QUICK_PLAY_WAIT_MS = 6000;
/** In Quick play, players who have not asked for a rematch within this time become spectators. */
const REMATCH_WAIT_MS = 15_000;
const BETWEEN_ROUNDS_MS = 3000;
/**
 * How long a disconnected host keeps that role. It allows for a reload, but a closed tab looks the
 * same, and the others should not wait long.
 */
const HOST_AWAY_MS = 10_000;
/** The longest disconnection allowed, plus the time that a client needs to reconnect. */
const RESIGN_AFTER_MS = ROOM_LIMITS.awayMs + 5000;
/**
 * How long a new room waits for its maker while nobody else has come. A phone drops the connection
 * when its owner switches to another app to send the link.
 */
const MAKER_AWAY_MS = 10 * 60_000;
/** A dead connection takes some seconds to be noticed, and its client may be away after that. */
const KEEP_ENDS_MS = RESIGN_AFTER_MS + 15_000;
const CHECK_DEADLINES_EVERY_MS = 100;
const FRAME_MS = 16;

type Message<T> = Extract<ClientMessage, { type: T }>;

export interface RoomContext {
  readonly code: string;
  readonly game: OnlineGame;
  drawSeed(): string;
  /** Hides the room from Quick play matchmaking. */
  unlist(): void;
  onClose(): void;
}

export class Room {
  readonly #context: RoomContext;
  readonly #gameName: RoomState['game'];
  readonly #isQuickPlay: boolean;
  readonly #seating = new Seating();
  #setup: Setup;
  #members: Member[] = [];
  #host: Member | undefined;
  #match: Match | undefined;
  /** Kept for members whose connection was down when these were sent. */
  #recentEnds: { end: { type: 'round-end' } & RoundEnd; atMs: number }[] = [];
  #lastId = 0;
  #roundsEnded = 0;
  #isLocked = false;
  #isDraining = false;
  #isClosed = false;
  #startWhenFull: boolean;
  /** The host has asked for a rematch. */
  #startWhenReady = false;
  #startsAtMs: number | undefined;
  #lastActiveMs: number;
  #nextCheckMs = 0;

  /** Throws a `SettingsError`. Whoever asked for the room still has to `join` it. */
  constructor(
    request: Extract<EntryRequest, { type: 'create' | 'quick' }>,
    nowMs: number,
    context: RoomContext,
  ) {
    const { settings = {}, seats = DEFAULT_SEATS } = request.type === 'create' ? request : {};
    this.#context = context;
    this.#gameName = request.game;
    this.#isQuickPlay = request.type === 'quick';
    this.#startWhenFull = request.type === 'quick' || request.startWhenFull === true;
    this.#setup = context.game.check(settings, seats);
    this.#seating.kinds = seats;
    this.#lastActiveMs = nowMs;
  }

  /** The new member is sent nothing before its first ping. */
  join(
    request: Exclude<EntryRequest, { type: 'resume' }>,
    nowMs: number,
    link: Link,
  ): Member | CloseReason {
    const names = request.names.slice(0, this.#context.game.peoplePerClient);
    if (request.type === 'quick') {
      if (!this.#startWhenFull || this.#isClosed) return 'room-full';
      if (this.#seating.freeCount < names.length) {
        // Otherwise the client's next attempt would lead here again.
        this.#context.unlist();
        return 'room-full';
      }
    }
    if (this.#isDraining) return 'server-closing';
    if (this.#isClosed) return 'room-not-found';
    if (this.#isLocked) return 'room-locked';
    const member: Member = {
      id: ++this.#lastId,
      link,
      canHost: !this.#isQuickPlay && (request.type !== 'join' || request.canHost !== false),
      names,
      watch: request.type !== 'quick' && request.watch === true,
      ready: false,
      awaySinceMs: nowMs,
      lastEnd: this.#roundsEnded,
    };
    this.#members.push(member);
    this.#lastActiveMs = nowMs;
    if (member.canHost) this.#host ??= member;
    if (this.#isQuickPlay && this.#startWhenFull) this.#startsAtMs ??= nowMs + QUICK_PLAY_WAIT_MS;
    if (!this.#match) this.#seating.arrange(this.#members);
    return member;
  }

  /** Marks the member as disconnected. Its next ping marks it as connected again. */
  drop(member: Member, nowMs: number): void {
    if (!isConnected(member)) return;
    member.awaySinceMs = nowMs;
    this.#match?.disconnect(member, nowMs);
    this.#changed(nowMs);
  }

  /** Removes the member from the room for good. Its seats resign. */
  remove(member: Member, reason: CloseReason, nowMs: number): void {
    if (!this.#members.includes(member)) return;
    this.#members = this.#members.filter((other) => other !== member);
    member.link.close(reason);
    if (this.#members.length === 0) {
      this.close('left');
      return;
    }
    this.#match?.resign(member, nowMs);
    if (this.#host === member) {
      this.#passHostTo(this.#successor() ?? this.#members.find(({ canHost }) => canHost));
    }
    this.#changed(nowMs);
  }

  receive(member: Member, channel: Channel, bytes: Uint8Array, nowMs: number): void {
    try {
      if (channel === CHANNELS.round) {
        this.#lastActiveMs = nowMs;
        this.#match?.receive(member, bytes, nowMs);
        return;
      }
      const message = decodeClientMessage(bytes);
      if (message.type !== 'ping') this.#lastActiveMs = nowMs;
      const reason = this.#handle(member, message, nowMs);
      if (reason) tell([member], { type: 'refused', reason });
    } catch (error) {
      if (error instanceof ProtocolError) this.remove(member, 'bad-message', nowMs);
      else if (error instanceof SettingsError) {
        tell([member], { type: 'refused', reason: 'bad-settings', detail: error.message });
      } else throw error;
    }
  }

  /** When the running round's next tick is due, if its game has ticks. */
  get nextTickMs(): number | undefined {
    return this.#running?.host.nextDueMs;
  }

  /** The match, unless it is between two rounds. */
  get #running(): Match | undefined {
    return this.#match && this.#match.number > this.#roundsEnded ? this.#match : undefined;
  }

  /** Runs the ticks and deadlines that are due, and returns the time at which to call it next. */
  advanceTo(nowMs: number): number {
    const match = this.#running;
    if (match) {
      match.host.advanceTo(nowMs);
      if (match.host.outcome) this.#endRound(match, match.host.outcome, nowMs);
    }
    if (nowMs >= this.#nextCheckMs && !this.#isClosed) {
      this.#nextCheckMs = nowMs + CHECK_DEADLINES_EVERY_MS;
      this.#checkDeadlines(nowMs);
    }
    return this.#running ? (this.nextTickMs ?? nowMs + FRAME_MS) : this.#nextCheckMs;
  }

  /** Closes the room as soon as no round is running. */
  drain(): void {
    this.#isDraining = true;
    if (this.#running) this.#sendState();
    else this.close('server-closing');
  }

  close(reason: CloseReason): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#match = undefined;
    for (const { link } of this.#members.splice(0)) link.close(reason);
    this.#context.onClose();
  }

  #handle(member: Member, message: ClientMessage, nowMs: number): Refusal | undefined {
    if (message.type === 'ping') this.#answerPing(member, message, nowMs);
    else if (message.type === 'emote') this.#passOnEmote(member, message, nowMs);
    else {
      const refusal = this.#change(member, message, nowMs);
      if (refusal) return refusal;
      this.#changed(nowMs);
    }
    return undefined;
  }

  #change(
    member: Member,
    message: Exclude<ClientMessage, Message<'ping' | 'emote'>>,
    nowMs: number,
  ): Refusal | undefined {
    const isHost = member === this.#host;
    const isForHost = ['configure', 'remove', 'lock', 'start'].includes(message.type);
    if (isForHost && !isHost) return 'not-host';
    if (this.#match && message.type !== 'remove' && message.type !== 'lock') return 'round-running';
    switch (message.type) {
      case 'people':
        return this.#setPeople(member, message);
      case 'swap': {
        const { from, to } = message;
        if (!isHost && !this.#seating.seatsOf(member).includes(from)) return 'not-host';
        if (!isHost && !this.#seating.isFree(to)) return 'no-free-seat';
        return this.#seating.swap(from, to) ? undefined : 'no-free-seat';
      }
      case 'ready':
        member.ready = message.ready;
        if (isHost && !message.ready) this.#startWhenReady = false;
        break;
      case 'rematch':
        member.ready = true;
        if (isHost) this.#startWhenReady = true;
        break;
      case 'configure': {
        const { settings = this.#setup.settings, seats = this.#seating.kinds } = message;
        this.#setup = this.#context.game.check(settings, seats);
        this.#seating.kinds = seats;
        this.#clearReady();
        break;
      }
      case 'remove': {
        const other = this.#members.find(({ id }) => id === message.member);
        if (other) this.remove(other, 'removed', nowMs);
        break;
      }
      case 'lock':
        this.#isLocked = message.locked;
        break;
      case 'start':
        if (!this.#players().every((player) => player === member || player.ready)) {
          return 'not-ready';
        }
        this.#startWhenReady = false;
        this.#start(nowMs);
        break;
    }
    return undefined;
  }

  #setPeople(member: Member, message: Message<'people'>): Refusal | undefined {
    const names = message.names.slice(0, this.#context.game.peoplePerClient);
    const { watch = false } = message;
    const wantedBefore = member.watch ? 0 : member.names.length;
    const available = this.#seating.seatsOf(member).length + this.#seating.freeCount;
    if (!watch && names.length > Math.max(wantedBefore, available)) return 'no-free-seat';
    member.names = names;
    member.watch = watch;
    if (watch) member.ready = false;
    return undefined;
  }

  #answerPing(member: Member, ping: Message<'ping'>, nowMs: number): void {
    const { clientMs, roundTripMs, lastEnd = member.lastEnd } = ping;
    const wasAway = !isConnected(member);
    member.awaySinceMs = undefined;
    member.lastEnd = lastEnd;
    if (roundTripMs !== undefined) member.pingMs = Math.min(Math.round(roundTripMs), 9999);
    const pings: Record<number, number> = {};
    for (const { id, pingMs } of this.#members) if (pingMs !== undefined) pings[id] = pingMs;
    tell([member], { type: 'pong', clientMs, serverMs: nowMs, pings });
    if (!wasAway) return;

    this.#sendState();
    for (const { end } of this.#recentEnds) if (end.number > lastEnd) tell([member], end);
    if (this.#match) this.#running?.connect(member, nowMs);
    else this.#startIfDue(nowMs);
  }

  #passOnEmote(member: Member, { emote }: Message<'emote'>, nowMs: number): void {
    if (nowMs - (member.lastEmoteMs ?? Number.NEGATIVE_INFINITY) < LIMITS.emoteEveryMs) return;
    member.lastEmoteMs = nowMs;
    tell(this.#members, { type: 'emote', member: member.id, emote });
  }

  #checkDeadlines(nowMs: number): void {
    this.#recentEnds = this.#recentEnds.filter(({ atMs }) => nowMs - atMs < KEEP_ENDS_MS);
    const mostAwayMs = this.#awaitsFirstGuest ? MAKER_AWAY_MS : RESIGN_AFTER_MS;
    for (const member of this.#members) {
      const awayMs = nowMs - (member.awaySinceMs ?? nowMs);
      if (awayMs >= mostAwayMs) this.remove(member, 'seat-lost', nowMs);
      else if (awayMs >= HOST_AWAY_MS && member === this.#host && this.#successor()) {
        this.#passHostTo(this.#successor());
        this.#sendState();
      }
    }
    if (nowMs - this.#lastActiveMs >= LIMITS.idleMs) this.close('idle');
    if (this.#isClosed || nowMs < (this.#startsAtMs ?? Number.POSITIVE_INFINITY)) return;

    this.#startsAtMs = undefined;
    if (this.#match) {
      this.#match.nextRound(this.#context.drawSeed(), nowMs);
      this.#announceRound(this.#match, nowMs);
      return;
    }
    if (!this.#startWhenFull) {
      for (const player of this.#players()) player.watch = !player.ready;
      this.#seating.arrange(this.#members);
    }
    this.#start(nowMs);
  }

  /** Only its maker has ever been in the room, and has played no round in it. */
  get #awaitsFirstGuest(): boolean {
    return !this.#isQuickPlay && this.#lastId === 1 && !this.#match && this.#roundsEnded === 0;
  }

  /** The members that have a seat. */
  #players(): Member[] {
    return this.#members.filter((member) => this.#seating.seatsOf(member).length > 0);
  }

  /** The next host: the connected member who joined first, with players before spectators. */
  #successor(): Member | undefined {
    return [...this.#players(), ...this.#members]
      .filter(isConnected)
      .find(({ canHost }) => canHost);
  }

  #passHostTo(member: Member | undefined): void {
    this.#host = member;
    this.#startWhenReady = false;
  }

  #clearReady(): void {
    for (const member of this.#members) member.ready = false;
    this.#startWhenReady = false;
  }

  /** Call after any change. It broadcasts the state, and starts a round if one can now start. */
  #changed(nowMs: number): void {
    if (this.#isClosed) return;
    if (!this.#match) {
      this.#seating.arrange(this.#members);
      if (this.#isQuickPlay && !this.#startWhenFull) {
        const wantsRematch = this.#players().some(({ ready }) => ready);
        this.#startsAtMs = wantsRematch ? (this.#startsAtMs ?? nowMs + REMATCH_WAIT_MS) : undefined;
      }
    }
    this.#sendState();
    if (!this.#match) this.#startIfDue(nowMs);
  }

  #startIfDue(nowMs: number): void {
    const players = this.#players();
    const isFull = this.#seating.freeCount === 0 && players.every(isConnected);
    const areReady = players.every(({ ready }) => ready);
    const startsWhenReady = this.#isQuickPlay ? players.length > 0 : this.#startWhenReady;
    if (!((this.#startWhenFull && isFull) || (startsWhenReady && areReady))) return;
    try {
      this.#start(nowMs);
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      // The rivals have left since the rematch was asked for, so it is off.
      this.#startWhenFull = false;
      this.#clearReady();
      this.#sendState();
    }
  }

  #start(nowMs: number): void {
    const { quickPlayBots, keepsEmptySeats } = this.#context.game;
    const bots = this.#isQuickPlay ? quickPlayBots : [];
    const all = this.#seating.describe((seat) => bots[seat] ?? 'empty');
    const seats = all.filter(({ kind }) => keepsEmptySeats || kind !== 'empty');
    const host = this.#setup.host(seats, this.#context.drawSeed(), nowMs);
    const inRound = (seat: number): number => seats.indexOf(all[seat] as RoomSeat);
    const seatsOf = new Map(
      this.#members.map((member) => [member, this.#seating.seatsOf(member).map(inRound)]),
    );
    if (this.#roundsEnded === 0) this.#context.unlist();
    this.#match = new Match(host, this.#roundsEnded + 1, seats, seatsOf);
    this.#startWhenFull = false;
    this.#startsAtMs = undefined;
    this.#clearReady();
    this.#announceRound(this.#match, nowMs);
  }

  #announceRound(match: Match, nowMs: number): void {
    this.#sendState();
    for (const member of this.#members.filter(isConnected)) match.connect(member, nowMs);
  }

  #endRound({ number, seats }: Match, outcome: RoundOutcome, nowMs: number): void {
    this.#roundsEnded = number;
    if (outcome.hasNextRound && !this.#isDraining) this.#startsAtMs = nowMs + BETWEEN_ROUNDS_MS;
    else this.#match = undefined;
    this.#changed(nowMs);
    const end = { type: 'round-end', number, seats, outcome } as const;
    tell(this.#members, end);
    this.#recentEnds.push({ end, atMs: nowMs });
    if (this.#isDraining) this.close('server-closing');
  }

  #sendState(): void {
    const { settings, publicSettings } = this.#setup;
    const room: RoomState = {
      code: this.#context.code,
      game: this.#gameName,
      host: this.#host?.id,
      locked: this.#isLocked,
      phase: this.#match ? 'playing' : 'lobby',
      settings: publicSettings,
      seats: this.#seating.describe(),
      members: this.#members.map((member) => {
        const { id, names, watch, ready } = member;
        return { id, names, watch, ready, connected: isConnected(member) };
      }),
      startWhenFull: this.#startWhenFull,
      startsAtMs: this.#startsAtMs,
      closing: this.#isDraining,
    };
    for (const member of this.#members) {
      // Only the host gets the full settings, and only in the lobby: during a match, a player who
      // became the host would learn what fog hides.
      const seen = member === this.#host && !this.#match ? { ...room, settings } : room;
      tell([member], { type: 'state', room: seen, you: member.id });
    }
  }
}
