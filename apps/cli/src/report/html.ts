import { type Markup, markup } from '../io/markup.ts';
import { count, formatInteger, formatPercent } from '../io/numbers.ts';
import { type Interval, rateInterval } from '../results/statistics.ts';
import { formatInterval, labelOf } from '../results/summary.ts';
import { axis, intervalChart, lengthChart, outcomeChart, scaleFor } from './charts.ts';
import type { Comparison } from './compare.ts';
import type { Report, RunReport } from './gather.ts';
import { STYLE } from './style.ts';
import {
  describeBasis,
  describeConfig,
  describeProblems,
  describeVerdict,
  formatPoints,
} from './words.ts';

/** A row of a table that ends in a chart. */
interface Estimate {
  name: string;
  note?: string;
  cells: string[];
  value: number;
  interval: Interval;
}

/** One page that loads nothing and runs nothing. */
export function formatHtml({ runs, comparisons, lengths }: Report): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Games report</title>
${STYLE}
</head>
<body>
<main>
<h1>Games report</h1>
${runs.map(problemList)}
<h2>Win rates</h2>
${winRates(runs)}
${comparisons.length > 0 ? pairedDifferences(comparisons) : ''}
${runs.map((run, at) => runSection(run, at, lengths[at] ?? new Map()))}
</main>
</body>
</html>
`.source;
}

function problemList(run: RunReport, at: number): Markup[] {
  return describeProblems(run).map((text) => markup`<p class="problem">Run ${at + 1}: ${text}</p>`);
}

function winRates(runs: readonly RunReport[]): Markup {
  const rows = runs.flatMap(({ bots, games, game }, at) =>
    bots.map((bot) => ({
      ...rateOf(labelOf(bot), bot.wins, games),
      note: `run ${at + 1}, ${game}`,
    })),
  );
  return estimateTable(['Bot', 'Wins', 'Win rate', '95% interval'], '%', rows);
}

function rateOf(name: string, wins: number, games: number): Estimate {
  const value = wins / (games || 1);
  const interval = rateInterval(wins, games);
  const tally = `${formatInteger(wins)} of ${formatInteger(games)}`;
  return { name, value, interval, cells: [tally, formatPercent(value), formatInterval(interval)] };
}

function pairedDifferences(comparisons: readonly Comparison[]): Markup {
  const rows = comparisons.map((comparison): Estimate => {
    const { a, b, games, difference, ci95 } = comparison;
    return {
      name: `${a.name} − ${b.name}`,
      note: `${describeBasis(comparison)}; ${describeVerdict(comparison)}`,
      cells: [formatInteger(games), formatPoints(difference), ci95.map(formatPoints).join(' to ')],
      value: difference,
      interval: ci95,
    };
  });
  return markup`<h2>Paired differences</h2>
<p class="note">One win rate less the other, over the games that both bots played, in percentage points.</p>
${estimateTable(['Bots', 'Games', 'Difference', '95% interval'], '', rows)}`;
}

function runSection(run: RunReport, at: number, lengths: ReadonlyMap<number, number>): Markup {
  const { game, bots, seed, config, games, steps, winsBySeat, errors, outcomes } = run;
  const heading = markup`<h2>Run ${at + 1}: ${game} with ${bots.map(labelOf).join(', ')}</h2>
<p>${count(games, 'game')} and ${count(steps, 'step')} from the seed <code>${seed}</code></p>
<p class="note">${describeConfig(config)}</p>`;
  if (games === 0) return heading;

  const seats = winsBySeat.map((wins, seat) => rateOf(`seat ${seat}`, wins, games));
  const seatTable = markup`<h3>Wins by seat</h3>
${estimateTable(['Seat', 'Wins', 'Win rate', '95% interval'], '%', seats)}`;
  const errorList = markup`<h3>Errors (${errors.length} of ${formatInteger(outcomes.error)})</h3>
<ul>${errors.map(({ index, seed, error }) => markup`<li>Game ${index}, seed <code>${seed}</code>: ${error}</li>`)}</ul>`;
  return markup`${heading}
<h3>Outcomes</h3>${outcomeChart(run)}
<h3>Steps in a game</h3>${lengthChart(lengths)}
${seats.length > 0 ? seatTable : ''}
${errors.length > 0 ? errorList : ''}`;
}

function estimateTable([first = '', ...titles]: string[], unit: string, rows: Estimate[]): Markup {
  const scale = scaleFor(rows.flatMap(({ interval }) => interval));
  const body = rows.map(
    ({ name, note, cells, value, interval }) =>
      markup`<tr><th class="name" scope="row">${name}<small>${note ?? ''}</small></th>
${cells.map((cell) => markup`<td>${cell}</td>`)}
<td class="chart">${intervalChart(scale, value, interval)}</td></tr>`,
  );
  return markup`<div class="scroll" tabindex="0"><table>
<thead><tr><th class="name">${first}</th>${titles.map((title) => markup`<th>${title}</th>`)}
<td class="chart">${axis(scale, unit)}</td></tr></thead>
<tbody>${body}</tbody></table></div>`;
}
