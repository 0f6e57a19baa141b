// A run is a number of games with the same options and bots. Its description heads a results file.

import { isDeepStrictEqual } from 'node:util';
import type { Outcome } from '../contract.ts';
import { isRecord } from '../io/json.ts';
import { quote } from '../io/text.ts';

export const RESULTS_FORMAT = 1;

export interface Shard {
  /** From 1. */
  index: number;
  of: number;
}

export interface Run {
  format: number;
  game: string;
  rules: number;
  /** Every option but the seed. */
  config: Record<string, unknown>;
  /** By seat, as they sit in game 0. */
  bots: string[];
  /** A hash of each bot that is a module, so that an edited bot makes another run. */
  sources: Record<string, string>;
  /** Whether every bot moves on by one seat with each game. */
  rotate: boolean;
  maxSteps: number;
  seed: string;
  /** The games of all shards together. */
  count: number;
  shard: Shard;
}

export interface GameRecord {
  index: number;
  seed: string;
  outcome: Outcome;
  steps: number;
  digest: string;
  /** The bot in each seat. */
  seats: string[];
  winner: number | null;
  scores: number[];
  error?: string;
}

export function seedOf(run: Run, index: number): string {
  return `${run.seed}:${index}`;
}

/** Which item of `run.bots` sits in `seat` in a game. */
export function placeOf({ bots, rotate }: Run, index: number, seat: number): number {
  return rotate ? (seat + bots.length - (index % bots.length)) % bots.length : seat;
}

export function seatsOf(run: Run, index: number): string[] {
  return run.bots.map((_, seat) => run.bots[placeOf(run, index, seat)] as string);
}

/** A shard's games are neighbours, so that each shard goes through every seating. */
export function rangeOf({ count, shard }: Run): { start: number; end: number } {
  const boundary = (shards: number): number =>
    Number((BigInt(shards) * BigInt(count)) / BigInt(shard.of));
  return { start: boundary(shard.index - 1), end: boundary(shard.index) };
}

/** The first field in which two runs differ, in words, or `undefined` if they are the same. */
export function findDifference(theirs: unknown, ours: unknown, field = ''): string | undefined {
  if (isDeepStrictEqual(theirs, ours)) return undefined;
  if (!isRecord(theirs) || !isRecord(ours))
    return `${field} is ${quote(theirs)}, not ${quote(ours)}`;
  for (const key of Object.keys({ ...ours, ...theirs })) {
    const difference = findDifference(theirs[key], ours[key], field ? `${field}.${key}` : key);
    if (difference) return difference;
  }
  return undefined;
}
