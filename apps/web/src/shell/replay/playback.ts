// A checked replay as the viewer plays it: the kernel's replay clock behind signals. The first seek
// to a far step must play every step up to it, so it is done in slices that leave the page alive.

import { type CheckedReplay, openCheckedReplay } from '@games/kernel/checked-replay';
import type { GameDefinition, GameResult, GameTypes, Replay } from '@games/kernel/contract';
import { ReplayClock, type ReplayFrame } from '@games/kernel/replay-clock';
import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';

export interface Playback<T extends GameTypes = GameTypes> {
  readonly frame: ReadonlySignal<ReplayFrame<T>>;
  /** The step that a seek is still on its way to. Until it arrives, `frame` stands still. */
  readonly seekingTo: ReadonlySignal<number | undefined>;
  readonly replay: Replay<T>;
  readonly config: T['config'];
  readonly meta: Replay['meta'];
  readonly result: GameResult | null;
  readonly length: number;
  readonly speed: Signal<number>;
  timeAt(step: number): number;
  seek(step: number): void;
  /** At the end of the replay, this starts it again. */
  play(): void;
  pause(): void;
  /** Lets real time pass. The viewer calls it for every frame while it plays. */
  elapse(ms: number): void;
}

const SLICE_MS = 20;
/** The steps played before the first look at the time. Each further stride is twice as long. */
const FIRST_STRIDE = 32;

export function createPlayback<T extends GameTypes>(
  definition: GameDefinition<T>,
  checked: CheckedReplay<T>,
  replay: Replay<T>,
): Playback<T> {
  const viewer = openCheckedReplay(definition, checked);
  const { config, meta, result, length, timeAt } = viewer;
  const clock = new ReplayClock(viewer);
  const frame = signal(clock.frame);
  const seekingTo = signal<number | undefined>(undefined);
  const speed = signal(1);
  /** Seeks have left keyframes up to this step, so any step before it is quick to reach. */
  let indexed = 0;
  let nextSlice: ReturnType<typeof setTimeout> | undefined;

  /** Extends the keyframes towards `target` for one slice of time, and tells whether they reach it. */
  function indexUpTo(target: number): boolean {
    const deadline = performance.now() + SLICE_MS;
    if (indexed < target) viewer.seek(indexed);
    for (let stride = FIRST_STRIDE; indexed < target; stride *= 2) {
      if (stride > FIRST_STRIDE && performance.now() > deadline) return false;
      indexed = Math.min(indexed + stride, target);
      viewer.seek(indexed);
    }
    return true;
  }

  function seek(step: number): void {
    const target = Math.max(0, Math.min(step, length));
    clearTimeout(nextSlice);
    const hasArrived = indexUpTo(target);
    if (!hasArrived) nextSlice = setTimeout(() => seek(target));
    batch(() => {
      seekingTo.value = hasArrived ? undefined : target;
      if (hasArrived) frame.value = clock.seek(target);
    });
  }

  return {
    ...{ replay, config, meta, result, length, timeAt, frame, seekingTo, speed, seek },
    play() {
      frame.value = clock.play();
    },
    pause() {
      frame.value = clock.pause();
    },
    elapse(ms) {
      clock.speed = speed.peek();
      if (seekingTo.peek() === undefined) frame.value = clock.elapse(ms);
    },
  };
}
