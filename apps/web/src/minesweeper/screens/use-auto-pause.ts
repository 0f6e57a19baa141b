import { useLayoutEffect } from 'preact/hooks';
import { whenPlayerLeaves } from '../../shell/attention.ts';
import { suspend } from '../play/current.ts';

/** Pauses and saves whenever the player leaves the board: for a menu, a screen or another tab. */
export function useAutoPause(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    whenPlayerLeaves(suspend, listening.signal);
    return () => {
      listening.abort();
      suspend();
    };
  }, []);
}
