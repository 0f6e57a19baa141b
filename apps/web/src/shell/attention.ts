import { shellOverlayOpen } from './overlay.ts';

/** Calls the listener whenever the player leaves a game: for the shell, another tab or for good. */
export function whenPlayerLeaves(listener: () => void, signal: AbortSignal): void {
  const unsubscribe = shellOverlayOpen.subscribe(() => shellOverlayOpen.value && listener());
  signal.addEventListener('abort', unsubscribe);
  addEventListener('pagehide', listener, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && listener(), { signal });
}
