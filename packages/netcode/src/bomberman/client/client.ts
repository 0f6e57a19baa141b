// The client of a round. It takes the host's messages and the time, and gives a view and events to
// draw for each tick of its own clock.

import type { BombermanEvent, BombermanPublicConfig, BombermanView } from '@games/bomberman-core';
import { Reader } from '../wire/bytes.ts';
import { readDelta, type Snapshot } from '../wire/delta.ts';
import { readEvents } from '../wire/events.ts';
import {
  type BombermanStart,
  MAX_PREDICTED_TICKS,
  readReceipt,
  readStart,
} from '../wire/messages.ts';
import { createViewCodec, type ViewCodec } from '../wire/views.ts';
import { composeView, toDisplayedEvent } from './display.ts';
import { EventMerger } from './event-merger.ts';
import { Outbox } from './outbox.ts';
import { OwnSeats } from './own-seats.ts';
import { Playback, type Tick } from './playback.ts';
import { type Decide, Player } from './player.ts';
import { StepClock } from './step-clock.ts';

export interface BombermanClientOptions {
  send(bytes: Uint8Array): void;
  /**
   * Called once for each of the client's seats, in their order. What it returns is given the predicted
   * view for each tick, and may answer with a promise: the seat is then idle until the answer comes.
   */
  createPlayer?(seat: number, config: BombermanPublicConfig): Decide;
  /** Called for each tick of the client's clock, from the countdown to the last tick of the game. */
  onTick?(view: BombermanView, events: readonly BombermanEvent[]): void;
  /** Called with each of the host's ticks as it arrives, exactly as this client may see it. */
  onConfirmed?(view: BombermanView, events: readonly BombermanEvent[]): void;
}

export interface BombermanClient {
  /** Set by the host's first message. */
  readonly start: BombermanStart | undefined;
  /**
   * What to draw, from the second message on. It mixes predicted and confirmed state, so use it
   * only for display.
   */
  readonly view: BombermanView | undefined;
  /** The ticks left until play begins. */
  readonly countdownTicks: number;
  /** The ticks that were predicted, and the rollbacks that moved one of the client's players. */
  readonly stats: { readonly ticks: number; readonly corrections: number };
  /** Throws a `ProtocolError` for a message that is malformed or out of order. */
  receive(bytes: Uint8Array, nowMs: number): void;
  /**
   * Plays the ticks that are due and sends their inputs. Returns the fraction of the next tick that
   * has passed, from 0 to 1.
   */
  advanceTo(nowMs: number): number;
  /** Makes the next `advanceTo` play a tick even if it is not quite due. Call it on a key press. */
  hurry(): void;
}

/** Make one for each connection: after a reconnection, the host sends everything again. */
export function createBombermanClient(options: BombermanClientOptions): BombermanClient {
  return new Client(options);
}

/** The most steps that one call catches up on. After a longer pause, older ones are skipped. */
const MAX_CATCH_UP_STEPS = 15;

/** What exists once the first view has come. */
interface Running {
  readonly playback: Playback;
  /** A spectator has none. */
  readonly own: OwnSeats | undefined;
  shown: BombermanView;
}

class Client implements BombermanClient {
  readonly stats = { ticks: 0, corrections: 0 };
  readonly #options: BombermanClientOptions;
  readonly #outbox: Outbox;
  #round:
    | { start: BombermanStart; codec: ViewCodec; clock: StepClock; merger: EventMerger }
    | undefined;
  #running: Running | undefined;
  #snapshot: Snapshot = [];
  #confirmedTick = 0;
  /** The client's own count of ticks. Step `n` predicts the host's tick `n + delay`. */
  #step = 0;
  #advancedMs: number | undefined;
  #isHurried = false;

  constructor(options: BombermanClientOptions) {
    this.#options = options;
    this.#outbox = new Outbox((bytes) => options.send(bytes));
  }

  get start(): BombermanStart | undefined {
    return this.#round?.start;
  }

  get view(): BombermanView | undefined {
    return this.#running?.shown;
  }

  get countdownTicks(): number {
    return this.#confirmedTick > 0 ? 0 : Math.max(0, -this.#step);
  }

