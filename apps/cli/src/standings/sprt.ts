// The generalised sequential probability ratio test on pairs of games (Van den Bergh's pentanomial
// model). From how many pairs gave 0, ½, 1, 1½ and 2 points, it decides between two Elo leads.

import { type Interval, sum } from '../results/statistics.ts';
import type { SprtSettings } from '../results/tournament.ts';

/** The share of a pair's points that each count stands for. */
const SCORES = [0, 0.25, 0.5, 0.75, 1];
/** A result that has not occurred yet must still be possible. */
const MIN_COUNT = 1e-3;
const BISECTIONS = 40;

export interface SprtResult extends SprtSettings {
  /** How many pairs gave the first bot 0, ½, 1, 1½ and 2 points. */
  pairs: number[];
  /** The log-likelihood ratio of `elo1` to `elo0`. */
  llr: number;
  bounds: Interval;
  /** `H0` for `elo0`, `H1` for `elo1`, and null while the ratio is within its bounds. */
  accepted: 'H0' | 'H1' | null;
}

export function testPairs(settings: SprtSettings, pairs: number[]): SprtResult {
  const { elo0, elo1, alpha, beta } = settings;
  const counts = pairs.map((count) => count || MIN_COUNT);
  const llr =
    logLikelihood(counts, expectedScore(elo1)) - logLikelihood(counts, expectedScore(elo0));
  const bounds: Interval = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
  const accepted = llr <= bounds[0] ? 'H0' : llr >= bounds[1] ? 'H1' : null;
  return { elo0, elo1, alpha, beta, pairs, llr, bounds, accepted };
}

function expectedScore(eloLead: number): number {
  return 1 / (1 + 10 ** (-eloLead / 400));
}

/**
 * The log-likelihood, up to a constant, of the most likely distribution with this mean. That
 * distribution gives each score its observed share divided by 1 + θ(score − mean). Bisection finds
 * the θ that gives the required mean.
 */
function logLikelihood(counts: readonly number[], mean: number): number {
  const gaps = SCORES.map((score) => score - mean);
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  for (let step = 0; step < BISECTIONS; step++) {
    const theta = (low + high) / 2;
    let excess = 0;
    for (let at = 0; at < gaps.length; at++) {
      const gap = gaps[at] as number;
      excess += ((counts[at] as number) * gap) / (1 + theta * gap);
    }
    if (excess > 0) low = theta;
    else high = theta;
  }
  const theta = (low + high) / 2;
  return -sum(counts.map((count, at) => count * Math.log1p(theta * (gaps[at] as number))));
}
