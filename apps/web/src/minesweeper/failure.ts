import { notify } from '../shell/notices.ts';

export function showFailure(error: unknown): undefined {
  notify(error instanceof Error ? error.message : String(error), 'error');
}
