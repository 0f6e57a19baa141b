// The inputs of one connection, from their arrival to their tick. An input that comes a little late
// delays all that follow by as much, so the player still walks the path that it saw.

import { LIMITS } from '@games/bomberman-core';
import { ProtocolError } from '../../protocol.ts';
import { Reader } from '../wire/bytes.ts';
import { MAX_LATE_TICKS, MAX_PREDICTED_TICKS, type Receipt, readInputs } from '../wire/messages.ts';

/** No honest client is further ahead. It bounds the queue, which has an input a tick for each seat. */
const MAX_EARLY_TICKS = 2 * MAX_PREDICTED_TICKS;

export class InputQueue {
  readonly receipt: Receipt = { count: 0, arrivalTick: 0, delay: 0 };
  readonly #seats: readonly number[];
  readonly #waiting: { tick: number; seat: number; action: number }[] = [];
  #lastOrder = -Infinity;

  constructor(seats: readonly number[]) {
    this.#seats = seats;
  }

  /** `nextTick` is the first that has not been played. */
  receive(bytes: Uint8Array, nextTick: number, arrivalTick: number): void {
    const reader = new Reader(bytes);
    const inputs = readInputs(reader);
    if (!reader.isAtEnd) throw new ProtocolError('bad-message', 'the message is too long');
    const { receipt } = this;
    for (const { step, seat, action } of inputs) {
      if (!this.#seats.includes(seat)) {
        throw new ProtocolError('not-your-seat', `this client does not play seat ${seat}`);
      }
      const order = step * LIMITS.players.max + seat;
      if (order <= this.#lastOrder)
        throw new ProtocolError('bad-message', 'inputs are out of order');
      this.#lastOrder = order;
      const lateness = nextTick - (step + receipt.delay);
      if (lateness > MAX_LATE_TICKS || -lateness > MAX_EARLY_TICKS) continue;
      receipt.delay += Math.max(lateness, 0);
      this.#waiting.push({ tick: step + receipt.delay, seat, action });
    }
    receipt.count++;
    receipt.arrivalTick = arrivalTick;
  }

  /** Puts the tick's actions in `actions`, by seat. */
  takeInto(actions: (number | undefined)[], tick: number): void {
    for (let next = this.#waiting[0]; next && next.tick <= tick; next = this.#waiting[0]) {
      actions[next.seat] = next.action;
      this.#waiting.shift();
    }
  }
}
