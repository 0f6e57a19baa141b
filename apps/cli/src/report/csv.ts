import { stringify } from 'csv-stringify/sync';
import { printable } from '../io/text.ts';
import { rowsOf } from '../results/summary.ts';
import type { Report } from './gather.ts';

/** A row for each bot and team of each run. */
export function formatCsv({ runs, comparisons, notCompared }: Report): string {
  const verdicts = comparisons
    .filter(({ significant }) => significant)
    .map(({ a, b, difference }) =>
      difference > 0 ? { strong: a, weak: b } : { strong: b, weak: a },
    );
  const rows = runs.flatMap((run, at) =>
    rowsOf(run).map(({ name, seats, wins, winRate, ci95: [ci95Low, ci95High], meanScore }) => ({
      ...{ run: at + 1, game: run.game, seed: run.seed, bot: name, seats, games: run.games },
      ...{ wins, winRate, ci95Low, ci95High, meanScore, steps: run.steps, ...run.outcomes },
      missing: run.missing.count,
      doubled: run.doubled.count,
      config: JSON.stringify(run.config),
      strongerThan: verdicts
        .filter(({ strong }) => strong.run === at && strong.bot === name)
        .map(({ weak }) => `${weak.bot} (run ${weak.run + 1})`)
        .join('; '),
      notComparedWith: notCompared
        .filter(({ runs: pair }) => pair.includes(at))
        .map(({ runs: [a, b], reason }) => `run ${(a === at ? b : a) + 1} (${reason})`)
        .join('; '),
    })),
  );
  return formatRows(rows);
}

/** The rows' keys make the header. Text stays text in a spreadsheet. */
export function formatRows(rows: object[]): string {
  return stringify(rows, {
    header: true,
    quoted_string: true,
    escape_formulas: true,
    cast: {
      number: (value) => String(Number(value.toFixed(6))),
      // Some spreadsheets trim a cell before they look for a formula.
      string: (text, { header }) =>
        header ? { value: text, quoted_string: false } : printable(text).replace(/^\s/, "'$&"),
    },
  });
}