  hurry(): void {
    this.#isHurried = true;
  }

  receive(bytes: Uint8Array, nowMs: number): void {
    if (!this.#round) {
      const start = readStart(bytes);
      const [codec, clock] = [createViewCodec(start.config), new StepClock(start.tick, nowMs)];
      this.#round = { start, codec, clock, merger: new EventMerger(start.ownSeats) };
      this.#step = Math.floor(start.tick);
      return;
    }
    const { start, codec, clock, merger } = this.#round;
    const reader = new Reader(bytes);
    const receipt = readReceipt(reader);
    let latest: BombermanView | undefined;
    for (const { view, events } of this.#readTicks(reader, codec)) {
      this.#options.onConfirmed?.(view, events);
      this.#confirmedTick = view.tick;
      if (this.#running)
        this.#running.playback.add({ view, events: merger.confirm(events, view.tick) });
      else this.#running = this.#startRunning(start, view);
      // Once its players are out, a client sees too little to predict from.
      latest = isPlaying(view, start.ownSeats) ? view : undefined;
    }
    const dueMs = this.#outbox.acknowledge(receipt, this.#confirmedTick);
    if (dueMs !== undefined) clock.addSample(dueMs, receipt.arrivalTick);
    if (latest && this.#running?.own?.rollBack(latest, this.#step)) this.stats.corrections++;
  }

  advanceTo(nowMs: number): number {
    const [round, running] = [this.#round, this.#running];
    if (!round || !running) return 0;
    const { delay } = this.#outbox;
    const isActive = (): boolean => isPlaying(running.playback.view, round.start.ownSeats);
    const limit = isActive() ? this.#confirmedTick + MAX_PREDICTED_TICKS - delay : Infinity;
    const steps = round.clock.advanceTo(nowMs, delay, limit);
    const due = Math.floor(steps) + Number(this.#isHurried && this.#step === Math.floor(steps));
    this.#isHurried = false;
    this.#step = Math.max(this.#step, due - MAX_CATCH_UP_STEPS);
    while (this.#step < due && running.shown.status === 'playing') {
      this.#playStep(running, round.start, round.merger);
    }
    if (isActive()) this.#outbox.flush(nowMs, this.#advancedMs ?? nowMs);
    this.#advancedMs = nowMs;
    return Math.min(Math.max(steps - this.#step, 0), 1);
  }

  *#readTicks(reader: Reader, codec: ViewCodec): Generator<Tick> {
    for (let tick = reader.isAtEnd ? 0 : reader.unsigned(); !reader.isAtEnd; tick++) {
      this.#snapshot = readDelta(reader, codec.widths, this.#snapshot);
      yield { view: codec.toView(this.#snapshot, tick), events: readEvents(reader, tick) };
    }
  }

  #startRunning({ config, ownSeats }: BombermanStart, view: BombermanView): Running {
    const playerOf = (seat: number): Player =>
      new Player(this.#options.createPlayer?.(seat, config) ?? (() => null));
    const players = new Map(ownSeats.map((seat) => [seat, playerOf(seat)]));
    const own = isPlaying(view, ownSeats)
      ? new OwnSeats(config, players, this.#outbox, view)
      : undefined;
    return { playback: new Playback(view), own, shown: view };
  }

  #playStep(running: Running, { ownSeats }: BombermanStart, merger: EventMerger): void {
    const { playback, own, shown: before } = running;
    this.#step++;
    const events = playback.next();
    const predicts = own && isPlaying(playback.view, ownSeats);
    if (predicts) {
      const predicted = own.play(this.#step);
      events.push(...merger.predict(predicted));
      this.stats.ticks += Number(this.#step > 0);
    }
    const view = composeView(
      predicts ? own.view : playback.view,
      playback.view,
      predicts ? ownSeats : [],
      before,
    );
    running.shown = view;
    this.#options.onTick?.(
      view,
      events.map((event) => toDisplayedEvent(event, view, before)),
    );
  }
}

function isPlaying({ status, players }: BombermanView, seats: readonly number[]): boolean {
  return status === 'playing' && seats.some((seat) => players[seat]?.lives);
}
