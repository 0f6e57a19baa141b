import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import type { GameSlot } from '../../saves/games.ts';
import { settings } from '../../saves/settings.ts';
import type { Sound } from '../../sound/index.ts';
import { Arena } from './arena.tsx';
import { LevelPanel, PausePanel, RoundPanel } from './panels.tsx';

interface GameScreenProps {
  session: Session;
  sound: Sound;
  slot: GameSlot;
}

/** One level or round on this page: the arena, and its pause and end panels. */
export function GameScreen({ session, sound, slot }: GameScreenProps): VNode {
  const { phase } = session.status.value;
  const { match } = session.state;
  const battle = match.kind === 'battle' ? match : undefined;
  useLayoutEffect(() => notePractice(session), [session]);

  return (
    <>
      <Arena source={session} sound={sound} canPause showDanger={settings.value.showDanger} />
      {phase === 'paused' && <PausePanel slot={slot} session={session} />}
      {phase === 'over' && battle && <RoundPanel slot={slot} battle={battle} />}
      {phase === 'over' && !battle && <LevelPanel slot={slot} />}
    </>
  );
}

function notePractice(session: Session): () => void {
  return session.onTick(() => {
    session.state.match.practice ||= settings.value.showDanger;
  });
}
