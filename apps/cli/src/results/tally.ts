// Running totals over the games of one run. Workers, resumed files and reports all add to them.

import type { Outcome } from '@games/kernel/contract';
import { countSeatings, type GameRecord, OUTCOMES, placeOf, type Run, winnersOf } from './run.ts';

const LISTED_ERRORS = 5;

interface FailedGame {
  index: number;
  seed: string;
  error: string;
}

/** The totals of the games in which the bots had the same seats. */
export interface SeatingTally {
  games: number;
  /** Games that all the seats won together. */
  sharedWins: number;
  /** Games that one seat or one team won, by the place of its first seat. A forfeit counts. */
  soleWins: number[];
  /** The sum of the scores, by item of the run's `bots`. */
  scores: number[];
}

/** The totals are the same in whatever order games and tallies are added. */
export interface Tally {
  games: number;
  steps: number;
  outcomes: Record<Outcome, number>;
  /** Game `i` belongs to seating `i % seatings.length`. */
  seatings: SeatingTally[];
  /** The failed games with the lowest indexes. */
  errors: FailedGame[];
}

export function createTally(run: Run): Tally {
  return {
    games: 0,
    steps: 0,
    outcomes: { won: 0, lost: 0, draw: 0, timeout: 0, error: 0 },
    seatings: Array.from({ length: countSeatings(run) }, () => ({
      games: 0,
      sharedWins: 0,
      soleWins: run.bots.map(() => 0),
      scores: run.bots.map(() => 0),
    })),
    errors: [],
  };
}

export function addGame(tally: Tally, run: Run, record: GameRecord): void {
  const { index, seed, outcome, error } = record;
  tally.games++;
  tally.steps += record.steps;
  tally.outcomes[outcome]++;
  const seating = tally.seatings[index % tally.seatings.length] as SeatingTally;
  seating.games++;
  const [winner] = winnersOf(record);
  if (winner !== undefined) increase(seating.soleWins, placeOf(run, index, winner), 1);
  else if (outcome === 'won') seating.sharedWins++;
  for (const [seat, score] of record.scores.entries()) {
    increase(seating.scores, placeOf(run, index, seat), score);
  }
  if (outcome === 'error') addErrors(tally, [{ index, seed, error: error ?? 'no reason given' }]);
}

export function addTally(tally: Tally, other: Tally): void {
  tally.games += other.games;
  tally.steps += other.steps;
  for (const outcome of OUTCOMES) tally.outcomes[outcome] += other.outcomes[outcome];
  for (const [at, seating] of tally.seatings.entries()) {
    const { games, sharedWins, soleWins, scores } = other.seatings[at] as SeatingTally;
    seating.games += games;
    seating.sharedWins += sharedWins;
    for (const [place, wins] of soleWins.entries()) increase(seating.soleWins, place, wins);
    for (const [place, score] of scores.entries()) increase(seating.scores, place, score);
  }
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
