import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameSource } from '../../play/source.ts';
import type { Scene } from '../../scene/index.ts';
import { useScene } from '../../scene/use-scene.ts';

/** Up to this many seats, each always starts in its own corner. */
const FIXED_STARTS = 4;

interface BoardProps {
  source: GameSource;
  showDanger?: boolean;
}

/** Advances a game with each animation frame, and draws it. */
export function Board({ source, showDanger = false }: BoardProps): VNode {
  const { config, seats, people, names } = source.setup;
  // In a crowd the starts are dealt at random, and online a seat may be new to its player.
  const pointAt = seats.length > FIXED_STARTS || names ? people : undefined;
  const [host, scene] = useScene(config, showDanger, pointAt);
  useLayoutEffect(() => scene && animate(source, scene), [source, scene]);
  return <div ref={host} class="bomb-board" />;
}

function animate(source: GameSource, scene: Scene): () => void {
  let frame: number | undefined;
  const onFrame = (nowMs: number): void => {
    scene.draw(source.advanceTo(nowMs));
    frame = source.isRunning ? requestAnimationFrame(onFrame) : undefined;
  };
  const wake = (): void => {
    frame ??= requestAnimationFrame(onFrame);
  };

  scene.reset(source.shownView, source.setup.config);
  const stopTicks = source.onTick((view, events) => scene.advance(view, events));
  const stopWaking = source.status.subscribe(wake);
  return () => {
    stopTicks();
    stopWaking();
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
