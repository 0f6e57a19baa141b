// The messages between the command and its workers.

import type { CrashedCall } from '../bots/guard.ts';
import type { Call } from '../bots/heartbeat.ts';
import type { CompiledFiles } from '../bots/module.ts';
import type { BotSource } from '../bots/source.ts';
import type { KeepRule } from '../results/keep.ts';
import type { Run } from '../results/run.ts';
import type { Tally } from '../results/tally.ts';

/** What a worker is told once, when it starts. */
export interface Job {
  run: Run;
  bots: readonly BotSource[];
  timeoutMs: number;
  /** The games whose replays are wanted. */
  keep: readonly KeepRule[];
  /** Only in a tournament. */
  isolation?: Isolation;
  /** Whether to record which call to a module started each timer or promise. It is slow. */
  tracesCallbacks?: boolean;
}

/** How a tournament starts its entries' programs. */
export interface Isolation {
  startMs: number;
  /** The folder for what they print. */
  logs: string;
  /** By entry: the files that it may be given, and those of them that are compiled already. */
  entries: { files: string[]; compiled?: CompiledFiles }[];
  /** The command that confines them. */
  sandbox?: string;
}

export interface Batch {
  indexes: readonly number[];
  /** The calls that crashed an earlier worker in these games, the newest first. */
  crashedCalls: readonly CrashedCall[];
}

export interface BatchResult {
  /** A line for each game, in the order of their indexes. */
  lines: string;
  /** Not in a tournament, whose standings are made from the lines. */
  tally?: Tally;
  replays: [index: number, text: string][];
  /** A module's failure that belonged to no move, such as an exception from an old timer. */
  failureOutsideMove?: string;
}

/** A module exited, hung or ran out of memory, and its worker is gone. */
export interface Crash {
  reason: string;
  /** The last call that the batch began. */
  latestCall?: Call;
  /** The call that caused the crash, if that is certain. */
  culprit?: Call;
}

/** Sent before a batch's answer, in a tournament with programs: how many of its games have ended. */
export interface GamesEnded {
  ended: number;
}

/** An error loses its class on the way, so an `InputError` is sent as its message. */
export type Answer = BatchResult | { crash: Crash } | { inputError: string };

/** Whether any bot runs in this way. A tournament runs each module as a program. */
export function hasBot({ bots, isolation }: Job, kind: BotSource['kind']): boolean {
  return bots.some((bot) => (isolation && bot.kind === 'module' ? 'program' : bot.kind) === kind);
}
