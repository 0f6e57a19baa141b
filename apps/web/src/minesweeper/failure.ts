import { notify } from '../shell/notices.ts';
import { Problem } from '../shell/problem.ts';
import { words } from './words/index.ts';

/** A `Problem` is in the player's language already; any other error is quoted as a detail. */
export function showFailure(error: unknown): undefined {
  if (error instanceof Problem) notify(error.message, 'error');
  else notify(words.get().failure, 'error', error instanceof Error ? error.message : undefined);
}
