// Reads a screenshot in a worker, and puts its position on the analysis board.

import { Problem } from '../../../shell/files/problem.ts';
import { dismiss, dismissErrors, notify } from '../../../shell/notices.ts';
import { JobQueue } from '../job-queue.ts';
import { openPosition } from '../store.ts';
import { words } from '../words.ts';
import type { Jobs } from './picture.worker.ts';

/** Throws a `Problem`, and changes nothing, if the picture shows no board. */
export async function openPicture(bytes: Uint8Array): Promise<void> {
  const t = words.value;
  const queue = new JobQueue<Jobs>(
    () => new Worker(new URL('./picture.worker.ts', import.meta.url), { type: 'module' }),
  );
  // An earlier file's error would seem to be about this one.
  dismissErrors();
  const notice = notify(t.readingPicture);
  const reading = await queue.run('read', bytes).finally(() => {
    queue.stop();
    dismiss(notice);
  });
  if (typeof reading !== 'object') throw new Problem(t.pictureFaults[reading ?? 'damaged']);
  openPosition(reading);
}
