// Keeps a player's clock far enough ahead of the host's for its inputs to arrive in time. The host
// acknowledges messages with their arrival times, which give the lead that is needed. A
// proportional controller then runs the clock faster or slower to reach that lead.

import { TICK_MS } from '../wire/messages.ts';

const SAMPLES = 24;
/** A message this much slower than the median was held up by a stall, which no lead would cover. */
const OUTLIER_TICKS = 6;
const SAFETY_TICKS = 0.5;
/** The share of the error that is corrected in each tick. */
const GAIN = 0.02;
/** The most that the clock slows down by, as a share of its normal speed. */
const MAX_SLOWDOWN = 0.5;
/** A clock that is further behind than this jumps. */
const JUMP_TICKS = 8;

export class StepClock {
  /** For each recent message: the host's clock at its arrival, less ours when it was sent. */
  readonly #samples: number[] = [];
  #lead: number | undefined;
  #steps: number;
  #atMs: number;

  constructor(steps: number, nowMs: number) {
    this.#steps = steps;
    this.#atMs = nowMs;
  }

  addSample(sentMs: number, arrivalTick: number): void {
    this.#samples.push(arrivalTick - sentMs / TICK_MS);
    if (this.#samples.length > SAMPLES) this.#samples.shift();
    const sorted = [...this.#samples].sort((a, b) => a - b);
    const median = sorted[(sorted.length - 1) >> 1] ?? 0;
    const usual = sorted.filter((sample) => sample <= median + OUTLIER_TICKS);
    this.#lead = Math.max(...usual) + SAFETY_TICKS;
  }

  /**
   * The number of steps that are due, with a fraction. It never decreases, nor rises beyond
   * `limit`. `delay` is the number of ticks by which the host postpones this client's inputs.
   */
  advanceTo(nowMs: number, delay: number, limit: number): number {
    const passed = Math.max(0, nowMs - this.#atMs) / TICK_MS;
    this.#atMs = Math.max(this.#atMs, nowMs);
    let steps = this.#steps + passed;
    if (this.#lead !== undefined) {
      const error = this.#atMs / TICK_MS + this.#lead - delay - steps;
      const correction = error * Math.min(1, GAIN * passed);
      steps += error > JUMP_TICKS ? error : Math.max(correction, -MAX_SLOWDOWN * passed);
    }
    this.#steps = Math.max(this.#steps, Math.min(steps, limit));
    return this.#steps;
  }
}
