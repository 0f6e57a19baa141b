import type { VNode } from 'preact';
import { useLive } from '../../shell/live.ts';
import { ReplayButtons } from '../../shell/replay/actions.tsx';
import { shareLink } from '../../shell/share.tsx';
import { Button } from '../../shell/ui/index.ts';
import type { Session } from '../play/session.ts';
import { formatBoardLink } from '../play/shared-board.ts';
import { gamesOn, type Records, summarize } from '../records/records.ts';
import { records } from '../records/store.ts';
import { formatTime } from '../words/format.ts';
import { type Words, words } from '../words/index.ts';
import { GameStats } from './game-stats.tsx';

/** The end screen's centre. It is no dialog: the board and the keys go on working around it. */
export function Result({ session, onStudy }: { session: Session; onStudy(): void }): VNode {
  const t = useLive(words);
  const { view } = session.get();
  const standing = describeStanding(session, useLive(records), t);
  return (
    <section class="mines-panel mines-result" data-status={view.status} aria-label={t.end.result}>
      <h2>{view.status === 'won' ? t.end.won : t.end.lost}</h2>
      {standing && <p>{standing}</p>}
      <GameStats view={view} />
      <div class="mines-actions">
        <ReplayButtons replay={() => session.toReplay()} />
        <Button onClick={() => shareLink('minesweeper', 'board', formatBoardLink(session))}>
          {t.end.shareBoard}
        </Button>
        <Button class="mines-study" onClick={onStudy}>
          {t.end.study}
        </Button>
      </div>
    </section>
  );
}

/** Where a win stands among the player's others, or why it does not count. */
export function describeStanding(session: Session, all: Records, t: Words): string | undefined {
  const { view, helped } = session.get();
  if (helped) return t.game.practice;
  if (view.status !== 'won') return undefined;
  const { ranking } = summarize(gamesOn(all, session.board));
  const rank = ranking.findIndex(
    ({ seed, win }) => seed === session.game.seed && win.ms === view.elapsedMs,
  );
  if (rank === -1) return t.end.repeated;
  return rank === 0 ? t.end.bestTime : t.end.rank(rank + 1, formatTime(ranking[0]?.win.ms ?? 0, t));
}
