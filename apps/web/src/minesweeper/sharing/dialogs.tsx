// Opens the dialogs of this folder, whose code is fetched only then.

import { loadCode } from '../../shell/files/problem.ts';
import { shellDialog } from '../../shell/overlay.ts';
import { showFailure } from '../words/index.ts';

export function showPasteDialog(): void {
  loadCode(import('./paste-dialog.tsx')).then(({ PasteDialog }) => {
    shellDialog.value = <PasteDialog />;
  }, showFailure);
}

/** The replay must be of a finished game, or of one on a fixed layout. */
export function showExportDialog(replay: unknown): void {
  loadCode(import('./export-dialog.tsx')).then(({ ExportDialog }) => {
    shellDialog.value = <ExportDialog replay={replay} />;
  }, showFailure);
}
