// A jitter buffer. Confirmed ticks arrive in bunches, and it hands them out one by one. It grows each
// time that it runs dry, and shrinks by a tick after a second in which it had one to spare.

import type { BombermanEvent, BombermanView } from '@games/bomberman-core';
import { TICKS_PER_SECOND } from '@games/bomberman-core/match';
import { TICKS_PER_UPDATE } from '../wire/messages.ts';

export interface Tick {
  readonly view: BombermanView;
  readonly events: readonly BombermanEvent[];
}

/** A buffer longer than this comes of a stall, and is skipped. */
const LONG = 5 * TICKS_PER_UPDATE;
/** Ticks older than this are forgotten, events and all, as they are while a tab is hidden. */
const LONGEST = TICKS_PER_SECOND;

export class Playback {
  view: BombermanView;
  readonly #waiting: Tick[] = [];
  #fewestSpare = Infinity;
  #played = 0;

  constructor(view: BombermanView) {
    this.view = view;
  }

  add(tick: Tick): void {
    this.#waiting.push(tick);
    if (this.#waiting.length > LONGEST) this.#waiting.shift();
  }

  /** Moves `view` on, and returns the events on the way. */
  next(): BombermanEvent[] {
    const { length } = this.#waiting;
    let count = length > LONG ? length - TICKS_PER_UPDATE : 1;
    this.#fewestSpare = Math.min(this.#fewestSpare, length - count);
    if (++this.#played % TICKS_PER_SECOND === 0) {
      if (this.#fewestSpare > 1) count++;
      this.#fewestSpare = Infinity;
    }
    const ticks = this.#waiting.splice(0, count);
    this.view = ticks.at(-1)?.view ?? this.view;
    return ticks.flatMap(({ events }) => events);
  }
}
