// Merges predicted and confirmed events into one stream without duplicates. Bomb and wall events
// are emitted as soon as they are predicted. Those of players, enemies and items wait for the host.

import type { BombermanEvent } from '@games/bomberman-core';

const PREDICTED: readonly BombermanEvent['type'][] = [
  'bomb-placed',
  'bomb-kicked',
  'bomb-thrown',
  'teleported',
  'exploded',
  'block-destroyed',
  'wall-fell',
];
/**
 * These are matched by tile only. Other events are also matched by seat, since a kicked bomb may be
 * confirmed on another tile.
 */
const MATCHED_BY_TILE: readonly BombermanEvent['type'][] = ['block-destroyed', 'wall-fell'];
/**
 * A predicted event that is still unconfirmed after this many ticks was wrong, and is forgotten.
 */
const EXPIRY_TICKS = 30;

const seatOf = (event: BombermanEvent): number => ('seat' in event ? event.seat : -1);
const placeOf = (event: BombermanEvent): string => ('x' in event ? `${event.x},${event.y}` : '');

export class EventMerger {
  readonly #ownSeats: readonly number[];
  /** Predicted and passed on, but not yet confirmed. */
  #unconfirmed: BombermanEvent[] = [];

  constructor(ownSeats: readonly number[]) {
    this.#ownSeats = ownSeats;
  }

  /** Those of a newly predicted tick's events that are to be shown now. */
  predict(events: readonly BombermanEvent[]): BombermanEvent[] {
    const fresh = events.filter(
      (event) =>
        PREDICTED.includes(event.type) &&
        // Other players are drawn where they were confirmed to be.
        (event.type !== 'teleported' || this.#ownSeats.includes(event.seat)) &&
        this.#findAtSamePlace(event) < 0,
    );
    this.#unconfirmed.push(...fresh);
    return fresh;
  }

  /** Those of a confirmed tick's events that have not been shown. */
  confirm(events: readonly BombermanEvent[], tick: number): BombermanEvent[] {
    const take = (index: number): boolean => index >= 0 && !!this.#unconfirmed.splice(index, 1);
    const fresh = events
      .filter((event) => !take(this.#findAtSamePlace(event)))
      .filter(
        (event) => MATCHED_BY_TILE.includes(event.type) || !take(this.#findOfSameSeat(event)),
      );
    this.#unconfirmed = this.#unconfirmed.filter((event) => event.tick + EXPIRY_TICKS > tick);
    return fresh;
  }

  #findAtSamePlace(event: BombermanEvent): number {
    return this.#unconfirmed.findIndex(
      (other) => other.type === event.type && placeOf(other) === placeOf(event),
    );
  }

  #findOfSameSeat(event: BombermanEvent): number {
    return this.#unconfirmed.findIndex(
      (other) => other.type === event.type && seatOf(other) === seatOf(event),
    );
  }
}
