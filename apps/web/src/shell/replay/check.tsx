// Has a worker check a replay. If that takes long, a dialog shows the progress and offers Cancel.

import type { CheckedReplay } from '@games/kernel/checked-replay';
import { GameError } from '@games/kernel/contract';
import { effect, signal } from '@preact/signals';
import { Cancelled, Problem } from '../files/problem.ts';
import { words as shellWords } from '../i18n/words.ts';
import { closeShellDialog, shellDialog } from '../overlay.ts';
import { route } from '../routing/router.ts';
import { Button, Dialog } from '../ui/index.ts';
import { words } from './words.ts';
import type { CheckMessage, CheckRequest } from './worker.ts';

const latestWorker = signal<Worker | undefined>(undefined);

/** Cancel, a change of address or a newer check ends the worker, and rejects with `Cancelled`. */
export function checkInWorker(worker: Worker, request: CheckRequest): Promise<CheckedReplay> {
  const startRoute = route.value;
  const progress = signal(0);
  const cancel = <Button onClick={closeShellDialog}>{shellWords.value.cancel}</Button>;
  const dialog = (
    <Dialog key={worker} title={words.value.checking} onClose={closeShellDialog} actions={cancel}>
      <progress class="replay-progress" aria-label={words.value.checking} value={progress} />
    </Dialog>
  );
  let hasShownDialog = false;
  let stopWatching: () => void;
  latestWorker.value = worker;

  return new Promise<CheckedReplay>((resolve, reject) => {
    stopWatching = effect(() => {
      const isClosed = shellDialog.value !== dialog && hasShownDialog;
      if (isClosed || route.value !== startRoute || latestWorker.value !== worker) {
        reject(new Cancelled());
      }
    });
    worker.onerror = () => reject(new Problem(shellWords.value.gameNotLoaded));
    worker.onmessage = ({ data }: MessageEvent<CheckMessage>) => {
      if ('checked' in data) return resolve(data.checked);
      if ('error' in data) {
        return reject(new GameError(data.error.code, data.error.message, data.error.details));
      }
      progress.value = data.progress;
      shellDialog.value = dialog;
      hasShownDialog = true;
    };
    worker.postMessage(request);
  }).finally(() => {
    stopWatching();
    worker.onmessage = null;
    worker.terminate();
    if (shellDialog.value === dialog) closeShellDialog();
  });
}
