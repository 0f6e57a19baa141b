// What the HTML pages share: their frame, and the table of estimates with a chart.

import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { printable } from '../io/text.ts';
import type { Interval } from '../results/statistics.ts';
import { Axis, IntervalChart, scaleFor } from './charts.tsx';
import { STYLE } from './style.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** A table row that ends in a chart of its value and interval. */
export interface Estimate {
  name: string;
  note?: string;
  cells: string[];
  value: number;
  ci95: Interval;
  /** The chart's axis is not stretched to hold it, unless all rows are outliers. */
  isOutlier?: boolean;
}

export function formatPage(title: string, content: JSX.Element): string {
  const html = renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          {content}
        </main>
      </body>
    </html>,
  );
  return `<!doctype html>\n${html}\n`.split('\n').map(printable).join('\n');
}

/** `label` writes a value on the axis. */
export function Estimates(props: {
  columns: string[];
  label(tick: number): string;
  rows: Estimate[];
}): JSX.Element {
  const typical = props.rows.filter(({ isOutlier }) => !isOutlier);
  const scale = scaleFor((typical.length > 0 ? typical : props.rows).flatMap(({ ci95 }) => ci95));
  const body = props.rows.map(({ name, note, cells, value, ci95 }) => (
    <tr>
      <th scope="row">
        {name}
        <small>{note}</small>
      </th>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
      <td class="chart">
        <IntervalChart scale={scale} value={value} ci95={ci95} />
      </td>
    </tr>
  ));
  return (
    <div class="scroll" tabindex={0}>
      <table>
        <thead>
          <tr>
            {props.columns.map((title) => (
              <th>{title}</th>
            ))}
            <td class="chart">
              <Axis scale={scale} label={props.label} />
            </td>
          </tr>
        </thead>
        <tbody>{body}</tbody>
      </table>
    </div>
  );
}
