import { count, formatInteger, formatPercent } from '../io/numbers.ts';
import { colors, formatTable } from '../io/output.ts';
import { printable, quote } from '../io/text.ts';
import { OUTCOMES } from './outcomes.ts';
import type { Run } from './run.ts';
import { type Interval, rateInterval, sum } from './statistics.ts';
import type { Tally } from './tally.ts';

export interface BotSummary {
  name: string;
  /** How many it had in each game. */
  seats: number;
  /** Games in which one of its seats won. */
  wins: number;
  winRate: number;
  ci95: Interval;
  /** For one seat in one game. */
  meanScore: number;
}

export interface Summary
  extends Pick<Run, 'game' | 'config' | 'seed'>,
    Pick<Tally, 'games' | 'steps' | 'outcomes' | 'errors'> {
  bots: BotSummary[];
}

export function summarize(run: Run, tally: Tally): Summary {
  const { game, config, seed } = run;
  const { games, steps, outcomes, errors } = tally;
  const bots = [...new Set(run.bots)].map((name): BotSummary => {
    const own = (counts: number[]): number[] => counts.filter((_, at) => run.bots[at] === name);
    const seats = own(tally.scores).length;
    const wins = tally.sharedWins + sum(own(tally.soleWins));
    return {
      name,
      seats,
      wins,
      winRate: wins / (games || 1),
      ci95: rateInterval(wins, games),
      meanScore: sum(own(tally.scores)) / (games * seats || 1),
    };
  });
  return { game, config, seed, games, steps, outcomes, bots, errors };
}

export function labelOf({ name, seats }: BotSummary): string {
  return seats > 1 ? `${name} ×${seats}` : name;
}

export function formatInterval([low, high]: Interval): string {
  return `${formatPercent(low)} to ${formatPercent(high)}`;
}

export function formatSummary(summary: Summary): string {
  const { game, seed, games, steps, outcomes, bots, errors } = summary;
  const unlisted = outcomes.error - errors.length;
  return [
    colors.bold(
      `${printable(game)}, seed ${quote(seed)}: ${count(games, 'game')}, ${count(steps, 'step')}`,
    ),
    OUTCOMES.map((outcome) => `${outcome} ${formatInteger(outcomes[outcome])}`).join('  '),
    '',
    formatTable([
      ['bot', 'wins', 'win rate', '95% interval', 'mean score'],
      ...bots.map((bot) => [
        printable(labelOf(bot)),
        formatInteger(bot.wins),
        formatPercent(bot.winRate),
        formatInterval(bot.ci95),
        bot.meanScore.toFixed(1),
      ]),
    ]),
    ...(errors.length > 0 ? [''] : []),
    ...errors.map(({ index, seed, error }) =>
      colors.red(`error in game ${index} (seed ${quote(seed)}): ${printable(error)}`),
    ),
    ...(unlisted > 0 ? [`and ${count(unlisted, 'more error')}`] : []),
  ].join('\n');
}
