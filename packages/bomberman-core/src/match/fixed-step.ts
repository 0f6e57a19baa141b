// A fixed-timestep clock: it is told the time, and runs the ticks that are due. It has no timer.

import { TICKS_PER_SECOND } from '../setup/constants.ts';

/** A gap longer than this is a stall. The time beyond it is dropped, not caught up with. */
const LONGEST_GAP_MS = 250;

export interface FixedStep {
  /** Runs the ticks that are due by `nowMs`, and returns how far it is to the next: 0 to 1. */
  advanceTo(nowMs: number): number;
}

/**
 * Turns a clock into ticks. Each is due at a fixed time from the start, so rounding never builds
 * up and it makes no difference how often the clock is read.
 */
export function startFixedStep(startMs: number, tick: () => void): FixedStep {
  let originMs = startMs;
  let latestMs = startMs;
  let done = 0;
  return {
    advanceTo(nowMs) {
      originMs += Math.max(0, nowMs - latestMs - LONGEST_GAP_MS);
      // A frame's time can be a little earlier than that of an input handled before it.
      latestMs = Math.max(latestMs, nowMs);
      const due = ((latestMs - originMs) * TICKS_PER_SECOND) / 1000;
      for (; done + 1 <= due; done++) tick();
      return Math.max(0, due - done);
    },
  };
}
