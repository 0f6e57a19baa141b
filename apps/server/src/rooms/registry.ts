// The rooms of this process: how many there may be, how much time they may take, and how they all
// close.

import { LIMITS, type Quotas } from '../limits.ts';
import { refuse } from '../refusal.ts';

const CHECK_TIME_EVERY_MS = 5000;
/** A longer call means that the whole process was paused, which is not the room's doing. */
const LONGEST_CHARGE_MS = 100;

export interface RegisteredRoom {
  /** Who made it. */
  readonly address: string;
  readonly clientCount: number;
  /** Closes the room when its round ends. */
  drain(): void;
  close(reason: 'server-closing' | 'too-many-rooms'): void;
}

export class RoomRegistry {
  isClosing = false;
  /** Oldest first, each with the milliseconds that its ticks have taken since `#checkedAtMs`. */
  readonly #rooms = new Map<RegisteredRoom, number>();
  readonly #quotas: Quotas;
  readonly #onEmpty: (() => void)[] = [];
  #checkedAtMs = 0;

  constructor(quotas: Quotas) {
    this.#quotas = quotas;
  }

  /** Throws a refusal if the room would pass a limit. */
  add(room: RegisteredRoom): void {
    if (this.isClosing) throw refuse('server-closing');
    if (this.#rooms.size >= this.#quotas.maxRooms) throw refuse('server-full');
    const fromThere = [...this.#rooms.keys()].filter(({ address }) => address === room.address);
    if (fromThere.length >= this.#quotas.maxRoomsPerAddress) throw refuse('too-many-rooms');
    this.#rooms.set(room, 0);
  }

  /**
   * Counts the time that a room's ticks took. A count of rooms cannot bound that time, since one
   * with seven hard bots on a large map costs as much as ten ordinary ones.
   */
  charge(room: RegisteredRoom, startMs: number, endMs: number): void {
    const spentMs = this.#rooms.get(room);
    if (spentMs === undefined) return;
    this.#rooms.set(room, spentMs + Math.min(endMs - startMs, LONGEST_CHARGE_MS));
    if (endMs - this.#checkedAtMs < CHECK_TIME_EVERY_MS) return;
    this.#closeRoomsOver((endMs - this.#checkedAtMs) * LIMITS.timeShare);
    this.#checkedAtMs = endMs;
  }

  /** Keeps each address's oldest rooms that together took no more than `allowedMs`. */
  #closeRoomsOver(allowedMs: number): void {
    const keptMs = new Map([...this.#rooms.keys()].map(({ address }) => [address, 0]));
    for (const [room, spentMs] of this.#rooms) {
      this.#rooms.set(room, 0);
      const totalMs = (keptMs.get(room.address) ?? 0) + spentMs;
      if (totalMs > allowedMs && keptMs.size > 1) room.close('too-many-rooms');
      else keptMs.set(room.address, totalMs);
    }
  }

  delete(room: RegisteredRoom): void {
    this.#rooms.delete(room);
    if (this.#rooms.size === 0) for (const resolve of this.#onEmpty.splice(0)) resolve();
  }

  count(): { rooms: number; clients: number } {
    let clients = 0;
    for (const room of this.#rooms.keys()) clients += room.clientCount;
    return { rooms: this.#rooms.size, clients };
  }

  /** Resolves once every room has closed, which after `graceMs` they are made to. */
  async close(graceMs: number): Promise<void> {
    this.isClosing = true;
    for (const room of this.#rooms.keys()) room.drain();
    const deadline = setTimeout(() => {
      for (const room of this.#rooms.keys()) room.close('server-closing');
    }, graceMs);
    if (this.#rooms.size > 0) await new Promise<void>((resolve) => this.#onEmpty.push(resolve));
    clearTimeout(deadline);
  }
}
