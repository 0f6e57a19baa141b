import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { createStage, type Stage } from './stage.ts';

/** How long a browser gets to give a lost WebGL context back before the stage is made anew. */
const RESTORE_WAIT_MS = 2000;

/**
 * Keeps a stage in the element that gets the returned ref. `setUp` fills it and may return a
 * clean-up. It runs again, on a new stage, when `inputs` change or the context is lost for good.
 */
export function useStage(
  setUp: (stage: Stage) => unknown,
  inputs: readonly unknown[] = [],
): RefObject<HTMLDivElement | null> {
  const host = useRef<HTMLDivElement>(null);
  const [losses, setLosses] = useState(0);
  const [failure, setFailure] = useState<{ error: unknown }>();
  if (failure) throw failure.error;

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    createStage(host.current)
      .then((stage) => {
        if (signal.aborted) return stage.destroy();
        const cleanUp = setUp(stage);
        signal.addEventListener('abort', () => {
          if (typeof cleanUp === 'function') cleanUp();
          stage.destroy();
        });
        whenLostForGood(stage.canvas, () => setLosses(losses + 1), signal);
        stage.requestDraw();
      })
      .catch((error: unknown) => setFailure({ error }));
    return () => lifetime.abort();
  }, [losses, ...inputs]);
  return host;
}

function whenLostForGood(canvas: HTMLElement, listener: () => void, signal: AbortSignal): void {
  let timer: number | undefined;
  const wait = (): void => {
    timer = window.setTimeout(listener, RESTORE_WAIT_MS);
  };
  const stopWaiting = (): void => clearTimeout(timer);
  canvas.addEventListener('webglcontextlost', wait, { signal });
  canvas.addEventListener('webglcontextrestored', stopWaiting, { signal });
  signal.addEventListener('abort', stopWaiting);
}
