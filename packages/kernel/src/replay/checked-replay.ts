// `openReplay` in two halves, so that a worker can check a long replay and the page can then view
// it without playing it through again.

import type { GameDefinition, GameResult, GameTypes, Replay, ReplayLimits } from '../contract.ts';
import { engineOf } from '../engine.ts';
import { finalResult, readReplay } from './replay.ts';
import { Timeline } from './timeline.ts';
import { createViewer, type ReplayViewer } from './viewer.ts';

/** A replay that has passed its checks, in a form that can be posted between threads. */
export interface CheckedReplay<T extends GameTypes = GameTypes> {
  config: T['config'];
  result: GameResult | null;
  meta: Replay['meta'];
  /** Each step as the engine encodes it, in one or more words. */
  codes: Int32Array<ArrayBuffer>;
  /** By step, the host's clock where one was given. */
  times: (number | undefined)[];
}

/** Throws what `openReplay` throws. `onProgress` is called at every checkpoint. */
export function checkReplay<T extends GameTypes>(
  definition: GameDefinition<T>,
  source: unknown,
  limits?: ReplayLimits,
  onProgress?: (step: number, steps: number) => void,
): CheckedReplay<T> {
  const timeline = readReplay(engineOf(definition), source, limits, onProgress);
  const { config, meta, codes, times, length, stepWords } = timeline;
  return {
    config,
    result: finalResult(timeline),
    meta,
    codes: codes.slice(0, length * stepWords),
    times,
  };
}

/** Trusts `checked`, and plays no step until the viewer is asked to. */
export function openCheckedReplay<T extends GameTypes>(
  definition: GameDefinition<T>,
  { config, result, meta, codes, times }: CheckedReplay<T>,
): ReplayViewer<T> {
  const timeline = new Timeline(engineOf(definition), definition.parseOptions(config), meta);
  Object.assign(timeline, { codes, times, length: codes.length / timeline.stepWords });
  return createViewer(definition, timeline, result);
}
