import type { MinesweeperView } from '@games/minesweeper-core';
import type { VNode } from 'preact';
import { formatNumber } from '../../shell/language.ts';
import { useLive } from '../../shell/live.ts';
import { Facts } from '../../shell/ui/index.ts';
import { useSolver } from '../coach/use-solver.ts';
import { formatPercent, formatTime } from '../words/format.ts';
import { words } from '../words/index.ts';

const UNKNOWN = '–';

/** The figures of a finished game. */
export function GameStats({ view }: { view: MinesweeperView }): VNode {
  const t = useLive(words);
  const stats = useSolver('stats', view)?.output;
  const { bbbv, bbbvSolved, bbbvPerSecond = null, efficiency = null } = stats ?? {};
  return (
    <Facts
      facts={[
        [t.end.time, formatTime(view.elapsedMs, t)],
        [t.end.bbbv, bbbvSolved === bbbv ? `${bbbv ?? UNKNOWN}` : `${bbbvSolved}/${bbbv}`],
        [t.end.speed, bbbvPerSecond === null ? UNKNOWN : formatNumber(bbbvPerSecond, 2)],
        [t.end.clicks, `${view.clicks}`],
        [t.end.efficiency, efficiency === null ? UNKNOWN : formatPercent(efficiency)],
      ]}
    />
  );
}
