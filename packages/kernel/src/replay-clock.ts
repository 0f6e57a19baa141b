// Plays a replay at its recorded pace. The host reports how much real time has passed, and gets
// the frame to draw. There is no timer here, so the terminal and the browser share it.

import type { GameTypes } from './contract.ts';
import type { ReplayViewer } from './replay/viewer.ts';

/** What a replay shows at one moment. */
export interface ReplayFrame<T extends GameTypes = GameTypes> {
  view: T['view'];
  /** The view one step earlier, and how far to interpolate from it towards `view`, 0 to 1. */
  previous: T['view'];
  fraction: number;
  /** How many steps have been played. */
  position: number;
  timeMs: number;
  playing: boolean;
  /** The events of the steps played since the previous frame. */
  events: T['event'][];
  /** The position changed at once, as in a seek, so animations under way are stale. */
  jumped: boolean;
}

/** More steps than this in one frame count as a jump: nobody could follow their events. */
const MAX_STEPS_PER_FRAME = 256;

/** Starts paused at step 0. Each method returns `frame`, a new object if anything changed. */
export class ReplayClock<T extends GameTypes = GameTypes> {
  frame: ReplayFrame<T>;
  /** Replay time per unit of real time. */
  speed = 1;
  readonly #viewer: ReplayViewer<T>;

  constructor(viewer: ReplayViewer<T>) {
    this.#viewer = viewer;
    this.frame = this.#jumpTo(0, false);
  }

  /** Goes to a step, or to the nearer end. Playback stops only at the end. */
  seek(step: number): ReplayFrame<T> {
    return this.#jumpTo(step, this.frame.playing);
  }

  /** At the end of the replay, this starts it again. */
  play(): ReplayFrame<T> {
    const isAtEnd = this.frame.position === this.#viewer.length;
    return isAtEnd ? this.#jumpTo(0, true) : this.#setPlaying(true);
  }

  pause(): ReplayFrame<T> {
    return this.#setPlaying(false);
  }

  /** Lets `ms` of real time pass, and plays the steps that have become due. */
  elapse(ms: number): ReplayFrame<T> {
    const { frame } = this;
    if (!frame.playing) return frame;
    const { length, timeAt } = this.#viewer;
    const timeMs = Math.min(frame.timeMs + ms * this.speed, timeAt(length));
    let { position } = frame;
    while (position < length && timeAt(position + 1) <= timeMs) position++;

    if (position - frame.position > MAX_STEPS_PER_FRAME) {
      this.frame = { ...this.#jumpTo(position, true), timeMs };
    } else {
      const playing = position < length;
      const stepMs = timeAt(position + 1) - timeAt(position);
      const fraction = playing ? (timeMs - timeAt(position)) / stepMs : 1;
      this.frame = {
        ...this.#playTo(position),
        fraction,
        position,
        timeMs,
        playing,
        jumped: false,
      };
    }
    return this.frame;
  }

  #playTo(target: number): Pick<ReplayFrame<T>, 'view' | 'previous' | 'events'> {
    const viewer = this.#viewer;
    let { view, previous } = this.frame;
    let events: T['event'][] = [];
    while (viewer.position < target) {
      events = events.concat(viewer.next() ?? []);
      // Only the last two views are drawn.
      if (viewer.position >= target - 1) [previous, view] = [view, viewer.view()];
    }
    return { view, previous, events };
  }

  #jumpTo(step: number, playing: boolean): ReplayFrame<T> {
    const view = this.#viewer.seek(step);
    const { position, length, timeAt } = this.#viewer;
    this.frame = {
      ...stillFrame(view),
      position,
      timeMs: timeAt(position),
      playing: playing && position < length,
      jumped: true,
    };
    return this.frame;
  }

  #setPlaying(playing: boolean): ReplayFrame<T> {
    if (playing !== this.frame.playing) {
      this.frame = { ...this.frame, ...stillFrame(this.frame.view), playing, jumped: false };
    }
    return this.frame;
  }
}

function stillFrame<View>(view: View) {
  return { view, previous: view, fraction: 1, events: [] };
}
