// Charts are inline SVG with lengths in percent, so they need no script and fit any width.

import { type Markup, markup } from '../io/markup.ts';
import { count, formatInteger, formatPercent } from '../io/numbers.ts';
import { OUTCOMES } from '../results/outcomes.ts';
import type { Interval } from '../results/statistics.ts';
import type { Summary } from '../results/summary.ts';
import { increase } from '../results/tally.ts';

const MAX_BINS = 40;

function percent(share: number): string {
  return `${Number((share * 100).toFixed(2))}%`;
}

export interface Scale {
  range: Interval;
  ticks: number[];
}

/** The shortest scale with round ends that holds 0 and all `values`. */
export function scaleFor(values: readonly number[]): Scale {
  const [low, high] = [Math.min(0, ...values), Math.max(0.0001, ...values)];
  const step = roundUp((high - low) / 5);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
  return { range: [first * step, last * step], ticks };
}

/** To 1, 2 or 5 times a power of ten. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 2, 5].find((factor) => factor * unit >= value) ?? 10);
}

function positionOn({ range: [low, high] }: Scale, value: number): string {
  return percent((value - low) / (high - low));
}

export function axis(scale: Scale, unit: string): Markup {
  const labels = scale.ticks.map((tick) => {
    const label = Number((tick * 100).toPrecision(6));
    return markup`<text x="${positionOn(scale, tick)}" y="14">${label}${unit}</text>`;
  });
  return markup`<svg class="axis" height="18" aria-hidden="true">${labels}</svg>`;
}

/** A dot on a line that spans its interval. */
export function intervalChart(scale: Scale, value: number, [low, high]: Interval): Markup {
  const at = (place: number): string => positionOn(scale, place);
  const grid = scale.ticks.map(
    (tick) =>
      markup`<line class="${tick === 0 ? 'zero' : 'grid'}" x1="${at(tick)}" x2="${at(tick)}" y2="100%"/>`,
  );
  return markup`<svg height="32" aria-hidden="true">${grid}
<line class="interval" x1="${at(low)}" x2="${at(high)}" y1="50%" y2="50%"/>
<circle cx="${at(value)}" cy="50%" r="4"/></svg>`;
}

export function outcomeChart({ outcomes, games }: Summary): Markup {
  let before = 0;
  const bars = OUTCOMES.map((outcome) => {
    const share = outcomes[outcome] / games;
    before += share;
    return markup`<rect class="${outcome}" x="${percent(before - share)}" width="${percent(share)}" height="100%"/>`;
  });
  const legend = OUTCOMES.map((outcome) => {
    const amount = outcomes[outcome];
    return markup`<li><i class="${outcome}"></i>${outcome} ${formatInteger(amount)} (${formatPercent(amount / games)})</li>`;
  });
  return markup`<svg height="24" aria-hidden="true">${bars}</svg><ul class="legend">${legend}</ul>`;
}

/** `lengths` has how many games took each number of steps. */
export function lengthChart(lengths: ReadonlyMap<number, number>): Markup {
  const longest = [...lengths.keys()].reduce((most, steps) => Math.max(most, steps), 0);
  const binSize = Math.max(1, roundUp((longest + 1) / MAX_BINS));
  const bins = new Array<number>(Math.floor(longest / binSize) + 1).fill(0);
  for (const [steps, games] of lengths) increase(bins, Math.floor(steps / binSize), games);
  const tallest = Math.max(...bins);
  const labelEvery = roundUp(Math.max(1, bins.length / 6));

  const bars = bins.map((games, at) => {
    const last = count((at + 1) * binSize - 1, 'step');
    const span = binSize > 1 ? `${formatInteger(at * binSize)} to ${last}` : last;
    // A bin that has any game at all stays visible.
    const height = games > 0 ? Math.max(0.01, games / tallest) : 0;
    return markup`<rect x="${percent(at / bins.length)}" y="${percent(1 - height)}" width="${percent(0.9 / bins.length)}" height="${percent(height)}">
<title>${span}: ${count(games, 'game')}</title></rect>`;
  });
  const labels = bins.flatMap((_, at) =>
    at % labelEvery === 0
      ? markup`<text x="${percent(at / bins.length)}" y="14">${formatInteger(at * binSize)}</text>`
      : [],
  );
  const caption = `Each bar spans ${count(binSize, 'step')}; the tallest is ${count(tallest, 'game')}.`;
  return markup`<svg class="bars" height="120" role="img" aria-label="${caption}">${bars}</svg>
<svg class="axis" height="18" aria-hidden="true">${labels}</svg><p class="note">${caption}</p>`;
}
