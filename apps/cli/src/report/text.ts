// The report as the terminal shows it, and the sentences that the HTML page shares with it.

import { colors } from '../io/output.ts';
import { count, formatInteger, formatPercent, printable } from '../io/text.ts';
import { formatSummary } from '../results/summary.ts';
import type { Comparison } from './compare.ts';
import type { Report } from './gather.ts';
import type { GameSet, Gaps } from './seen-games.ts';

const LISTED_REASONS = 20;

export function formatText(report: Report): string {
  const runs = report.runs.map((run, at) => {
    const options = colors.dim(printable(describeConfig(run.config)));
    return `Run ${at + 1}: ${formatSummary(run).replace('\n', () => `\n${options}\n`)}`;
  });
  const notes = describeNotes(report).map(printable).join('\n');
  return [...runs, ...report.comparisons.map(formatComparison), notes].filter(Boolean).join('\n\n');
}

function formatComparison(comparison: Comparison): string {
  const { a, b, games, difference, ci95 } = comparison;
  const title = `${a.name} against ${b.name}, ${describeBasis(comparison)}`;
  const details = [
    `paired difference ${formatPoints(difference)} points, 95% interval ${ci95.map(formatPoints).join(' to ')}`,
    `only ${a.name} won ${formatInteger(a.winsAlone)}, only ${b.name} won ${formatInteger(b.winsAlone)}`,
    describeVerdict(comparison),
  ];
  return [
    colors.bold(`${printable(title)}: the same ${count(games, 'game')}`),
    ...details.map(printable),
  ].join('\n');
}

/** How the p-values were corrected, and which runs were not compared and why. */
export function describeNotes({ comparisons, notCompared }: Report): string[] {
  const notes = notCompared.slice(0, LISTED_REASONS).map(({ runs: [a, b], reason }) => {
    const subject = a === b ? `The bots of run ${a + 1}` : `Runs ${a + 1} and ${b + 1}`;
    return `${subject} are not compared: ${reason}.`;
  });
  const unlisted = notCompared.length - notes.length;
  if (unlisted > 0) notes.push(`And ${count(unlisted, 'more pair')}; --json lists them all.`);
  if (comparisons.length < 2) return notes;
  return [`Each p is corrected for ${count(comparisons.length, 'comparison')} (Holm).`, ...notes];
}

/** The games that a run's files lack or repeat. */
export function describeProblems({ missing, doubled, conflicts }: Gaps): string[] {
  const list = ({ count: total, ranges }: GameSet): string => {
    const listed = ranges.reduce((games, [first, last]) => games + last - first + 1, 0);
    const names = ranges.map(([first, last]) => (first === last ? first : `${first}–${last}`));
    return names.join(', ') + (listed < total ? ', …' : '');
  };
  return [
    missing.count > 0 && `${count(missing.count, 'game')} missing: ${list(missing)}`,
    doubled.count > 0 && `${count(doubled.count, 'game')} doubled, counted once: ${list(doubled)}`,
    conflicts > 0 &&
      `${count(conflicts, 'double')} ended another way: a bot does not repeat its play`,
  ].filter((problem) => problem !== false);
}

/** Options as `--set` takes them. A drawing is too long to show. */
export function describeConfig(config: object, prefix = ''): string {
  return Object.entries(config)
    .map(([key, value]) => {
      if (Array.isArray(value))
        return `${prefix}${key}=${value.every(Number.isInteger) ? value : '[…]'}`;
      const isNested = typeof value === 'object' && value !== null;
      return isNested ? describeConfig(value, `${prefix}${key}.`) : `${prefix}${key}=${value}`;
    })
    .join(' ');
}

/** A difference of rates, in percentage points. */
export function formatPoints(difference: number): string {
  return (difference > 0 ? '+' : '') + formatPercent(difference).slice(0, -1);
}

export function describeVerdict(comparison: Comparison): string {
  const { a, b, difference, adjustedPValue, significant, voided } = comparison;
  const p = adjustedPValue < 0.001 ? 'p < 0.001' : `p = ${adjustedPValue.toFixed(3)}`;
  const basis = voided > 0 ? `${p}, allowing for ${count(voided, 'voided battle')}` : p;
  if (!significant) return `not more than noise (${basis})`;
  return `more than noise (${basis}): ${(difference > 0 ? a : b).name} is stronger`;
}

export function describeBasis({ a, b }: Comparison): string {
  return a.run === b.run
    ? `for each ${a.size ? 'team' : 'seat'}, in run ${a.run + 1}`
    : `in runs ${a.run + 1} and ${b.run + 1}`;
}
