import type { VNode } from 'preact';
import type { GameRecord } from '../saves/records.ts';
import { formatTime, words } from '../words/index.ts';

const MAX_GAMES = 50;
const GRID_LINES = [1, 0.5, 0];

/** The latest games from left to right: a win at the height of its time, a loss under the axis. */
export function HistoryChart({ games }: { games: readonly GameRecord[] }): VNode {
  const t = words.value;
  const shown = games.slice(-MAX_GAMES);
  const topSeconds = roundUp(Math.max(...shown.map(({ win }) => (win?.ms ?? 0) / 1000)));
  const results = shown.map(({ win }) => (win ? formatTime(win.ms, t) : t.statistics.loss));
  const across = (index: number): string => `${((index + 0.5) / shown.length) * 100}%`;
  const up = (share: number): string => `${share * 100}%`;

  return (
    <figure class="mines-chart">
      <div role="img" aria-label={t.statistics.chart(shown.length, results.join('; '))}>
        {GRID_LINES.map((share) => (
          <span key={share} class="mines-chart-line" style={{ bottom: up(share) }}>
            <span>{t.seconds(`${topSeconds * share}`)}</span>
          </span>
        ))}
        {shown.map(({ seed, win }, index) => (
          <span
            key={seed}
            class={win ? 'mines-chart-win' : 'mines-chart-loss'}
            title={results[index]}
            style={{ left: across(index), bottom: win && up(win.ms / 1000 / topSeconds) }}
          />
        ))}
      </div>
      <figcaption>{t.statistics.legend}</figcaption>
    </figure>
  );
}

/** To an even number of two figures at most, so that half of it is a round number too. */
function roundUp(seconds: number): number {
  const unit = 2 * 10 ** Math.floor(Math.log10(Math.max(seconds / 10, 1)));
  return Math.max(1, Math.ceil(seconds / unit)) * unit;
}
