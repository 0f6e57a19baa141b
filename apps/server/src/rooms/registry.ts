// The rooms of this process: how many there may be, and how they all close.

import type { Quotas } from '../limits.ts';
import { refuse } from '../refusal.ts';

export interface RegisteredRoom {
  /** Who made it. */
  readonly address: string;
  readonly clientCount: number;
  /** Closes the room when its round ends. */
  drain(): void;
  close(): void;
}

export class RoomRegistry {
  isClosing = false;
  readonly #rooms = new Set<RegisteredRoom>();
  readonly #quotas: Quotas;
  readonly #onEmpty: (() => void)[] = [];

  constructor(quotas: Quotas) {
    this.#quotas = quotas;
  }

  /** Throws a refusal if the room would pass a limit. */
  add(room: RegisteredRoom): void {
    if (this.isClosing) throw refuse('server-closing');
    if (this.#rooms.size >= this.#quotas.maxRooms) throw refuse('server-full');
    const fromThere = [...this.#rooms].filter(({ address }) => address === room.address);
    if (fromThere.length >= this.#quotas.maxRoomsPerAddress) throw refuse('too-many-rooms');
    this.#rooms.add(room);
  }

  delete(room: RegisteredRoom): void {
    this.#rooms.delete(room);
    if (this.#rooms.size === 0) for (const resolve of this.#onEmpty.splice(0)) resolve();
  }

  count(): { rooms: number; clients: number } {
    let clients = 0;
    for (const room of this.#rooms) clients += room.clientCount;
    return { rooms: this.#rooms.size, clients };
  }

  /** Resolves once every room has closed, which after `graceMs` they are made to. */
  async close(graceMs: number): Promise<void> {
    this.isClosing = true;
    for (const room of this.#rooms) room.drain();
    const deadline = setTimeout(() => {
      for (const room of this.#rooms) room.close();
    }, graceMs);
    if (this.#rooms.size > 0) await new Promise<void>((resolve) => this.#onEmpty.push(resolve));
    clearTimeout(deadline);
  }
}
