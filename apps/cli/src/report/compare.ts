// Decides which bots can be compared fairly, and compares them: the rival bots or teams within a
// battle run, and two runs that differ in nothing but one bot.

import { findDifference, type Run, teammatesOf } from '../results/run.ts';
import { sum } from '../results/statistics.ts';
import { countCopies, summarize } from '../results/summary.ts';
import type { MergedRun } from './merged-run.ts';
import { holm, type PairedDifference, pairedDifference, type Side } from './significance.ts';

const SIGNIFICANCE_LEVEL = 0.05;

interface Contender {
  /** The bot's or team's name, with its hash if both contenders have that name. */
  name: string;
  /** Its name in its run's summary. */
  bot: string;
  /** An index into the report's runs. */
  run: number;
  /** For a team, how many teams have its bots. */
  seats: number;
  /** Only for a team: how many seats it has. */
  size?: number;
  /** The games that it won and the other did not. */
  winsAlone: number;
}

interface Tested extends PairedDifference {
  a: Contender;
  b: Contender;
  games: number;
  /** Battles that stopped when a bot failed. The test gives them to the side that is behind. */
  voided: number;
}

export interface Comparison extends Tested {
  /** Corrected for all the comparisons in the report. */
  adjustedPValue: number;
  significant: boolean;
}

/** Two runs that are not compared, or one run twice if its own bots are not. */
export interface NotCompared {
  runs: [number, number];
  reason: string;
}

export interface Comparisons {
  comparisons: Comparison[];
  notCompared: NotCompared[];
}

export function compareAll(runs: readonly MergedRun[]): Comparisons {
  const results = [
    ...runs.flatMap(compareRivals),
    ...pairsOf([...runs.entries()]).map(([a, b]) => compareRuns(a, b)),
  ];
  const tested = results.filter((result) => 'pValue' in result);
  const adjusted = holm(tested.map(({ pValue }) => pValue));
  return {
    comparisons: tested.map((result, at) => {
      const adjustedPValue = adjusted[at] ?? 1;
      return { ...result, adjustedPValue, significant: adjustedPValue < SIGNIFICANCE_LEVEL };
    }),
    notCompared: results.filter((result) => 'reason' in result),
  };
}

function compareRivals({ run, tally, voided }: MergedRun, at: number): (Tested | NotCompared)[] {
  const { bots, teams, games, isBalanced } = summarize(run, tally);
  // Teammates win together, so only whole teams are rivals.
  const rows = teams ?? bots;
  if (!run.rotate || bots.length < 2 || games === 0) return [];
  if (rows.length < 2) return [{ runs: [at, at], reason: 'all teams have the same bots' }];
  if (new Set(rows.map(({ size }) => size)).size > 1) {
    return [{ runs: [at, at], reason: 'their teams differ in size' }];
  }
  if (!isBalanced) return [{ runs: [at, at], reason: 'not all have had each seat' }];
  // The summary's rates give every seating the same weight, so unequal ones count as fewer games.
  const effectiveGames = tally.seatings.length ** 2 / sum(tally.seatings.map((s) => 1 / s.games));
  const rivals = rows.map((row) => {
    const [{ name, size, wins, winRate }, seats] = [row, countCopies(row)];
    return {
      contender: { name, bot: name, run: at, seats, size, winsAlone: wins },
      side: { wins: winRate * effectiveGames, seats, voided },
    };
  });
  return pairsOf(rivals).map(([a, b]) => ({
    a: a.contender,
    b: b.contender,
    games,
    voided,
    ...pairedDifference(a.side, b.side, effectiveGames),
  }));
}

function compareRuns(
  [atA, a]: [number, MergedRun],
  [atB, b]: [number, MergedRun],
): Tested | NotCompared {
  const runs: NotCompared['runs'] = [atA, atB];
  const places = [...a.run.bots.keys()].filter((at) => identify(a.run, at) !== identify(b.run, at));
  const reason = findConfounder(a.run, b.run, places, `run ${atB + 1}`);
  if (reason) return { runs, reason };

  const [place = 0] = places;
  const contender = ({ run }: MergedRun, at: number): Contender => {
    const bot = run.bots[place] ?? '';
    const name = a.run.bots[place] === b.run.bots[place] ? identify(run, place) : bot;
    return { name, bot, run: at, seats: 1, winsAlone: 0 };
  };
  const [first, second] = [contender(a, atA), contender(b, atB)];
  const ownSide = withTeammates(a.run, places);
  let games = 0;
  for (let index = 0; index < Math.min(a.run.count, b.run.count); index++) {
    if (!a.seenGames.has(index) || !b.seenGames.has(index)) continue;
    games++;
    const firstWon = a.isWonBy(index, ownSide);
    if (firstWon !== b.isWonBy(index, ownSide)) (firstWon ? first : second).winsAlone++;
  }
  if (games === 0) return { runs, reason: 'they have no game in common' };
  const side = (wins: number, { voided }: MergedRun): Side => ({ wins, seats: 1, voided });
  const test = pairedDifference(side(first.winsAlone, a), side(second.winsAlone, b), games);
  return { a: first, b: second, games, voided: a.voided + b.voided, ...test };
}

/** Why a gap between two runs could not be put down to one bot. Their bots differ at `places`. */
function findConfounder(a: Run, b: Run, places: number[], nameOfB: string): string | undefined {
  const conditions = ({ game, rules, config, seed, maxSteps, rotate, bots }: Run): object => ({
    ...{ game, rules, config, seed, maxSteps, rotate },
    seats: bots.length,
  });
  const difference = findDifference(conditions(b), conditions(a));
  if (difference) return `in ${nameOfB}, ${difference}`;
  if (places.length === 0) return 'they have the same bots';

  const lineUp = (run: Run): string[] => run.bots.map((_, at) => identify(run, at));
  if (!findDifference(lineUp(a).sort(), lineUp(b).sort())) return 'their bots are in another order';
  const hasSeveral = (run: Run): boolean => new Set(places.map((at) => identify(run, at))).size > 1;
  if (hasSeveral(a) || hasSeveral(b)) return 'more than one bot differs';
  if (!a.rotate || withTeammates(a, places).length < a.bots.length) return undefined;
  return a.config.teams ? 'no team is the same in both' : 'they have no opponent in common';
}

function withTeammates({ config: { teams } }: Run, places: number[]): number[] {
  return teams ? [...new Set(places.flatMap((place) => teammatesOf(teams, place)))] : places;
}

/** A bot's name, with the hash or version that tells it from an edited one. */
function identify({ bots, sources }: Run, place: number): string {
  const name = bots[place] ?? '';
  return Object.hasOwn(sources, name) ? `${name}@${sources[name]}` : name;
}

function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((a, at) => items.slice(at + 1).map((b): [Item, Item] => [a, b]));
}
