// Tells the player when saves are at risk, and asks the browser to keep them.

import { downloadJson } from '../shell/files/files.ts';
import { Problem } from '../shell/files/problem.ts';
import { notify, offer } from '../shell/notices.ts';
import { clearReplayCache } from '../shell/replay/cache.ts';
import { navigate } from '../shell/routing/router.ts';
import { settings } from '../shell/settings.ts';
import { hasSavedWork, unreadableKinds } from '../shell/storage/codec.ts';
import { refresh, retryWrites, writeFailure } from '../shell/storage/database.ts';
import { allStores, exportSaves } from '../shell/storage/export.ts';
import { patch } from '../shell/storage/store.ts';
import { ask } from '../shell/ui/index.ts';
import { words } from './words.ts';

/** Safari, and every other browser on iOS, keeps saves for good only in an installed app. */
export const deletesIdleSites =
  navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;

export function watchStorage(): void {
  let kindsTold = 0;
  unreadableKinds.subscribe((kinds) => {
    for (const kind of kinds.slice(kindsTold)) offerSaves(words.value.troubles[kind]);
    kindsTold = kinds.length;
  });
  writeFailure.subscribe((failure) => {
    if (failure === 'blocked') offerExport(words.value.troubles.blocked);
    if (failure === 'full') askAboutFullStorage();
  });
  hasSavedWork.subscribe((hasWork) => hasWork && protectSaves());
  addEventListener('beforeunload', (event) => {
    if (writeFailure.value && hasSavedWork.value) event.preventDefault();
  });
}

export async function downloadSaves(): Promise<void> {
  try {
    const [stores] = await Promise.all([allStores(), refresh()]);
    const day = new Date().toISOString().slice(0, 'yyyy-mm-dd'.length);
    downloadJson(`games-saves-${day}.json`, exportSaves(stores));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    notify(error.message, 'error');
  }
}

function offerExport(text: string): void {
  offer(text, { label: words.value.exportSaves, run: downloadSaves });
}

function offerSaves(text: string): void {
  offer(text, { label: words.value.saves, run: () => navigate('saves') });
}

async function askAboutFullStorage(): Promise<void> {
  // Cached replays give way to saves, which may be room enough.
  await clearReplayCache();
  await retryWrites();
  if (writeFailure.value !== 'full') return;
  const t = words.value;
  const choice = await ask({
    title: t.storageFull,
    text: t.troubles.full,
    choices: { export: t.exportSaves, makeRoom: t.makeRoom },
    cancel: t.playOn,
  });
  if (choice === 'export') await downloadSaves();
  if (choice === 'makeRoom') navigate('saves');
}

function protectSaves(): void {
  // Plain http has no storage manager. A refusal changes nothing, so the answer is not needed.
  navigator.storage?.persist();
  if (!deletesIdleSites || settings.value.toldOfSevenDays || writeFailure.value) return;
  patch(settings, { toldOfSevenDays: true });
  offerExport(words.value.sevenDays);
}
