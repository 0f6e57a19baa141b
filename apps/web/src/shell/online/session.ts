// This tab's connection to one room, as signals for the screens to draw.

import {
  type Emote,
  type EntryRequest,
  enterRoom,
  type RoomClient,
  type RoomEvent,
  type RoomState,
  type RoomTransport,
  type RoundEnd,
  type RoundOutcome,
  type RoundStart,
} from '@games/netcode';
import { batch, signal } from '@preact/signals';
import { dismissErrors, notify } from '../notices.ts';
import type { RoundChannel, Setup } from './game.ts';
import { nameMember, nameSeats } from './names.ts';
import { describeChanges, withoutConnectingNewcomers } from './news.ts';
import { savedRounds } from './saves.ts';
import { discardTicket, keepTicket } from './ticket.ts';
import { type Ending, words } from './words.ts';

const UPDATE_EVERY_MS = 250;
/** The end of the round stays in full view for this long, before the standings cover it. */
const RESULT_DELAY_MS = 1500;
/** A slider that is being dragged sends its value this often at most. */
const SEND_SETUP_AFTER_MS = 200;
const NEWS_MS = 4000;
const MAX_NEWS = 4;

/** Their shape is the game's business. */
type Settings = unknown;

export interface Round extends RoundStart {
  readonly channel: RoundChannel;
  readonly settings: Settings;
  readonly outcome?: RoundOutcome;
}

/** A finished match. Most have one round. */
export interface Result {
  readonly earlier: readonly RoundEnd[];
  readonly last: RoundEnd;
  readonly settings: Settings;
}

export interface NewsItem {
  readonly text: string;
  readonly emote?: Emote;
}

export class RoomSession {
  readonly room = signal<RoomState | undefined>(undefined);
  readonly you = signal<number | undefined>(undefined);
  readonly pings = signal<RoomClient['pings']>({});
  /** The `performance.now()` at which the connection dropped. Unset while connected. */
  readonly disconnectedAtMs = signal<number | undefined>(undefined);
  /** The connection is open, but the server has not been heard for some seconds. */
  readonly isSilent = signal(false);
  /** Why the session has ended, once it has. */
  readonly ending = signal<{ reason: Ending; detail?: string } | undefined>(undefined);
  /** The round on screen. It stays after its end, until the player goes to the lobby. */
  readonly round = signal<Round | undefined>(undefined);
  readonly result = signal<Result | undefined>(undefined);
  /** Short-lived messages about the room: who joined or left, and emotes. */
  readonly news = signal<readonly NewsItem[]>([]);

