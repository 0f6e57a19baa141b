import type { GameDefinition, GameResult, GameTypes, Replay, ReplayLimits } from './contract.ts';
import { engineOf } from './engine.ts';
import { badOption } from './options.ts';
import { finalResult, readReplay } from './replay.ts';
import type { Timeline } from './timeline.ts';

/** A checked replay that can be looked at from any step. It starts at step 0. */
export interface ReplayViewer<T extends GameTypes = GameTypes> {
  readonly config: T['config'];
  readonly result: GameResult | null;
  readonly meta: Replay['meta'];
  /** How many steps the replay has. */
  readonly length: number;
  /** How many of them have been played. */
  readonly position: number;
  /** Goes to the state after `step` steps, or to the nearer end, and returns its view. */
  seek(step: number): T['view'];
  /** Plays one step and returns its events; at the end, `undefined`. */
  next(): T['event'][] | undefined;
  view(): T['view'];
  digest(): string;
  /** When to show the state after `step` steps, in milliseconds from the start. */
  timeAt(step: number): number;
}

export function openReplay<T extends GameTypes>(
  definition: GameDefinition<T>,
  replay: unknown,
  limits?: ReplayLimits,
): ReplayViewer<T> {
  const { timeline, meta } = readReplay(engineOf(definition), replay, limits);
  const { engine, config, log } = timeline;
  const sim = engine.createSim(config);
  const times = playbackTimes(timeline);
  let position = 0;

  const clamp = (step: number): number => {
    if (typeof step !== 'number' || Number.isNaN(step)) throw badOption('step', 'a number', step);
    return Math.max(0, Math.min(Math.floor(step), log.length));
  };

  return {
    config,
    result: finalResult(timeline),
    meta,
    length: log.length,
    get position() {
      return position;
    },
    seek(step) {
      const target = clamp(step);
      timeline.restore(sim, target, position);
      position = target;
      return sim.view();
    },
    next() {
      if (position === log.length) return undefined;
      const events: T['event'][] = [];
      timeline.replayStep(sim, position++, events);
      return events;
    },
    view: () => sim.view(),
    digest: () => sim.digest(),
    timeAt: (step) => times?.[clamp(step)] ?? clamp(step) * definition.stepMs(config),
  };
}

/** The host's clock after each number of steps, from its first reading, if it was ever given. */
function playbackTimes<T extends GameTypes>({ log }: Timeline<T>): Float64Array | undefined {
  let times: Float64Array | undefined;
  let start: number | undefined;
  for (let index = 0; index < log.length; index++) {
    const at = log.clockAt(index);
    start ??= at;
    if (start === undefined) continue;
    times ??= new Float64Array(log.length + 1);
    times[index + 1] = at === undefined ? times[index] : at - start;
  }
  return times;
}
