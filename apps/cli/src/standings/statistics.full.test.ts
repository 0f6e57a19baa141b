// The statistics, checked by simulation on made-up players. docs/benchmarks.md has the figures.

import { expect, test } from 'vitest';
import { sum } from '../results/statistics.ts';
import { lifetimes, playMadeUp, tournamentOf } from './contest.fixture.ts';
import { rate } from './ratings.ts';

const CONTESTS = Number(process.env.CONTESTS ?? 1000);
const SIX = [-250, -100, -20, 20, 100, 250];
const expectedScore = (lead) => 1 / (1 + 10 ** (-lead / 400));

/** The share of the contests in which each bot's interval holds its true rating. */
function measureCoverage(run, truth, mapShare, play) {
  const hits = truth.map(() => 0);
  for (let contest = 0; contest < CONTESTS; contest++) {
    const ratings = rate(playMadeUp(run, contest, mapShare, play));
    for (const [bot, { rating, margin }] of ratings.entries()) {
      if (Math.abs(rating - truth[bot]) <= margin) hits[bot]++;
    }
  }
  return hits.map((count) => count / CONTESTS);
}

async function checkCoverage(coverage, annotate) {
  const mean = sum(coverage) / coverage.length;
  await annotate(`${mean.toFixed(3)} (${Math.min(...coverage)} to ${Math.max(...coverage)})`);
  expect(mean).toBeGreaterThanOrEqual(0.93);
  expect(mean).toBeLessThanOrEqual(0.97);
  // One bot's figure has a standard error of 0.007 by itself.
  expect(coverage.filter((share) => Math.abs(share - 0.95) > 0.025)).toEqual([]);
}

test.for([
  ['duels', SIX, { rounds: 50 }, 0],
  ['duels that the map mostly decides', SIX, { rounds: 50 }, 0.9],
  ['ten rounds of duels', SIX, { rounds: 10 }, 0.5],
  ['two bots', [-30, 30], { rounds: 100 }, 0.7],
  ['free-for-alls of four', SIX.slice(1, 5), { rounds: 30, size: 4 }, 0.5],
  ['a sample of the pairings', [...SIX, ...SIX], { rounds: 20, each: 4 }, 0.5],
  [
    'a gauntlet',
    [0, -100, 0, 100],
    { rounds: 50, pairings: [1, 2, 3].map((bot) => [0, bot]) },
    0.5,
  ],
])('the intervals cover the truth in %s', async ([, elos, settings, mapShare], { annotate }) => {
  const run = tournamentOf(elos.length, settings);
  await checkCoverage(measureCoverage(run, elos, mapShare, lifetimes(elos)), annotate);
});

test('the intervals cover the truth for bots that play alone', async ({ annotate }) => {
  const winRates = [0.2, 0.35, 0.4, 0.6];
  // The ratings that endless boards would give. A board that both win or both lose is a draw.
  const truth = rate({
    players: winRates.length,
    rounds: 10_000,
    visitRound(_, visit) {
      for (const [a, own] of winRates.entries()) {
        for (let b = 0; b < a; b++) visit(a, b, (1 + own - winRates[b]) / 2);
      }
    },
  }).map(({ rating }) => rating);
  const run = tournamentOf(winRates.length, { size: 1, rounds: 100 });
  // All bots share the luck of bot 0, so some boards are hard for everyone.
  const play = (bot, luckOf) => Number(luckOf(0) < winRates[bot]);
  await checkCoverage(measureCoverage(run, truth, 0.8, play), annotate);
});

const alone = (lead) => (bot, luckOf) =>
  Number(luckOf(0) < 0.4 + (bot === 0 ? 2 * expectedScore(lead) - 1 : 0));

test.for([
  ['duels', 2, [0, 50], 0, (lead) => lifetimes([lead, 0])],
  ['duels that the map mostly decides', 2, [0, 50], 0.9, (lead) => lifetimes([lead, 0])],
  ['bots that play alone', 1, [0, 20], 0.8, alone],
])('the sequential test keeps its error rates in %s', async (row, { annotate }) => {
  const [, size, [elo0, elo1], mapShare, playAt] = row;
  const run = tournamentOf(2, {
    size,
    rounds: 5000,
    sprt: { elo0, elo1, alpha: 0.05, beta: 0.05 },
  });
  const errorRate = (lead, right) => {
    const isWrong = (_, seed) =>
      playMadeUp(run, seed, mapShare, playAt(lead)).sprt.accepted !== right;
    return Array.from({ length: CONTESTS }).filter(isWrong).length / CONTESTS;
  };
  const rates = [errorRate(elo0, 'H0'), errorRate(elo1, 'H1')];
  await annotate(rates.join(', '));
  // 5%, and two standard errors of a rate that is measured in so many tests.
  expect(Math.max(...rates)).toBeLessThanOrEqual(0.05 + 2 * Math.sqrt((0.05 * 0.95) / CONTESTS));
});
