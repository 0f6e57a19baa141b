import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { reducedMotion } from '../../shell/motion.ts';
import { startBattle } from '../play/match.ts';
import { Session } from '../play/session.ts';
import { Board } from './game/board.tsx';

function createDemo(): Session {
  const seats = ['normal', 'normal', 'normal', 'normal'] as const;
  return new Session(startBattle({ seats, firstTo: 1 }));
}

/** Bots fighting behind the menus, one battle after another. With reduced motion they stand still. */
export function Demo(): VNode {
  const [session, setSession] = useState(createDemo);
  const isStill = reducedMotion.value;

  useLayoutEffect(() => {
    if (isStill) session.pause(performance.now());
    else session.resume(performance.now());
    return session.status.subscribe(() => {
      if (session.phase === 'over') setSession(createDemo());
    });
  }, [session, isStill]);

  return (
    <div class="bomb-demo">
      <Board source={session} />
    </div>
  );
}