  /** The host's changes, which the form shows without waiting for the server. */
  readonly #draft = signal<Partial<Setup<Settings>>>({});
  readonly #setupTimer = signal<ReturnType<typeof setTimeout> | undefined>(undefined);
  readonly #client: RoomClient;
  readonly #updates: ReturnType<typeof setInterval>;
  #match: RoundEnd[] = [];
  /** The last room state whose changes were announced in `news`. */
  #announced: RoomState | undefined;
  #resultTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(request: EntryRequest, transport: RoomTransport) {
    this.#client = enterRoom(request, {
      transport,
      now: () => performance.now(),
      onEvent: (event) => batch(() => this.#handle(event)),
    });
    this.#updates = setInterval(() => this.#client.update(), UPDATE_EVERY_MS);
  }

  get clock(): RoomClient['clock'] {
    return this.#client.clock;
  }

  get isHost(): boolean {
    return this.you.value !== undefined && this.room.value?.host === this.you.value;
  }

  get setup(): Setup<Settings> {
    const { settings = {}, seats = [] } = this.room.value ?? {};
    return { settings, seats: seats.map(({ kind }) => kind), ...this.#draft.value };
  }

  get hasUnsentSetup(): boolean {
    return this.#setupTimer.value !== undefined;
  }

  configure(changes: Partial<Setup<Settings>>): void {
    this.#draft.value = { ...this.#draft.value, ...changes };
    this.#setupTimer.value ??= setTimeout(() => this.#sendSetup(), SEND_SETUP_AFTER_MS);
  }

  send(message: Parameters<RoomClient['send']>[0]): void {
    this.#sendSetup();
    this.#client.send(message);
  }

  /** Puts the finished round and its standings away. */
  showLobby(): void {
    this.round.value = this.result.value = undefined;
  }

  /** Gives up the seat. */
  leave(): void {
    this.#client.leave();
  }

  /** Closes the connection as a closed tab would, so that the seat waits for a while. */
  drop(): void {
    this.#client.drop();
    this.#stop();
  }

  /** Leaves because of an error in this tab. */
  fail(reason: Ending): void {
    batch(() => {
      this.leave();
      this.ending.value = { reason };
    });
  }

  #handle(event: RoomEvent): void {
    switch (event.type) {
      case 'change':
        this.#syncFromClient();
        break;
      case 'round-start':
        this.#startRound(event.round);
        break;
      case 'round-end':
        this.#endRound(event);
        break;
      case 'emote': {
        const member = this.room.value?.members.find(({ id }) => id === event.member);
        const text = `${member ? nameMember(member) : ''}: ${words.value.emotes[event.emote]}`;
        this.#addNews({ text, emote: event.emote });
        break;
      }
      case 'refused':
        this.#draft.value = {};
        notify(words.value.withDetail(words.value.refusals[event.reason], event.detail), 'error');
        break;
      case 'closed':
        this.#stop();
        discardTicket();
        if (event.reason === 'server-closing') this.#showResult();
        this.ending.value = event;
    }
  }

  #syncFromClient(): void {
    const { room, you, pings, status, isSilent, token } = this.#client;
    const before = this.room.value;
    this.pings.value = pings;
    this.isSilent.value = isSilent;
    this.disconnectedAtMs.value =
      status === 'reconnecting' ? (this.disconnectedAtMs.value ?? performance.now()) : undefined;
    if (!room || you === undefined || !token) return;
    this.room.value = room;
    this.you.value = you;
    keepTicket({ code: room.code, member: you, token });
    this.#reconcileDraft(room);
    const known = this.#announced ?? room;
    this.#announced = withoutConnectingNewcomers(room, known);
    for (const text of describeChanges(known, this.#announced, you)) this.#addNews({ text });
    if (before?.phase === 'playing' && room.phase === 'lobby') this.#showResultSoon();
  }

  #sendSetup(): void {
    if (this.#setupTimer.value === undefined) return;
    clearTimeout(this.#setupTimer.value);
    this.#setupTimer.value = undefined;
    const { settings, seats } = this.#draft.value;
    if (!settings && !seats) return;
    this.#client.send({
      type: 'configure',
      settings: settings as RoomState['settings'],
      seats: seats && [...seats],
    });
  }

  /**
   * Keeps the drafted settings, which nobody else can change. Drops the drafted seats once the
   * server has them, since anyone can swap seats.
   */
  #reconcileDraft(room: RoomState): void {
    const { settings, seats } = this.#draft.value;
    if (!settings && !seats) return;
    if (!this.isHost || this.disconnectedAtMs.value !== undefined) this.#draft.value = {};
    else if (seats?.join() === room.seats.map(({ kind }) => kind).join()) {
      this.#draft.value = settings ? { settings } : {};
    }
  }

  #startRound(round: Extract<RoomEvent, { type: 'round-start' }>['round']): void {
    const channel: RoundChannel = {
      clock: this.clock,
      send: round.send,
      subscribe: (listener) =>
        round.subscribe((bytes, nowMs) => {
          try {
            listener(bytes, nowMs);
          } catch (error) {
            console.error(error);
            this.fail('crashed');
          }
        }),
    };
    clearTimeout(this.#resultTimer);
    dismissErrors();
    if (!this.#match.at(-1)?.outcome.hasNextRound) this.#match = [];
    this.result.value = undefined;
    this.round.value = { ...round, channel, settings: this.room.value?.settings ?? {} };
  }

  #endRound(end: RoundEnd): void {
    const round = this.round.value;
    if (round?.number === end.number) this.round.value = { ...round, outcome: end.outcome };
    if (this.#match.some(({ number }) => number === end.number)) return;
    this.#match.push(end);
    const replay = end.outcome.replays[chooseReplay(end, this.you.value)];
    const players = nameSeats(end.seats).flatMap(({ who, name }) => (who === 'empty' ? [] : name));
    if (replay) savedRounds.put({ players, replay });
    if (this.room.value?.phase === 'lobby') this.#showResultSoon();
  }

  #showResultSoon(): void {
    clearTimeout(this.#resultTimer);
    this.#resultTimer = setTimeout(() => batch(() => this.#showResult()), RESULT_DELAY_MS);
  }

  #showResult(): void {
    const round = this.round.value;
    const { settings } = round ?? this.setup;
    const last = this.#match.pop();
    if (last) this.result.value = { earlier: this.#match, last, settings };
    if (!round?.outcome) this.round.value = undefined;
    this.#match = [];
  }

  #addNews(item: NewsItem): void {
    this.news.value = [...this.news.value, item].slice(-MAX_NEWS);
    setTimeout(() => {
      this.news.value = this.news.value.filter((other) => other !== item);
    }, NEWS_MS);
  }

  #stop(): void {
    clearInterval(this.#updates);
    clearTimeout(this.#resultTimer);
    clearTimeout(this.#setupTimer.value);
  }
}

/** Which of a round's replays is a member's. In a race it is their own, or else the winner's. */
export function chooseReplay({ seats, outcome }: RoundEnd, member: number | undefined): number {
  if (outcome.replays.length === 1) return 0;
  const own = seats.findIndex((seat) => seat.member === member);
  return own >= 0 ? own : (outcome.winners[0] ?? 0);
}
