import type { MinesweeperTypes } from '@games/minesweeper-core';
import { useMemo } from 'preact/hooks';
import { type Live, useLive } from '../../shell/live.ts';
import type { Frame, Playback } from '../../shell/replay/playback.ts';

type Step = Frame<MinesweeperTypes>;

/** A playback's frame, which changes only with a move or a pause, and not as time passes. */
export function useStep(playback: Playback<MinesweeperTypes>): Step {
  return useLive(useMemo(() => stepsOf(playback), [playback]));
}

function stepsOf(playback: Playback<MinesweeperTypes>): Live<Step> {
  let step = playback.get();
  return {
    get: () => step,
    subscribe: (listener) =>
      playback.subscribe(() => {
        const frame = playback.get();
        if (frame.position === step.position && frame.playing === step.playing) return;
        step = frame;
        listener();
      }),
  };
}
