// The standings as the terminal shows them, and the wording that the HTML page shares with it.

import { colors, formatTable } from '../io/output.ts';
import { count, formatInteger, printable, quote, shorten } from '../io/text.ts';
import type { HeadToHead, Standing, Standings } from './standings.ts';

const LINE_WIDTH = 80;
const NAME_WIDTH = 18;
/** As many columns as fit in a line. */
const CROSSTABLE_BOTS = 11;
const LISTED_FAILURES = 5;

export function formatStandings(report: Standings): string {
  const { game, seed, standings, crosstable, timing, failures } = report;
  const labels = standings.map(({ name }, at) => {
    const place = String(at + 1).padStart(String(standings.length).length);
    return `${place} ${shortName(name)}`;
  });
  const table = formatTable([
    ['bot', 'rating', '95%', 'wins', 'draws', 'losses', 'forfeits', 'ms/move'],
    ...standings.map((row, at) => [
      labels[at] as string,
      formatRating(row.rating),
      formatMargin(row),
      ...[row.wins, row.draws, row.losses, row.forfeits].map(formatInteger),
      formatTime(timing[at]?.msPerMove),
    ]),
  ]);
  const shown = crosstable.slice(0, CROSSTABLE_BOTS).map((row) => row.slice(0, CROSSTABLE_BOTS));
  const scores = formatTable([
    ['% of points', ...shown.map((_, at) => String(at + 1))],
    ...shown.map((row, at) => [labels[at] as string, ...row.map(formatScore)]),
  ]);
  const unlisted = failures.length - LISTED_FAILURES;
  const notes = [
    ...(shown.length < crosstable.length
      ? ['--html and --json have the crosstable of the others too']
      : []),
    ...failures.slice(0, LISTED_FAILURES).map(({ name, error }) => {
      return colors.red(
        shorten(`${shortName(name)} forfeited: ${printable(reasonOf(error))}`, 2 * LINE_WIDTH),
      );
    }),
    ...(unlisted > 0 ? [`and ${count(unlisted, 'more bot')} forfeited`] : []),
    ...describeTest(report).map(printable),
  ];
  const title = colors.bold(`${printable(game)}, seed ${quote(seed)}: ${describeSize(report)}`);
  return [`${title}\n${table}`, scores, notes.join('\n')].filter(Boolean).join('\n\n');
}

/** Commands and paths differ at their ends, so a long name loses its middle. */
function shortName(name: string): string {
  const text = printable(name);
  return text.length > NAME_WIDTH ? `${text.slice(0, 6)}…${text.slice(7 - NAME_WIDTH)}` : text;
}

export function describeSize({ standings, rounds, games, count: all }: Standings): string {
  const played =
    games < all
      ? `${formatInteger(games)} of ${count(all, 'game')}`
      : `${count(rounds, 'round')}, ${count(games, 'game')}`;
  return `${count(standings.length, 'bot')}, ${played}`;
}

export function describeTest({ sprt }: Standings): string[] {
  if (!sprt) return [];
  const { candidate, baseline, elo0, elo1, llr, bounds, pairs, accepted } = sprt;
  const lead = `${candidate}'s lead over ${baseline} is`;
  const verdicts = {
    H1: `H1 accepted: ${lead} more than ${elo0} Elo`,
    H0: `H0 accepted: ${lead} less than ${elo1} Elo`,
  };
  const range = bounds.map((bound) => bound.toFixed(2)).join(' to ');
  return [
    `SPRT ${elo0},${elo1}: LLR ${llr.toFixed(2)} (${range}), pairs with 0 to 2 points: ${pairs.join(' ')}`,
    accepted ? verdicts[accepted] : 'not decided: the test needs more games',
  ];
}

/** In the standings, the seat says nothing. */
export function reasonOf(error: string): string {
  return error.replace(/^the bot in seat \d+ failed: /, '');
}

export function formatRating(rating: number): string {
  const whole = Math.round(rating);
  return whole > 0 ? `+${whole}` : String(whole);
}

export function formatMargin({ ci95: [low, high] }: Standing): string {
  return `±${Math.round((high - low) / 2)}`;
}

/** A percentage. The two of a pairing add up to 100, and only a clean sweep shows as 100 and 0. */
export function formatScore({ wins, draws, losses }: HeadToHead): string {
  const games = wins + draws + losses;
  if (games === 0) return '·';
  const halves = 2 * Math.min(wins, losses) + draws;
  const smaller = Math.max(Math.sign(halves), Math.round((50 * halves) / games));
  return String(wins > losses ? 100 - smaller : smaller);
}

export function formatTime(ms = 0): string {
  return ms === 0 ? '·' : ms.toFixed(ms < 1 ? 3 : 1);
}
