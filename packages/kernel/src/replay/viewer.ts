import type { GameDefinition, GameResult, GameTypes, Replay, ReplayLimits } from '../contract.ts';
import { engineOf } from '../engine.ts';
import { badOption } from '../error.ts';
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
  const timeline = readReplay(engineOf(definition), replay, limits);
  return createViewer(definition, timeline, finalResult(timeline));
}

export function createViewer<T extends GameTypes>(
  definition: GameDefinition<T>,
  timeline: Timeline<T>,
  result: GameResult | null,
): ReplayViewer<T> {
  const { engine, config, meta, times, length } = timeline;
  const sim = engine.createSim(config);
  // By number of steps played, the time since the clock's first reading, if it was ever given.
  const start = times.find((at) => at !== undefined);
  const elapsed = [0];
  for (let step = 0; start !== undefined && step < length; step++) {
    elapsed.push((times[step] ?? start + elapsed[step]) - start);
  }
  let position = 0;

  const clamp = (step: number): number => {
    if (typeof step !== 'number' || Number.isNaN(step)) throw badOption('step', 'a number', step);
    return Math.max(0, Math.min(Math.floor(step), length));
  };

  return {
    config,
    result,
    meta,
    length,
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
      if (position === length) return undefined;
      const events: T['event'][] = [];
      timeline.replayStep(sim, position++, events);
      return events;
    },
    view: () => sim.view(),
    digest: () => sim.digest(),
    timeAt: (step) => elapsed[clamp(step)] ?? clamp(step) * definition.stepMs(config),
  };
}
