import type { Replay } from '@games/minesweeper-core';
import type { VNode } from 'preact';
import { download } from '../files.ts';
import { useLive } from '../live.ts';
import { routeFor } from '../open.ts';
import { reportProblem } from '../problem.ts';
import { findGame } from '../registry.ts';
import { navigate } from '../router.ts';
import { shareLink } from '../share.tsx';
import { Button } from '../ui/index.ts';
import { replayFileName } from './labels.ts';
import { words } from './words.ts';

export function downloadReplay(replay: Replay): void {
  download(replayFileName(replay), `${JSON.stringify(replay, null, 2)}\n`, 'application/json');
}

export function shareReplay(replay: Replay): void {
  shareLink(replay.game, 'replay', JSON.stringify(replay));
}

export function watchReplay(replay: Replay): void {
  const game = findGame(replay.game);
  if (game) routeFor(game, { replay }).then(navigate, (error) => reportProblem(error, 'file'));
}

/** For an end screen. `replay` is called only when a button is pressed. */
export function ReplayButtons({ replay }: { replay: () => Replay }): VNode {
  const t = useLive(words);
  return (
    <>
      <Button onClick={() => watchReplay(replay())}>{t.watch}</Button>
      <Button onClick={() => downloadReplay(replay())}>{t.download}</Button>
      <Button onClick={() => shareReplay(replay())}>{t.share}</Button>
    </>
  );
}
