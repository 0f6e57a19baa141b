import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { VNode } from 'preact';

export const startMenuOpen = signal(false);

/** The dialog that the shell shows over whatever is on screen. */
export const shellDialog = signal<VNode | undefined>(undefined);

/** The modal dialogs that are open, the topmost last. */
export const openDialogs = signal<readonly HTMLDialogElement[]>([]);

export function closeShellDialog(): void {
  shellDialog.value = undefined;
}

/** True while the shell covers the game, which should then pause. */
export const shellOverlayOpen: ReadonlySignal<boolean> = computed(
  () => startMenuOpen.value || shellDialog.value !== undefined,
);
