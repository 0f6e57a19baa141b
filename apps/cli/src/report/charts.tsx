// The HTML report's charts: inline SVG with lengths in percent, so they need no script and fit
// any width.

import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { count, formatInteger, formatPercent } from '../io/text.ts';
import { OUTCOMES } from '../results/run.ts';
import { type Interval, sum } from '../results/statistics.ts';
import type { Summary } from '../results/summary.ts';

const TICKS = 5;
/** About how many bars a histogram has. */
const BINS = 25;

type Scale = ScaleLinear<number, number>;

/** The shortest scale with round ends that holds 0 and all `values`. */
export function scaleFor(values: readonly number[]): Scale {
  return scaleLinear([Math.min(0, ...values), Math.max(0.0001, ...values)], [0, 1]).nice(TICKS);
}

export function Axis(props: { scale: Scale; label(tick: number): string }): JSX.Element {
  return (
    <svg class="axis" height="18" aria-hidden="true">
      {props.scale.ticks(TICKS).map((tick) => (
        <text x={formatPercent(props.scale(tick))} y="14">
          {props.label(tick)}
        </text>
      ))}
    </svg>
  );
}

/** A dot on a line that spans its interval. A value beyond the scale is an arrow at its end. */
export function IntervalChart(props: { scale: Scale; value: number; ci95: Interval }): JSX.Element {
  const { scale, value, ci95 } = props;
  const x = (at: number): string => formatPercent(Math.min(1, Math.max(0, scale(at))));
  const arrow = (scale(value) < 0 && '←') || (scale(value) > 1 && '→');
  return (
    <svg height="32" aria-hidden="true">
      {scale.ticks(TICKS).map((tick) => (
        <line class={tick === 0 ? 'zero' : 'grid'} x1={x(tick)} x2={x(tick)} y2="100%" />
      ))}
      <line class="interval" x1={x(ci95[0])} x2={x(ci95[1])} y1="50%" y2="50%" />
      {arrow ? (
        <text class="arrow" x={x(value)} y="50%">
          {arrow}
        </text>
      ) : (
        <circle cx={x(value)} cy="50%" r="4" />
      )}
    </svg>
  );
}

/** One bar, divided among the outcomes. */
export function OutcomeChart({ outcomes, games }: Summary): JSX.Element {
  const shares = OUTCOMES.map((outcome) => outcomes[outcome] / games);
  const start = (at: number): string => formatPercent(sum(shares.slice(0, at)));
  return (
    <>
      <svg height="24" aria-hidden="true">
        {shares.map((share, at) => (
          <rect class={OUTCOMES[at]} x={start(at)} width={formatPercent(share)} height="100%" />
        ))}
      </svg>
      <ul class="legend">
        {OUTCOMES.map((name) => (
          <li>
            <i class={name} />
            {name} {formatInteger(outcomes[name])} ({formatPercent(outcomes[name] / games)})
          </li>
        ))}
      </ul>
    </>
  );
}

/** `lengths` has how many games took each number of steps. */
export function LengthHistogram(props: { lengths: ReadonlyMap<number, number> }): JSX.Element {
  const end = [...props.lengths.keys()].reduce((most, steps) => Math.max(most, steps), 0) + 1;
  const [, binSize = 1] = scaleLinear([0, end], [0, 1]).ticks(Math.min(BINS, end));
  const bins = new Map<number, number>();
  for (const [steps, games] of props.lengths) {
    const first = steps - (steps % binSize);
    bins.set(first, (bins.get(first) ?? 0) + games);
  }
  const tallest = Math.max(...bins.values());
  const scale = scaleLinear([0, Math.max(TICKS, Math.max(...bins.keys()) + binSize)], [0, 1]);
  const caption = `Each bar spans ${count(binSize, 'step')}; the tallest is ${count(tallest, 'game')}.`;

  const bars = [...bins].map(([first, games]) => {
    const last = count(first + binSize - 1, 'step');
    // A bin with a single game stays visible.
    const height = Math.max(0.01, games / tallest);
    return (
      <rect
        x={formatPercent(scale(first))}
        y={formatPercent(1 - height)}
        width={formatPercent(0.9 * scale(binSize))}
        height={formatPercent(height)}
      >
        <title>
          {binSize > 1 ? `${formatInteger(first)} to ${last}` : last}: {count(games, 'game')}
        </title>
      </rect>
    );
  });
  return (
    <>
      <svg height="120" role="img" aria-label={caption}>
        {bars}
      </svg>
      {/* A label at the right edge would stick out of the page. */}
      <Axis scale={scale} label={(steps) => (scale(steps) < 0.95 ? formatInteger(steps) : '')} />
      <p class="note">{caption}</p>
    </>
  );
}
