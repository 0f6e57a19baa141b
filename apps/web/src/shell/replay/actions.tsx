import type { Replay } from '@games/minesweeper-core';
import type { VNode } from 'preact';
import { downloadJson } from '../files.ts';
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
  downloadJson(replayFileName(replay), replay);
}

export function shareReplay(replay: Replay): void {
  shareLink(replay.game, 'replay', JSON.stringify(replay));
}

function watchReplay(replay: Replay): void {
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
