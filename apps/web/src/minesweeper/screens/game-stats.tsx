import type { MinesweeperView } from '@games/minesweeper-core';
import { boardStats } from '@games/minesweeper-core/solver';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../shell/language.ts';
import { useLive } from '../../shell/live.ts';
import { formatPercent, formatTime } from '../words/format.ts';
import { words } from '../words/index.ts';
import { Facts } from './facts.tsx';

/** The figures of a finished game. */
export function GameStats({ view }: { view: MinesweeperView }): VNode {
  const t = useLive(words);
  const { bbbv, bbbvSolved, bbbvPerSecond, efficiency } = useMemo(() => boardStats(view), [view]);
  return (
    <Facts
      facts={[
        [t.end.time, formatTime(view.elapsedMs, t)],
        [t.end.bbbv, bbbvSolved === bbbv ? `${bbbv}` : `${bbbvSolved}/${bbbv}`],
        [t.end.speed, bbbvPerSecond === null ? '–' : formatNumber(bbbvPerSecond, 2)],
        [t.end.clicks, `${view.clicks}`],
        [t.end.efficiency, efficiency === null ? '–' : formatPercent(efficiency)],
      ]}
    />
  );
}
