// The figures that `tournament` and `report` give for a tournament. The other files only format them.

import type { Run } from '../results/run.ts';
import type { Interval } from '../results/statistics.ts';
import { type Rating, rate } from './ratings.ts';
import type { BotTotals, Scoreboard } from './scoreboard.ts';
import type { SprtResult } from './sprt.ts';

export interface HeadToHead {
  wins: number;
  draws: number;
  losses: number;
}

export interface Standing extends HeadToHead {
  name: string;
  rating: number;
  ci95: Interval;
  games: number;
  forfeits: number;
}

export interface Standings extends Pick<Run, 'game' | 'config' | 'seed'> {
  /** The games that were played, and those of the whole tournament. */
  games: number;
  count: number;
  rounds: number;
  /** Best first. The lists below are in the same order. */
  standings: Standing[];
  /** A row for each bot, with its results against each other. */
  crosstable: HeadToHead[][];
  /** Apart from `standings`, since it alone differs from one run to the next. */
  timing: { name: string; moves: number; msPerMove: number }[];
  failures: { name: string; index: number; error: string }[];
  sprt?: SprtResult & { candidate: string; baseline: string };
}

export function computeStandings(scoreboard: Scoreboard): Standings {
  const { run, games, count, rounds, sprt } = scoreboard;
  const { game, config, seed, bots } = run;
  const ratings = rate(scoreboard);
  const rows = bots
    .map((name, bot) => {
      const { rating, margin } = ratings[bot] as Rating;
      const ci95: Interval = [round(rating - margin, 1), round(rating + margin, 1)];
      return {
        ...(scoreboard.totals[bot] as BotTotals),
        name,
        bot,
        rating: round(rating, 1),
        ci95,
      };
    })
    .sort(
      (a, b) => Number(b.games > 0) - Number(a.games > 0) || b.rating - a.rating || a.bot - b.bot,
    );
  const results = countResults(scoreboard);
  return {
    ...{ game, config, seed, games, count, rounds },
    standings: rows.map(({ name, rating, ci95, games, wins, draws, losses, forfeits }) => {
      return { name, rating, ci95, games, wins, draws, losses, forfeits };
    }),
    crosstable: rows.map((own) => rows.map((other) => results(own.bot, other.bot))),
    timing: rows.map(({ name, moves, microseconds }) => {
      return { name, moves, msPerMove: round(microseconds / 1000 / (moves || 1), 4) };
    }),
    failures: rows.flatMap(({ name, failure }) => (failure ? { name, ...failure } : [])),
    sprt: sprt && { candidate: bots[0] as string, baseline: bots[1] as string, ...sprt },
  };
}

/** A bot's share of the points against another, or `undefined` if they did not meet. */
export function scoreOf({ wins, draws, losses }: HeadToHead): number | undefined {
  const games = wins + draws + losses;
  return games > 0 ? (wins + draws / 2) / games : undefined;
}

function countResults(scoreboard: Scoreboard): (bot: number, other: number) => HeadToHead {
  const { players, rounds } = scoreboard;
  const counts = new Uint32Array(players * players * 3);
  const at = (a: number, b: number, score: number): number => (a * players + b) * 3 + score * 2;
  const visit = (a: number, b: number, score: number): void => {
    (counts[at(a, b, score)] as number)++;
    (counts[at(b, a, 1 - score)] as number)++;
  };
  for (let round = 0; round < rounds; round++) scoreboard.visitRound(round, visit);
  return (bot, other) => {
    const [losses = 0, draws = 0, wins = 0] = counts.subarray(at(bot, other, 0));
    return { wins, draws, losses };
  };
}

/** Adding 0 turns −0 into 0. */
function round(value: number, digits: number): number {
  return Number(value.toFixed(digits)) + 0;
}
