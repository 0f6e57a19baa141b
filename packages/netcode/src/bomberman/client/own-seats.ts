// The playing half of a client. Each step it asks its players, predicts the tick and sends the
// inputs. Each update it rolls back to the host's view, and plays the unconfirmed inputs again.

import {
  type BombermanEvent,
  type BombermanPublicConfig,
  type BombermanView,
  toInput,
} from '@games/bomberman-core';
import type { Outbox } from './outbox.ts';
import type { Player } from './player.ts';
import { Prediction } from './prediction.ts';

export class OwnSeats {
  readonly #players: ReadonlyMap<number, Player>;
  readonly #outbox: Outbox;
  readonly #prediction: Prediction;
  readonly #idle: readonly number[];
  #lastActions: readonly number[];

  constructor(
    config: BombermanPublicConfig,
    players: ReadonlyMap<number, Player>,
    outbox: Outbox,
    view: BombermanView,
  ) {
    // The host takes a tick's inputs in the order of their seats.
    this.#players = new Map([...players].sort(([one], [other]) => one - other));
    this.#outbox = outbox;
    this.#prediction = new Prediction(config, [...players.keys()], view);
    this.#idle = this.#lastActions = view.players.map(() => 0);
  }

  get view(): BombermanView {
    return this.#prediction.view;
  }

  /** Plays a step, and returns its events. It is skipped if the host has played its tick already. */
  play(step: number): BombermanEvent[] {
    this.#replayTo(step - 1);
    if (this.#prediction.tick !== step - 1 + this.#outbox.delay) return [];
    const actions = [...this.#idle];
    for (const [seat, player] of this.#players) {
      if (this.view.players[seat]?.lives) actions[seat] = player.act(this.view);
    }
    const wanted = [...actions];
    for (const seat of this.#players.keys()) {
      if (this.#isIdleInEffect(actions, seat)) actions[seat] = 0;
      const action = actions[seat];
      if (action) this.#outbox.add({ step, seat, action });
    }
    this.#lastActions = wanted;
    const events = this.#prediction.advance(actions);
    for (const [seat, player] of this.#players) {
      if (this.view.players[seat]?.lives) player.prepare(this.view);
    }
    return events;
  }

  /** Starts again from a confirmed view, and says whether that has moved one of the players. */
  rollBack(confirmed: BombermanView, step: number): boolean {
    const before = this.#places();
    const wasAhead = this.#prediction.tick > confirmed.tick;
    this.#prediction.rollBackTo(confirmed);
    this.#replayTo(step);
    return wasAhead && this.#places() !== before;
  }

  #places(): string {
    const players = this.view.players.filter((_, seat) => this.#players.has(seat));
    return players.map(({ x, y, dx, dy }) => [x + dx, y + dy]).join();
  }

  #replayTo(step: number): void {
    const { delay } = this.#outbox;
    if (this.#prediction.tick >= step + delay) return;
    const { pending } = this.#outbox;
    while (this.#prediction.tick < step + delay) {
      const actions = [...this.#idle];
      for (const input of pending) {
        if (input.step + delay === this.#prediction.tick + 1) actions[input.seat] = input.action;
      }
      this.#prediction.advance(actions);
    }
  }

  /** A direction held against a wall, or in mid-move, would otherwise be sent in every tick. */
  #isIdleInEffect(actions: readonly number[], seat: number): boolean {
    const action = actions[seat];
    if (!action || action !== this.#lastActions[seat]) return false;
    const { move, ...buttons } = toInput(action);
    if (!move || Object.keys(buttons).length > 0) return false;
    const without = actions.map((other, index) => (index === seat ? 0 : other));
    return this.#prediction.givesSameState(actions, without);
  }
}
