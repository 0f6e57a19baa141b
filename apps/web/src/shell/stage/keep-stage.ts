import { createStage, type Stage } from './stage.ts';

/** How long a browser gets to give a lost WebGL context back before the stage is made anew. */
const RESTORE_WAIT_MS = 2000;

/** Fills a stage, and returns the function that lets go of it. */
export type StageSetUp = (stage: Stage) => () => void;

/**
 * Keeps a stage in `host` until the returned function is called. `setUp` runs again, on a new
 * stage, when the context is lost for good.
 */
export function keepStage(
  host: HTMLElement,
  setUp: StageSetUp,
  onFailure: (error: unknown) => void,
): () => void {
  let lifetime: AbortController | undefined;

  function renew(): void {
    lifetime?.abort();
    lifetime = new AbortController();
    const { signal } = lifetime;
    createStage(host)
      .then((stage) => {
        if (signal.aborted) return stage.destroy();
        const cleanUp = setUp(stage);
        signal.addEventListener('abort', () => {
          cleanUp();
          stage.destroy();
        });
        whenLostForGood(stage.canvas, renew, signal);
        stage.requestDraw();
      })
      .catch(onFailure);
  }

  renew();
  return () => lifetime?.abort();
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
