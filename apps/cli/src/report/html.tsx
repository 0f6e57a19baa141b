// The report as one HTML page, which loads nothing and runs nothing.

import type { JSX } from 'preact';
import { count, formatInteger, formatPercent } from '../io/text.ts';
import { rateInterval } from '../results/statistics.ts';
import { type BotSummary, formatInterval, labelOf, rowsOf } from '../results/summary.ts';
import { LengthHistogram, OutcomeChart } from './charts.tsx';
import type { Comparison } from './compare.ts';
import type { Report, RunReport } from './gather.ts';
import { type Estimate, Estimates, formatPage } from './page.tsx';
import {
  describeBasis,
  describeConfig,
  describeNotes,
  describeProblems,
  describeVerdict,
  formatPoints,
} from './text.ts';

const RATE_COLUMNS = ['Wins', 'Win rate', '95% interval'];

const inPoints = (share: number): string => String(Number((share * 100).toPrecision(6)));
const inPercent = (share: number): string => `${inPoints(share)}%`;

export function formatHtml(report: Report): string {
  const { runs, comparisons, lengths } = report;
  const problems = runs.flatMap((run, at) =>
    describeProblems(run).map((problem) => `Run ${at + 1}: ${problem}`),
  );
  const rates = runs.flatMap((run, at) =>
    rowsOf(run).map((row) => ({
      ...rateRow(labelOf(row), row, run.games),
      note: `run ${at + 1}, ${run.game}`,
    })),
  );
  return formatPage(
    'Games report',
    <>
      {problems.map((problem) => (
        <p class="problem">{problem}</p>
      ))}
      <h2>Win rates</h2>
      <Estimates columns={['Bot', ...RATE_COLUMNS]} label={inPercent} rows={rates} />
      {comparisons.length > 0 && <Differences comparisons={comparisons} />}
      {describeNotes(report).map((note) => (
        <p class="note">{note}</p>
      ))}
      {runs.map((run, at) => (
        <RunSection {...run} number={at + 1} lengths={lengths[at] ?? new Map()} />
      ))}
    </>,
  );
}

function rateRow(
  name: string,
  { wins, winRate, ci95 }: Pick<BotSummary, 'wins' | 'winRate' | 'ci95'>,
  games: number,
): Estimate {
  const tally = `${formatInteger(wins)} of ${formatInteger(games)}`;
  const cells = [tally, formatPercent(winRate), formatInterval(ci95)];
  return { name, value: winRate, ci95, cells };
}

function Differences({ comparisons }: { comparisons: Comparison[] }): JSX.Element {
  const rows = comparisons.map((comparison): Estimate => {
    const { a, b, games, difference, ci95 } = comparison;
    return {
      name: `${a.name} − ${b.name}`,
      note: `${describeBasis(comparison)}; ${describeVerdict(comparison)}`,
      cells: [formatInteger(games), formatPoints(difference), ci95.map(formatPoints).join(' to ')],
      value: difference,
      ci95,
    };
  });
  return (
    <>
      <h2>Paired differences</h2>
      <p class="note">In percentage points, over the games that both bots played.</p>
      <Estimates
        columns={['Bots', 'Games', 'Difference', '95% interval']}
        label={inPoints}
        rows={rows}
      />
    </>
  );
}

function RunSection(
  run: RunReport & { number: number; lengths: Report['lengths'][0] },
): JSX.Element {
  const { games, errors } = run;
  const seats = run.winsBySeat.map((wins, seat) =>
    rateRow(
      `seat ${seat}`,
      { wins, winRate: wins / games, ci95: rateInterval(wins, games) },
      games,
    ),
  );
  const errorItems = errors.map(({ index, seed, error }) => (
    <li>
      Game {index}, seed <code>{seed}</code>: {error}
    </li>
  ));
  return (
    <>
      <h2>{`Run ${run.number}: ${run.game} with ${run.bots.map(labelOf).join(', ')}`}</h2>
      <p>
        {count(games, 'game')} and {count(run.steps, 'step')} from the seed <code>{run.seed}</code>
      </p>
      <p class="note">{describeConfig(run.config)}</p>
      {games > 0 && [
        <h3>Outcomes</h3>,
        <OutcomeChart {...run} />,
        <h3>Steps in a game</h3>,
        <LengthHistogram lengths={run.lengths} />,
        seats.length > 0 && [
          <h3>Wins by seat</h3>,
          <Estimates columns={['Seat', ...RATE_COLUMNS]} label={inPercent} rows={seats} />,
        ],
        errors.length > 0 && [
          <h3>{`Errors (${errors.length} of ${formatInteger(run.outcomes.error)})`}</h3>,
          <ul>{errorItems}</ul>,
        ],
      ]}
    </>
  );
}
