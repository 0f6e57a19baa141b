import { TICKS_PER_SECOND } from '@games/bomberman-core/match';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { confirmOpening } from '../../../shell/ui/saved-entries.tsx';
import type { Match } from '../../play/match.ts';
import { Session } from '../../play/session.ts';
import { goTo } from '../../routes.ts';
import { findGame, GameSlot, savedGames } from '../../saves/games.ts';
import type { Sound } from '../../sound/index.ts';
import { chosenGame } from '../saved-games.tsx';
import { GameScreen } from './game-screen.tsx';

const AUTOSAVE_TICKS = 3 * TICKS_PER_SECOND;

/** Shows the match that a menu has chosen. Reached by its address, it opens a saved one, paused. */
export function MatchScreen({
  kind,
  sound,
}: {
  kind: Match['kind'];
  sound: Sound;
}): VNode | undefined {
  const [slot, setSlot] = useState(() => chosenGame.peek());
  useLayoutEffect(() => {
    chosenGame.value = undefined;
    if (slot) return () => slot.close();
    let isShown = true;
    const entry = findGame(kind);
    Promise.resolve(entry && confirmOpening(entry)).then((isConfirmed) => {
      if (!isShown) return;
      const opened = entry && isConfirmed && GameSlot.open(entry);
      if (opened) setSlot(opened);
      else goTo('', { replace: true });
    });
    return () => {
      isShown = false;
    };
  }, [slot]);
  return slot && <SavedMatch slot={slot} sound={sound} />;
}

/** Runs each game of a match in turn. It saves whenever play stops, and every few seconds. */
function SavedMatch({ slot, sound }: { slot: GameSlot; sound: Sound }): VNode {
  const state = slot.state.value;
  const session = useMemo(() => {
    const created = new Session(state);
    if (slot.isNew) created.resume(performance.now());
    return created;
  }, [state]);
  const { phase } = session.status.value;

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopTicks = session.onTick((view, _events, inputs) => {
      slot.noteTick(inputs);
      // Just after this frame, when the next one is furthest away.
      if (view.tick % AUTOSAVE_TICKS === 0) timer = setTimeout(() => slot.autosave());
    });
    // Not in a render, which would come too late for a page that is closing.
    const stopStatus = session.status.subscribe(() => session.phase !== 'playing' && slot.save());
    return () => {
      clearTimeout(timer);
      stopTicks();
      stopStatus();
    };
  }, [session]);

  useLayoutEffect(() => {
    if (!session.isRunning) slot.followOtherTab();
  }, [savedGames.entries, phase]);

  return <GameScreen session={session} sound={sound} slot={slot} />;
}
