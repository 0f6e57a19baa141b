// Bradley–Terry ratings by Newton's method, with cluster-robust (sandwich) 95% intervals. The input
// is pairwise results, grouped in rounds that share a map. The output is on the Elo scale.

import { CholeskyDecomposition, jStat, Matrix } from '../results/numerics.ts';
import { sum, Z } from '../results/statistics.ts';

/** A lead of 400 Elo stands for odds of ten to one. */
const ELO_PER_LOGIT = 400 / Math.LN10;
/** In logits. From far away, a whole step of Newton's method can overshoot. */
const MAX_STEP = 1;
const TOLERANCE = 1e-9;
const MAX_ITERATIONS = 200;

export interface PairwiseResults {
  players: number;
  rounds: number;
  /** Gives each result of a round. `score` is that of `a`: 1, ½ or 0. */
  visitRound(round: number, visit: (a: number, b: number, score: number) => void): void;
}

export interface Rating {
  rating: number;
  /** Half the width of the 95% interval. */
  margin: number;
}

function logistic(lead: number): number {
  return 1 / (1 + Math.exp(-lead));
}

/** A rating for each player. They average 0 over the group that `chooseAnchor` picks. */
export function rate(results: PairwiseResults): Rating[] {
  const { players } = results;
  const points = countPoints(results);
  const strengths = fitStrengths(points);
  const anchor = chooseAnchor(points);
  const inverse = factorInformation(points, strengths).solve(Matrix.eye(players));
  // How one more point for a player (a column) moves each rating (a row), relative to the anchor.
  const influence = inverse.subRowVector(Matrix.rowVector(anchor).mmul(inverse));
  const varianceOf = (covariance: Matrix): number[] =>
    influence.mmul(covariance).mul(influence).sum('row');

  const { covariance, rounds } = clusteredCovariance(results, strengths);
  const fromRounds = varianceOf(covariance);
  const fromPrior = varianceOf(priorCovariance(strengths));
  const t = rounds > 1 ? jStat.studentt.inv(0.975, rounds - 1) : Z;
  const zero = sum(strengths.map((strength, player) => strength * (anchor[player] as number)));
  return strengths.map((strength, player) => {
    const spread = t ** 2 * (fromRounds[player] as number) + Z ** 2 * (fromPrior[player] as number);
    return { rating: (strength - zero) * ELO_PER_LOGIT, margin: Math.sqrt(spread) * ELO_PER_LOGIT };
  });
}

/** The player with the best rating, among those who have scored. It is quicker than `rate`. */
export function findLeader(results: PairwiseResults): number | undefined {
  const points = countPoints(results);
  const scored = points.sum('row');
  const strengths = fitStrengths(points).map((own, player) => (scored[player] ? own : -Infinity));
  return points.sum() > 0 ? strengths.indexOf(Math.max(...strengths)) : undefined;
}

/** What each player (a row) scored against each other. */
function countPoints(results: PairwiseResults): Matrix {
  const { players, rounds } = results;
  const points = new Float64Array(players * players);
  const visit = (a: number, b: number, score: number): void => {
    (points[a * players + b] as number) += score;
    (points[b * players + a] as number) += 1 - score;
  };
  for (let round = 0; round < rounds; round++) results.visitRound(round, visit);
  return Matrix.from1DArray(players, players, points);
}

/**
 * The prior, as virtual points that each player scores against each other. They add up to one drawn
 * game, which keeps the rating finite for a player who won or lost everything.
 */
function priorPoints(players: number): number {
  return 0.5 / (players - 1);
}

/** The most likely strengths, in logits. */
function fitStrengths(points: Matrix): number[] {
  const prior = priorPoints(points.rows);
  let strengths: number[] = Array(points.rows).fill(0);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const gradient = strengths.map((own, a, all) =>
      sum(
        all.map((other, b) => {
          const chance = logistic(own - other);
          return (points.get(a, b) + prior) * (1 - chance) - (points.get(b, a) + prior) * chance;
        }),
      ),
    );
    const step = factorInformation(points, strengths)
      .solve(Matrix.columnVector(gradient))
      .getColumn(0);
    const size = Math.max(...step) - Math.min(...step);
    const share = Math.min(1, MAX_STEP / size);
    strengths = strengths.map((strength, player) => strength + share * (step[player] as number));
    if (size < TOLERANCE) break;
  }
  return strengths;
}

