import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import type { Match, Play } from '../play/match.ts';
import { Session } from '../play/session.ts';
import { goTo } from '../routes.ts';
import { isSuperseded, loadGame, savedGames, saveGame } from '../saves/games.ts';
import type { Sound } from '../sound/index.ts';
import { GameScreen } from './game-screen.tsx';

interface MatchScreenProps {
  kind: Match['kind'];
  /** A match that a menu has just set up. Without one, the saved match opens, paused. */
  fresh: Play | undefined;
  sound: Sound;
}

/** Plays the games of a match one after another. */
export function MatchScreen({ kind, fresh, sound }: MatchScreenProps): VNode | undefined {
  const [session, setSession] = useState(() => (fresh ? begin(fresh) : reopen(kind)));
  const saved = useLive(savedGames[kind]);
  useLayoutEffect(() => {
    if (!session) goTo('', { replace: true });
    // Another tab's play takes over, since playing on from here would erase it.
    else if (isSuperseded(session.play)) setSession(reopen(kind));
  }, [session, saved]);
  return (
    session && (
      <GameScreen session={session} sound={sound} onPlay={(play) => setSession(begin(play))} />
    )
  );
}

function begin(play: Play): Session {
  saveGame(play);
  const session = new Session(play);
  session.resume(performance.now());
  return session;
}

function reopen(kind: Match['kind']): Session | undefined {
  const play = loadGame(kind);
  return play && new Session(play);
}
