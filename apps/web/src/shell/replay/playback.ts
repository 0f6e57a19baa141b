import type { GameResult, GameTypes, Replay, ReplayViewer } from '@games/minesweeper-core';
import { createLive, type Live, type SettableLive } from '../live.ts';

/** What a replay shows at one moment. */
export interface Frame<T extends GameTypes = GameTypes> {
  view: T['view'];
  /** The view one step earlier, and how far to draw from it towards `view`, 0 to 1. */
  previous: T['view'];
  fraction: number;
  position: number;
  timeMs: number;
  playing: boolean;
  /** Of the steps played since the frame before. */
  events: T['event'][];
  /** The replay went somewhere else at once, so animations under way are stale. */
  jumped: boolean;
}

export interface Playback<T extends GameTypes = GameTypes> extends Live<Frame<T>> {
  readonly replay: Replay<T>;
  readonly config: T['config'];
  readonly meta: Replay['meta'];
  readonly result: GameResult | null;
  readonly length: number;
  readonly speed: SettableLive<number>;
  timeAt(step: number): number;
  seek(step: number): void;
  /** From the start again, if it stands at the end. */
  play(): void;
  pause(): void;
  /** Lets real time pass. The viewer calls it for every frame while it plays. */
  elapse(ms: number): void;
}

/** More steps than this in one frame are a jump: nobody could follow their events. */
const MOST_STEPS_A_FRAME = 256;

export function createPlayback<T extends GameTypes>(
  viewer: ReplayViewer<T>,
  replay: Replay<T>,
): Playback<T> {
  const { config, meta, result, length, timeAt } = viewer;
  const speed = createLive(1);
  const frame = createLive(stillAt(0, false));

  function stillAt(step: number, playing: boolean): Frame<T> {
    const view = viewer.seek(step);
    const { position } = viewer;
    return {
      view,
      previous: view,
      fraction: 1,
      position,
      timeMs: timeAt(position),
      playing: playing && position < length,
      events: [],
      jumped: true,
    };
  }

  function playUpTo(target: number): Pick<Frame<T>, 'view' | 'previous' | 'events'> {
    let { view, previous } = frame.get();
    let events: T['event'][] = [];
    const start = viewer.position;
    if (target === start) return { view, previous, events };
    while (viewer.position < target) {
      if (viewer.position === target - 1) previous = viewer.position > start ? viewer.view() : view;
      events = events.concat(viewer.next() ?? []);
    }
    view = viewer.view();
    return { view, previous, events };
  }

  function elapse(ms: number): void {
    const before = frame.get();
    if (!before.playing) return;
    const timeMs = Math.min(before.timeMs + ms * speed.get(), timeAt(length));
    let position = before.position;
    while (position < length && timeAt(position + 1) <= timeMs) position++;
    if (position - before.position > MOST_STEPS_A_FRAME) {
      frame.set({ ...stillAt(position, true), timeMs });
      return;
    }
    const playing = position < length;
    const stepMs = timeAt(position + 1) - timeAt(position);
    const fraction = playing ? (timeMs - timeAt(position)) / stepMs : 1;
    frame.set({ ...playUpTo(position), fraction, position, timeMs, playing, jumped: false });
  }

  function setPlaying(playing: boolean): void {
    if (playing === frame.get().playing) return;
    const { view } = frame.get();
    frame.set({ ...frame.get(), playing, previous: view, fraction: 1, events: [], jumped: false });
  }

  return {
    replay,
    config,
    meta,
    result,
    length,
    speed,
    timeAt,
    elapse,
    get: frame.get,
    subscribe: frame.subscribe,
    seek: (step) => frame.set(stillAt(step, frame.get().playing)),
    pause: () => setPlaying(false),
    play() {
      if (frame.get().position === length) frame.set(stillAt(0, true));
      else setPlaying(true);
    },
  };
}
