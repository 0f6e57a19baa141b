// Encodes and buffers ticks for a group of connections that are allowed the same view. Without fog
// that is every connection, so each tick is encoded once.

import type { BombermanEvent, BombermanGame, BombermanView } from '@games/bomberman-core';
import { eventsInSight } from '@games/bomberman-core/match';
import { viewForSeats, withoutEnemyId } from '../sight.ts';
import { Writer } from '../wire/bytes.ts';
import { type Snapshot, writeDelta } from '../wire/delta.ts';
import { writeEvents } from '../wire/events.ts';
import { createViewCodec, type ViewCodec } from '../wire/views.ts';

export class Audience {
  readonly #game: BombermanGame;
  readonly #seats: readonly number[];
  /** The seats of human players. While one is alive, a spectator could tell them what fog hides. */
  readonly #people: readonly number[];
  readonly #codec: ViewCodec;
  #snapshot: Snapshot;
  #unsent = new Writer();

  constructor(game: BombermanGame, seats: readonly number[], people: readonly number[]) {
    this.#game = game;
    this.#seats = seats;
    this.#people = people;
    this.#codec = createViewCodec(game.config);
    const fullView = game.view();
    this.#snapshot = this.#codec.toSnapshot(this.#visible(fullView, fullView));
  }

  /** Adds the tick that led from `before` to `fullView`. */
  addTick(fullView: BombermanView, events: readonly BombermanEvent[], before: BombermanView): void {
    const view = this.#visible(fullView, before);
    const seen = view === fullView ? events : eventsInSight(events, view).map(withoutEnemyId);
    const snapshot = this.#codec.toSnapshot(view);
    if (this.#unsent.bytes.length === 0) this.#unsent.unsigned(view.tick);
    writeDelta(this.#unsent, this.#codec.widths, this.#snapshot, snapshot);
    writeEvents(this.#unsent, seen);
    this.#snapshot = snapshot;
  }

  takeUnsent(): readonly number[] {
    const { bytes } = this.#unsent;
    this.#unsent = new Writer();
    return bytes;
  }

  /** The latest tick in full, for a newcomer. */
  encodeLatest(): readonly number[] {
    const writer = new Writer();
    writer.unsigned(this.#game.steps);
    writeDelta(writer, this.#codec.widths, [], this.#snapshot);
    writeEvents(writer, []);
    return writer.bytes;
  }

  /** A player sees the tick that puts it out, and after that only itself. */
  #visible(fullView: BombermanView, before: BombermanView): BombermanView {
    if (!this.#game.config.rules.sight || fullView.status !== 'playing') return fullView;
    if (!this.#people.some((seat) => fullView.players[seat]?.lives)) return fullView;
    const seeing = this.#seats.filter((seat) => before.players[seat]?.lives);
    const view = viewForSeats(this.#game, seeing);
    for (const seat of this.#seats) {
      const own = fullView.players[seat];
      // Its bombs still explode, so `score` and `bombsLeft` would reveal what happens out of sight.
      if (own && !seeing.includes(seat)) view.players[seat] = { ...own, score: 0, bombsLeft: 0 };
    }
    return view;
  }
}
