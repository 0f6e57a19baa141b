// What the terminal's report and the page both say.

import { count, formatPercent } from '../io/numbers.ts';
import type { Comparison } from './compare.ts';
import type { RunReport } from './gather.ts';
import type { GameSet } from './ledger.ts';

/** What keeps a run's files from being exactly its games, in words. */
export function describeProblems({ missing, doubled, conflicts }: RunReport): string[] {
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
      if (Array.isArray(value)) return `${prefix}${key}=[…]`;
      const isNested = typeof value === 'object' && value !== null;
      return isNested ? describeConfig(value, `${prefix}${key}.`) : `${prefix}${key}=${value}`;
    })
    .join(' ');
}

/** A difference of rates, in percentage points. */
export function formatPoints(difference: number): string {
  return (difference > 0 ? '+' : '') + formatPercent(difference).slice(0, -1);
}

export function describeVerdict({ a, b, difference, pValue, significant }: Comparison): string {
  const p = pValue < 0.001 ? 'p < 0.001' : `p = ${pValue.toFixed(3)}`;
  if (!significant) return `not more than noise (${p})`;
  return `more than noise (${p}): ${(difference > 0 ? a : b).name} is stronger`;
}

export function describeBasis({ a, b }: Comparison): string {
  return a.run === b.run
    ? `for each seat, in run ${a.run + 1}`
    : `in runs ${a.run + 1} and ${b.run + 1}`;
}
