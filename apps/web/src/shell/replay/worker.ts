// The worker's side of a replay's check. Each game's `replay.worker.ts` starts it with its rules.

import { type CheckedReplay, checkReplay } from '@games/kernel/checked-replay';
import {
  type GameDefinition,
  GameError,
  type GameTypes,
  type ReplayLimits,
} from '@games/kernel/contract';

export interface CheckRequest {
  text: string;
  limits: ReplayLimits;
}

export type CheckMessage =
  | { progress: number }
  | { checked: CheckedReplay }
  | { error: Pick<GameError, 'code' | 'message' | 'details'> };

/** A check that ends sooner reports no progress, and so opens no dialog. */
const PROGRESS_INTERVAL_MS = 150;
/** The engine does not check `meta`, and one nested without end could not be copied to the page. */
const MAX_META_DEPTH = 64;

const post = (message: CheckMessage): void => postMessage(message);

export function serveReplayChecks<T extends GameTypes>(definition: GameDefinition<T>): void {
  addEventListener('message', ({ data: { text, limits } }: MessageEvent<CheckRequest>) => {
    let reportedAt = performance.now();
    function onProgress(step: number, steps: number): void {
      if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = performance.now();
      post({ progress: step / Math.max(steps, 1) });
    }
    try {
      const checked = checkReplay(definition, text, limits, onProgress);
      if (!isShallow(checked.meta, MAX_META_DEPTH)) {
        throw new GameError('too-large', `meta is nested over ${MAX_META_DEPTH} levels deep`);
      }
      post({ checked });
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      post({ error: { code: error.code, message: error.message, details: error.details } });
    }
  });
}

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((item) => isShallow(item, levels - 1));
}
