import type { Replay } from '@games/kernel/contract';
import type { VNode } from 'preact';
import { downloadJson } from '../files/files.ts';
import { reportProblem } from '../files/problem.ts';
import { findGame } from '../registry.ts';
import { navigate } from '../routing/router.ts';
import { shareLink } from '../routing/share.tsx';
import { Button } from '../ui/index.ts';
import { replayFileName } from './labels.ts';
import { openReplay } from './opened.ts';
import { words } from './words.ts';

export function downloadReplay(replay: Replay): void {
  downloadJson(replayFileName(replay), replay);
}

export function shareReplay(replay: Replay): void {
  shareLink(replay.game, 'replay', JSON.stringify(replay));
}

export function watchReplay(replay: Replay): void {
  const game = findGame(replay.game);
  if (!game) return;
  openReplay(game, JSON.stringify(replay), true).then(navigate, (error) =>
    reportProblem(error, 'file'),
  );
}

/** For an end screen. `replay` is called only when a button is pressed. */
export function ReplayButtons({ replay }: { replay: () => Replay }): VNode {
  const t = words.value;
  return (
    <>
      <Button onClick={() => watchReplay(replay())}>{t.watch}</Button>
      <Button onClick={() => downloadReplay(replay())}>{t.download}</Button>
      <Button onClick={() => shareReplay(replay())}>{t.share}</Button>
    </>
  );
}
