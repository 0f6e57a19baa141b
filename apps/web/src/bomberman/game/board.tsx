import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../play/session.ts';
import type { Scene } from '../scene/index.ts';
import { useScene } from './use-scene.ts';

interface BoardProps {
  session: Session;
  showDanger?: boolean;
}

/** Gives a session its frames, and draws it. */
export function Board({ session, showDanger = false }: BoardProps): VNode {
  const [host, scene] = useScene(session.play.game.config, showDanger);
  useLayoutEffect(() => scene && animate(session, scene), [session, scene]);
  return <div ref={host} class="bomb-board" />;
}

function animate(session: Session, scene: Scene): () => void {
  let frame: number | undefined;
  const onFrame = (nowMs: number): void => {
    scene.draw(session.advanceTo(nowMs));
    frame = session.isRunning ? requestAnimationFrame(onFrame) : undefined;
  };
  const wake = (): void => {
    frame ??= requestAnimationFrame(onFrame);
  };

  scene.reset(session.play.game.view(), session.play.game.config);
  const stopTicks = session.onTick((view, events) => scene.advance(view, events));
  const stopWaking = session.snapshot.subscribe(wake);
  wake();
  return () => {
    stopTicks();
    stopWaking();
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
