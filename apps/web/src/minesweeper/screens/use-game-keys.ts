import { useLayoutEffect, useRef } from 'preact/hooks';
import { isForGame } from '../../shell/keys.ts';

/** Runs an action, named by its key in lower case, wherever on the game's screen the focus is. */
export function useGameKeys(actions: Readonly<Record<string, () => void>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = latest.current[event.key.toLowerCase()];
      if (!action || event.repeat || !isForGame(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
