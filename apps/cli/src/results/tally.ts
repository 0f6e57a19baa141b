import type { Outcome } from '../contract.ts';
import { OUTCOMES } from './outcomes.ts';
import { type GameRecord, placeOf, type Run } from './run.ts';

const LISTED_ERRORS = 5;

export interface FailedGame {
  index: number;
  seed: string;
  error: string;
}

/** Counts over some games of one run. They add up the same in any order. */
export interface Tally {
  games: number;
  steps: number;
  outcomes: Record<Outcome, number>;
  /** Games that all the seats won together. */
  sharedWins: number;
  /** Games that one seat won, by item of the run's `bots`. */
  soleWins: number[];
  /** The sum of the scores, by item of the run's `bots`. */
  scores: number[];
  /** Those with the lowest indexes. */
  errors: FailedGame[];
}

export function createTally({ bots }: Pick<Run, 'bots'>): Tally {
  return {
    games: 0,
    steps: 0,
    outcomes: { won: 0, lost: 0, draw: 0, timeout: 0, error: 0 },
    sharedWins: 0,
    soleWins: bots.map(() => 0),
    scores: bots.map(() => 0),
    errors: [],
  };
}

export function addGame(tally: Tally, run: Run, record: GameRecord): void {
  const { index, seed, outcome, winner, error } = record;
  tally.games++;
  tally.steps += record.steps;
  tally.outcomes[outcome]++;
  if (winner !== null) increase(tally.soleWins, placeOf(run, index, winner), 1);
  else if (outcome === 'won') tally.sharedWins++;
  for (const [seat, score] of record.scores.entries()) {
    increase(tally.scores, placeOf(run, index, seat), score);
  }
  if (outcome === 'error') addErrors(tally, [{ index, seed, error: error ?? 'no reason given' }]);
}

export function addTally(tally: Tally, other: Tally): void {
  tally.games += other.games;
  tally.steps += other.steps;
  tally.sharedWins += other.sharedWins;
  for (const outcome of OUTCOMES) tally.outcomes[outcome] += other.outcomes[outcome];
  for (const [place, wins] of other.soleWins.entries()) increase(tally.soleWins, place, wins);
  for (const [place, score] of other.scores.entries()) increase(tally.scores, place, score);
  addErrors(tally, other.errors);
}

export function increase(counts: number[], at: number, amount: number): void {
  counts[at] = (counts[at] ?? 0) + amount;
}

function addErrors(tally: Tally, errors: readonly FailedGame[]): void {
  if (errors.length === 0) return;
  tally.errors = [...tally.errors, ...errors]
    .sort((a, b) => a.index - b.index)
    .slice(0, LISTED_ERRORS);
}
