// The panel at the end of a game: the result, its rank, its figures, and the ways to share it.

import type { MinesweeperView } from '@games/minesweeper-core';
import type { Ref, VNode } from 'preact';
import { formatNumber } from '../../shell/i18n/language.ts';
import { ReplayButtons } from '../../shell/replay/actions.tsx';
import { shareLink } from '../../shell/routing/share.tsx';
import { Button, Facts } from '../../shell/ui/index.ts';
import { lazy } from '../../shell/ui/lazy.tsx';
import { useSolver } from '../coach/solver.ts';
import type { ReviewedGuess } from '../coach/use-coach.ts';
import { analyseView, formatBoardLink } from '../open.ts';
import type { Session } from '../play/session.ts';
import { gamesOn, records, summarize } from '../saves/records.ts';
import { showExportDialog } from '../sharing/dialogs.tsx';
import { formatPercent, formatTime, words } from '../words/index.ts';

const UNKNOWN = '–';

export const MissedLesson = lazy(
  async () => (await import('../trainer/missed-lesson.tsx')).MissedLesson,
  { optional: true },
);

interface ResultProps {
  session: Session;
  panel: Ref<HTMLElement>;
  needless: ReviewedGuess | undefined;
  onStudy(): void;
}

/** It is not a dialog: the board and the keys go on working around it. */
export function Result({ session, panel, needless, onStudy }: ResultProps): VNode {
  const t = words.value;
  const { view } = session.state.value;
  const rank = describeRank(session);
  return (
    <section
      class="mines-panel mines-result"
      ref={panel}
      data-status={view.status}
      aria-label={t.end.result}
    >
      <h2>{view.status === 'won' ? t.end.won : t.end.lost}</h2>
      {rank && <p>{rank}</p>}
      <GameStats view={view} />
      <div class="mines-actions">
        <ReplayButtons replay={() => session.toReplay()} />
        <Button onClick={() => shareLink('minesweeper', 'board', formatBoardLink(session))}>
          {t.end.shareBoard}
        </Button>
        <Button onClick={() => showExportDialog(session.toReplay())}>{t.end.exportBoard}</Button>
        <Button onClick={() => analyseView(view)}>{t.game.analyse}</Button>
        <Button class="mines-study" onClick={onStudy}>
          {t.end.study}
        </Button>
        {needless && <MissedLesson {...needless} />}
      </div>
    </section>
  );
}

/** Where a win ranks among the player's others, or why the game does not count. */
export function describeRank(session: Session): string | undefined {
  const t = words.value;
  const { view, helped } = session.state.value;
  if (helped) return t.game.practice;
  if (session.isRepeat) return t.game.repeat;
  if (view.status !== 'won') return undefined;
  const { wins } = summarize(gamesOn(records.value, session.board));
  const rank = wins.findIndex(
    ({ seed, win }) => seed === session.identity.seed && win.ms === view.elapsedMs,
  );
  if (rank === -1) return t.game.repeat;
  return rank === 0 ? t.end.bestTime : t.end.rank(rank + 1, formatTime(wins[0]?.win.ms ?? 0, t));
}

/** The figures of a finished game. */
export function GameStats({ view }: { view: MinesweeperView }): VNode {
  const t = words.value;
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