/** The Cholesky factorisation of the Fisher information matrix. */
function factorInformation(points: Matrix, strengths: readonly number[]): CholeskyDecomposition {
  const prior = priorPoints(points.rows);
  const information = laplacian(strengths, (chance, a, b) => {
    return (points.get(a, b) + points.get(b, a) + 2 * prior) * chance * (1 - chance);
  });
  // The matrix is singular, since only differences of strength matter. Adding a constant to every
  // entry fixes their sum, which makes it invertible.
  return new CholeskyDecomposition(information.add(1));
}

/** The covariance of the players' points, given the variance of the points within each pair. */
function laplacian(
  strengths: readonly number[],
  varianceOf: (chance: number, a: number, b: number) => number,
): Matrix {
  const matrix = Matrix.zeros(strengths.length, strengths.length);
  for (const [a, own] of strengths.entries()) {
    for (let b = 0; b < a; b++) {
      const variance = varianceOf(logistic(own - (strengths[b] as number)), a, b);
      matrix.set(a, b, -variance).set(b, a, -variance);
    }
  }
  return matrix.sub(Matrix.diag(matrix.sum('row')));
}

/** The prior counts as half a win and half a loss, so that unvarying results leave some doubt. */
function priorCovariance(strengths: readonly number[]): Matrix {
  const prior = priorPoints(strengths.length);
  return laplacian(strengths, (chance) => prior * (chance ** 2 + (1 - chance) ** 2));
}

/**
 * The covariance of the players' points, from how they vary between rounds. It assumes nothing of
 * the games within a round, which share a map.
 */
function clusteredCovariance(
  results: PairwiseResults,
  strengths: readonly number[],
): { covariance: Matrix; rounds: number } {
  const { players } = results;
  const chances = Float64Array.from(
    strengths.flatMap((a) => strengths.map((b) => logistic(a - b))),
  );
  const products = new Float64Array(players * players);
  const residuals = new Float64Array(players);
  const games = new Float64Array(players);
  let rounds = 0;
  let isPlayed = false;
  const visit = (a: number, b: number, score: number): void => {
    const residual = score - (chances[a * players + b] as number);
    (residuals[a] as number) += residual;
    (residuals[b] as number) -= residual;
    (games[a] as number)++;
    (games[b] as number)++;
    isPlayed = true;
  };
  for (let round = 0; round < results.rounds; round++) {
    isPlayed = false;
    results.visitRound(round, visit);
    if (!isPlayed) continue;
    rounds++;
    for (let a = 0; a < players; a++) {
      for (let b = 0; b < players; b++) {
        (products[a * players + b] as number) +=
          (residuals[a] as number) * (residuals[b] as number);
      }
    }
    residuals.fill(0);
  }
  if (rounds > 1) {
    const covariance = Matrix.from1DArray(players, players, products).mul(rounds / (rounds - 1));
    return { covariance, rounds };
  }
  // One map shows nothing of how maps vary, so all of a player's games count as one.
  const points = countPoints(results);
  const covariance = laplacian(strengths, (chance, a, b) => {
    const together = Math.max(games[a] as number, games[b] as number);
    return together * (points.get(a, b) + points.get(b, a)) * chance * (1 - chance);
  });
  return { covariance, rounds };
}

/**
 * The players' weights in the average that defines rating 0. It covers the largest strongly
 * connected component of the graph "took points from". Any other player's distance from that group
 * comes mostly from the prior, and would widen every interval.
 */
function chooseAnchor(points: Matrix): number[] {
  const players = [...Array(points.rows).keys()];
  const reach = (start: number, edges: Matrix): Set<number> => {
    const reached = new Set([start]);
    for (const a of reached) for (const b of players) if (edges.get(a, b) > 0) reached.add(b);
    return reached;
  };
  const conceded = points.transpose();
  const left = new Set(players);
  const groups: number[][] = [];
  for (const player of left) {
    const above = reach(player, conceded);
    const group = [...reach(player, points)].filter((other) => above.has(other));
    for (const member of group) left.delete(member);
    groups.push(group);
  }
  // Groups that tie are taken together, so that the order of the players does not matter.
  const largest = Math.max(...groups.map(({ length }) => length));
  const anchor = groups.filter(({ length }) => length === largest).flat();
  return players.map((player) => Number(anchor.includes(player)) / anchor.length);
}
