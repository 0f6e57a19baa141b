import { useLayoutEffect } from 'preact/hooks';
import { shellOverlayOpen } from '../../shell/overlay.ts';
import { suspend } from '../play/current.ts';

/** Pauses and saves whenever the player leaves the board: for a menu, a screen or another tab. */
export function useAutoPause(): void {
  useLayoutEffect(() => {
    const whenHidden = (): void => {
      if (document.hidden) suspend();
    };
    const unsubscribe = shellOverlayOpen.subscribe(() => shellOverlayOpen.get() && suspend());
    document.addEventListener('visibilitychange', whenHidden);
    addEventListener('pagehide', suspend);
    return () => {
      unsubscribe();
      document.removeEventListener('visibilitychange', whenHidden);
      removeEventListener('pagehide', suspend);
      suspend();
    };
  }, []);
}
