// Answers the requests of `games_env/_batch.py` for one batch of games.

import { trackChanges } from './changes.ts';
import { Kind, writeFrame, writeJson } from './frames.ts';
import { findGame } from './games.ts';

export type BatchRequest =
  | Float64Array
  | { call: 'reset'; games: [index: number, seed: string | null][] }
  | { call: 'text' | 'digest' | 'replay'; index: number };

export function hostBatch(name: string, settings: object): (request: BatchRequest) => void {
  const { createEnv, definition } = findGame(name);
  const env = createEnv(settings);
  const { count, seats, config, planes, planeBounds, observationShape, actionCount } = env;
  writeJson({ seats, config, planes, planeBounds, observationShape, actionCount });
  const results = [env.rewards, env.terminated, env.truncated, env.won, env.masks];
  const listChanges = trackChanges(env.observations);

  /** Under `same-step`, the last observation and mask of each game that has just restarted. */
  function listFinals(): Uint8Array[] {
    const finals: Uint8Array[] = [];
    // Such a batch has one agent in each game.
    for (let index = 0; env.finalMasks.length > 0 && index < count; index++) {
      if (!env.terminated[index] && !env.truncated[index]) continue;
      for (const array of [env.finalObservations, env.finalMasks]) {
        const size = array.length / count;
        finals.push(array.subarray(index * size, (index + 1) * size));
      }
    }
    return finals;
  }

  return (request) => {
    if (request instanceof Float64Array) {
      env.step(request);
      writeFrame(Kind.Arrays, [...results, ...listChanges(), ...listFinals()]);
    } else if (request.call === 'reset') {
      for (const [index, seed] of request.games) env.resetGame(index, seed ?? undefined);
      writeFrame(Kind.Arrays, [...results, ...listChanges()]);
    } else if (request.call === 'text') {
      writeJson(definition.formatView(env.view(request.index)));
    } else {
      writeJson(
        request.call === 'digest' ? env.digest(request.index) : env.toReplay(request.index),
      );
    }
  };
}
