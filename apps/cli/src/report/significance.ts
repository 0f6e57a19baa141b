// Tests whether one bot wins more than another. From the games that only one of them won, it gives
// McNemar's exact p-value and Agresti and Min's interval. Holm's method corrects several p-values.

import { jStat } from '../results/numerics.ts';
import { type Interval, Z } from '../results/statistics.ts';

/** The games that one bot won and the other did not, and the seats that it had to win them. */
export interface Side {
  wins: number;
  seats: number;
  /** Games that were stopped undecided, and that it might have won. */
  voided?: number;
}

export interface PairedDifference {
  /** The first side's win rate minus the second's, for one seat of each. */
  difference: number;
  ci95: Interval;
  /** The chance of a gap this large between two sides that are equally strong. */
  pValue: number;
}

export function pairedDifference(a: Side, b: Side, games: number): PairedDifference {
  // Half a game more of each kind keeps the interval wide enough when few games differ.
  const padded = games + 2;
  const [shareA, shareB] = [(a.wins + 0.5) / padded, (b.wins + 0.5) / padded];
  const mean = shareA / a.seats - shareB / b.seats;
  const variance = shareA / a.seats ** 2 + shareB / b.seats ** 2 - mean ** 2;
  const margin = Z * Math.sqrt(variance / padded);
  return {
    difference: (a.wins / a.seats - b.wins / b.seats) / games,
    ci95: [Math.max(mean - margin, -1 / b.seats), Math.min(mean + margin, 1 / a.seats)],
    pValue: Math.min(1, 2 * lowerTail(a, b), 2 * lowerTail(b, a)),
  };
}

/** The chance that an equally strong side wins this seldom, had it won every voided game. */
function lowerTail(side: Side, other: Side): number {
  const wins = Math.round(side.wins) + (side.voided ?? 0);
  const share = side.seats / (side.seats + other.seats);
  return jStat.binomial.cdf(wins, wins + Math.round(other.wins), share);
}

/** Adjusts p-values so that the chance of any false finding among them stays below the level. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let largest = 0;
  const ascending = [...pValues.entries()].sort(([, a], [, b]) => a - b);
  for (const [rank, [at, pValue]] of ascending.entries()) {
    largest = Math.max(largest, pValue * (pValues.length - rank));
    adjusted[at] = Math.min(1, largest);
  }
  return adjusted;
}
