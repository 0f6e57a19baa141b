// A run is a number of games with the same options and bots. Its description heads a results file.

import { isDeepStrictEqual } from 'node:util';
import type { Outcome } from '@games/kernel/contract';
import { isRecord } from '../io/json.ts';
import { quote } from '../io/text.ts';
import { botsBySide, fixtureOf, type Tournament } from './tournament.ts';

/** The newest version. Only tournaments need it, so other results stay readable by release 1. */
export const RESULTS_FORMAT = 2;

export const OUTCOMES = ['won', 'lost', 'draw', 'timeout', 'error'] as const satisfies Outcome[];

export interface Shard {
  /** From 1. */
  index: number;
  of: number;
}

export interface Run {
  format: number;
  game: string;
  rules: number;
  /** Every option but the seed. In any game, `teams` is a team number for each seat. */
  config: Record<string, unknown> & { teams?: number[] };
  /** By seat, as they sit in game 0. In a tournament, each entry once. */
  bots: string[];
  /** By name, the hash of a bot's files or its version, so that a changed bot makes another run. */
  sources: Record<string, string>;
  /** Whether the bots change seats after each game, in rotation. */
  rotate: boolean;
  maxSteps: number;
  seed: string;
  /** The games of all shards together. */
  count: number;
  shard: Shard;
  tournament?: Tournament;
}

export type TournamentRun = Run & { tournament: Tournament };

export interface GameRecord {
  index: number;
  seed: string;
  outcome: Outcome;
  steps: number;
  digest: string;
  /** The bot in each seat. */
  seats: string[];
  /** A seat. A battle that ended as an `error` may have one too. */
  winner: number | null;
  /** Only in a team game, whose `winner` is null: the seats of the team that won, if one did. */
  winners?: number[];
  scores: number[];
  error?: string;
  /** The seats whose bots failed. Release 1.0 did not write it. */
  failed?: number[];
  /** Only in a tournament: by seat, the moves asked for. A player who is out is not asked. */
  moves?: number[];
  /** Only in a tournament: by seat, the milliseconds that the moves took. */
  ms?: number[];
  /** Only in some games of a tournament: the replay, packed as in a link. */
  link?: string;
}

export function isTournament(run: Run): run is TournamentRun {
  return run.tournament !== undefined;
}

export function seedOf({ seed, tournament }: Run, index: number): string {
  return `${seed}:${tournament ? fixtureOf(tournament, index).round : index}`;
}

/** A bot's place is its index in `run.bots`. This is the place of the bot in `seat` in a game. */
export function placeOf({ bots, rotate, config }: Run, index: number, seat: number): number {
  if (!rotate) return seat;
  const back = (at: number, length: number): number => (at + length - (index % length)) % length;
  if (!config.teams) return back(seat, bots.length);
  const circle = circleOf(config.teams, seat);
  return circle[back(circle.indexOf(seat), circle.length)] as number;
}

/**
 * The seats through which the bot in `seat` rotates: the first seat of each team of the same size,
 * then the second of each, and so on. One step round it moves teammates into one team again.
 */
function circleOf(teams: readonly number[], seat: number): number[] {
  const own = teammatesOf(teams, seat);
  const peers = listTeams(teams).filter(({ length }) => length === own.length);
  return own.flatMap((_, member) => peers.map((seats) => seats[member] as number));
}

/** The seats of each team, in the order of their first seats. */
function listTeams(teams: readonly number[]): number[][] {
  return [...new Set(teams)].map((team) => teammatesOf(teams, teams.indexOf(team)));
}

/** The seats of a seat's team, itself included. Teams stay together, so this holds for places too. */
export function teammatesOf(teams: readonly number[], seat: number): number[] {
  return [...teams.keys()].filter((other) => teams[other] === teams[seat]);
}

/** The seats that won against the others. */
export function winnersOf({ winner, winners }: Pick<GameRecord, 'winner' | 'winners'>): number[] {
  return winners ?? (winner === null ? [] : [winner]);
}

export function seatsOf(run: Run, index: number): string[] {
  const { bots, tournament } = run;
  if (!tournament) return bots.map((_, seat) => bots[placeOf(run, index, seat)] as string);
  const bySide = botsBySide(tournament, index);
  return tournament.sides.map((side) => bots[bySide[side] as number] as string);
}

/** After how many games the same bots are back in the same seats. */
export function countSeatings(run: Run): number {
  let games = 1;
  while (!isDeepStrictEqual(seatsOf(run, games), run.bots)) games++;
  return games;
}

/** A shard's games have consecutive indexes, so that each shard goes through every seating. */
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
