// The inputs that a client has played, from the tick in which it predicts them until an update shows
// their effect. It works out the tick at which the host plays each, by the host's own rule.

import {
  MAX_LATE_TICKS,
  MAX_PREDICTED_TICKS,
  type Receipt,
  type TimedInput,
  writeInputs,
} from '../wire/messages.ts';

/** The longest that a player sends nothing. At first it is shorter, to set the clock quickly. */
const QUIET_MS = 500;
const FIRST_QUIET_MS = 100;
const FIRST_MESSAGES = 16;

export class Outbox {
  /** What to add to a step to get the host's tick. */
  delay = 0;
  readonly #send: (bytes: Uint8Array) => void;
  #unsent: TimedInput[] = [];
  /** Oldest first. `count` is the receipt's count once the message has arrived. */
  #inFlight: { count: number; dueMs: number; inputs: TimedInput[] }[] = [];
  /** They have arrived, and wait for their ticks. */
  #arrived: TimedInput[] = [];
  #count = 0;
  #sentMs = -Infinity;

  constructor(send: (bytes: Uint8Array) => void) {
    this.#send = send;
  }

  add(input: TimedInput): void {
    this.#unsent.push(input);
  }

  /** `dueMs` is the earliest time at which the inputs may have been due. */
  flush(nowMs: number, dueMs: number): void {
    const quietMs = this.#count < FIRST_MESSAGES ? FIRST_QUIET_MS : QUIET_MS;
    const isAnswered = this.#inFlight.length < MAX_PREDICTED_TICKS;
    if (this.#unsent.length === 0 && (nowMs - this.#sentMs < quietMs || !isAnswered)) return;
    const inputs = this.#unsent;
    this.#unsent = [];
    this.#inFlight.push({ count: ++this.#count, dueMs, inputs });
    this.#sentMs = nowMs;
    this.#send(writeInputs(inputs));
  }

  /** Takes the receipt of an update up to `tick`. Returns the `dueMs` of the message that it times. */
  acknowledge({ count, delay }: Receipt, tick: number): number | undefined {
    const arrived = this.#inFlight.filter((message) => message.count <= count);
    this.#inFlight = this.#inFlight.slice(arrived.length);
    this.#arrived.push(...arrived.flatMap(({ inputs }) => inputs));
    this.#arrived = this.#arrived.filter(({ step }) => step + delay > tick);
    // An input that is overdue will be played after `tick`, unless it is too late for that.
    const overdue = this.#inFlight
      .flatMap(({ inputs }) => inputs.map(({ step }) => tick + 1 - (step + delay)))
      .find((lateness) => lateness <= MAX_LATE_TICKS);
    this.delay = delay + Math.max(overdue ?? 0, 0);
    return arrived.at(-1)?.dueMs;
  }

  /** Those that the latest update may not show yet. */
  get pending(): TimedInput[] {
    return [...this.#arrived, ...this.#inFlight.flatMap(({ inputs }) => inputs), ...this.#unsent];
  }
}
