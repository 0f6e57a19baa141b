// The figures that `simulate` and `report` give for one run. Win rates are post-stratified by
// seating (the order of the bots in the seats), so no bot gains from a good seat.

import { colors, formatTable } from '../io/output.ts';
import { count, formatInteger, formatPercent, printable, quote } from '../io/text.ts';
import { OUTCOMES, type Run, teammatesOf } from './run.ts';
import { type Interval, rateInterval, sum } from './statistics.ts';
import type { SeatingTally, Tally } from './tally.ts';

export interface BotSummary {
  name: string;
  /** How many seats it had in each game. */
  seats: number;
  /** Games in which one of its seats won. */
  wins: number;
  /** Every seating has equal weight in this and the next two. */
  winRate: number;
  ci95: Interval;
  /** For one seat in one game. */
  meanScore: number;
  /** Only for a team: how many seats it has. `seats` counts those of all teams with its bots. */
  size?: number;
}

export interface Summary
  extends Pick<Run, 'game' | 'config' | 'seed'>,
    Pick<Tally, 'games' | 'steps' | 'outcomes' | 'errors'> {
  bots: BotSummary[];
  /** Only in a team game. Teams that have the same bots count as one. */
  teams?: BotSummary[];
  /** Whether every seating has a game. If not, no weighting can make up for a better seat. */
  isBalanced: boolean;
}

export function summarize(run: Run, tally: Tally): Summary {
  const { game, config, seed } = run;
  const { games, steps, outcomes, errors } = tally;
  const played = tally.seatings.filter((seating) => seating.games > 0);
  // The weight of each game of a seating. It is 1 if all seatings have equally many.
  const weightOf = (seating: SeatingTally): number => games / (played.length * seating.games);
  const weightedSum = (valueIn: (seating: SeatingTally) => number): number =>
    sum(played.map((seating) => valueIn(seating) * weightOf(seating)));
  const totalWeight = weightedSum((seating) => seating.games) || 1;
  // Kish's effective sample size: unequal weights widen the interval.
  const effectiveGames =
    games ** 2 / (weightedSum((seating) => seating.games * weightOf(seating)) || 1);

  /** The figures of the places that have this name among `names`. */
  const summarizeName = (name: string, names: string[]): BotSummary => {
    const isOwn = (place: number): boolean => names[place] === name;
    const isOnSide = (place: number): boolean =>
      config.teams ? teammatesOf(config.teams, place).some(isOwn) : isOwn(place);
    const own = (byPlace: number[]): number => sum(byPlace.filter((_, at) => isOwn(at)));
    const winsIn = ({ sharedWins, soleWins }: SeatingTally): number =>
      sharedWins + sum(soleWins.filter((_, at) => isOnSide(at)));
    const seats = names.filter((each) => each === name).length;
    const winRate = weightedSum(winsIn) / totalWeight;
    return {
      name,
      seats,
      wins: sum(played.map(winsIn)),
      winRate,
      ci95: rateInterval(winRate * effectiveGames, effectiveGames),
      meanScore: weightedSum(({ scores }) => own(scores)) / (totalWeight * seats),
    };
  };
  const bots = [...new Set(run.bots)].map((name) => summarizeName(name, run.bots));
  const teams = config.teams && summarizeTeams(run.bots, config.teams, summarizeName);
  const isBalanced = played.length === tally.seatings.length || games === 0;
  return { game, config, seed, games, steps, outcomes, bots, teams, isBalanced, errors };
}

function summarizeTeams(
  bots: readonly string[],
  teams: readonly number[],
  summarizeName: (name: string, names: string[]) => BotSummary,
): BotSummary[] {
  const names = bots.map((_, place) => {
    const members = teammatesOf(teams, place).map((teammate) => bots[teammate]);
    return `team ${members.sort().join(' + ')}`;
  });
  return [...new Set(names)].map((name) => ({
    ...summarizeName(name, names),
    size: teammatesOf(teams, names.indexOf(name)).length,
  }));
}

/** The rows of a run's table: its bots, and then its teams. */
export function rowsOf({ bots, teams = [] }: Summary): BotSummary[] {
  return [...bots, ...teams];
}

/** How many times a bot, or a team, takes part in each game. */
export function countCopies({ seats, size = 1 }: BotSummary): number {
  return seats / size;
}

export function labelOf(row: BotSummary): string {
  return countCopies(row) > 1 ? `${row.name} ×${countCopies(row)}` : row.name;
}

export function formatInterval([low, high]: Interval): string {
  return `${formatPercent(low)} to ${formatPercent(high)}`;
}

export function formatSummary(summary: Summary): string {
  const { game, seed, games, steps, outcomes, errors } = summary;
  const unlisted = outcomes.error - errors.length;
  return [
    colors.bold(
      `${printable(game)}, seed ${quote(seed)}: ${count(games, 'game')}, ${count(steps, 'step')}`,
    ),
    OUTCOMES.map((outcome) => `${outcome} ${formatInteger(outcomes[outcome])}`).join('  '),
    '',
    formatTable([
      ['bot', 'wins', 'win rate', '95% interval', 'mean score'],
      ...rowsOf(summary).map((bot) => [
        printable(labelOf(bot)),
        formatInteger(bot.wins),
        formatPercent(bot.winRate),
        formatInterval(bot.ci95),
        bot.meanScore.toFixed(1),
      ]),
    ]),
    ...(summary.isBalanced
      ? []
      : ['too few games to compare the bots: not all have had each seat']),
    ...(errors.length > 0 ? [''] : []),
    ...errors.map(({ index, seed, error }) =>
      colors.red(`error in game ${index} (seed ${quote(seed)}): ${printable(error)}`),
    ),
    ...(unlisted > 0 ? [`and ${count(unlisted, 'more error')}`] : []),
  ].join('\n');
}
