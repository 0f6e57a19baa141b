import type { VNode } from 'preact';
import { createLive, deriveLive, type Live } from './live.ts';

export const startMenuOpen = createLive(false);

/** The dialog that the shell shows over whatever is on screen. */
export const shellDialog = createLive<VNode | undefined>(undefined);

/** The modal dialogs that are open, the topmost last. */
export const openDialogs = createLive<readonly HTMLDialogElement[]>([]);

export function closeShellDialog(): void {
  shellDialog.set(undefined);
}

/** True while the shell covers the game, which should then pause. */
export const shellOverlayOpen: Live<boolean> = deriveLive(
  [startMenuOpen, shellDialog],
  () => startMenuOpen.get() || shellDialog.get() !== undefined,
);
