// What passes between the main thread and a worker.

import type { Fault } from '../bots/guard.ts';
import type { Heartbeat } from '../bots/heartbeat.ts';
import type { BotSource } from '../bots/source.ts';
import type { Outcome } from '../contract.ts';
import type { Run } from '../results/run.ts';
import type { Tally } from '../results/tally.ts';

export interface KeptReplays {
  folder: string;
  outcomes: readonly Outcome[];
}

export interface Job {
  run: Run;
  bots: readonly BotSource[];
  timeoutMs: number;
  replays: KeptReplays | undefined;
}

export interface Batch {
  indexes: readonly number[];
  faults: readonly Fault[];
  heartbeat: Heartbeat;
}

export interface BatchResult {
  /** A line for each game, in the order of their indexes. */
  lines: string;
  tally: Tally;
}

export function hasBot({ bots }: Job, kind: BotSource['kind']): boolean {
  return bots.some((bot) => bot.kind === kind);
}
