import { printable } from '../io/text.ts';
import { OUTCOMES } from '../results/outcomes.ts';
import type { Report } from './gather.ts';

const COLUMNS = [
  ...['run', 'game', 'seed', 'bot', 'seats', 'games', 'wins', 'winRate', 'ci95Low', 'ci95High'],
  ...['meanScore', 'steps', ...OUTCOMES, 'missing', 'doubled', 'config'],
];

/** A spreadsheet works out a cell that starts so, in its full-width form too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** A row for each bot of each run. */
export function formatCsv({ runs }: Report): string {
  const rows = runs.flatMap((run, at) =>
    run.bots.map(({ name, seats, wins, winRate, ci95, meanScore }) => [
      ...[at + 1, run.game, run.seed, name, seats, run.games, wins, winRate, ...ci95, meanScore],
      ...[run.steps, ...OUTCOMES.map((outcome) => run.outcomes[outcome])],
      ...[run.missing.count, run.doubled.count, JSON.stringify(run.config)],
    ]),
  );
  return [COLUMNS, ...rows.map((row) => row.map(formatCell))]
    .map((row) => `${row.join(',')}\n`)
    .join('');
}

export function formatCell(value: string | number): string {
  if (typeof value === 'number') return String(Number(value.toFixed(6)));
  const text = printable(value);
  return `"${FORMULA.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}
