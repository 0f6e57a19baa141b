import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../play/session.ts';
import { saveGame } from '../saves/games.ts';

/** Saves a session whenever it stops: at a pause, at its end, and when the screen is left. */
export function useSaving(session: Session): void {
  useLayoutEffect(() => {
    const { play } = session;
    let savedSteps = play.game.steps;
    const save = (): void => {
      if (play.game.steps === savedSteps) return;
      savedSteps = play.game.steps;
      saveGame(play);
    };
    const stopWatching = session.snapshot.subscribe(() => {
      if (session.phase !== 'playing') save();
    });
    return () => {
      stopWatching();
      save();
    };
  }, [session]);
}
