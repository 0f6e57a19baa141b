import { Container } from 'pixi.js';
import {
  countTextures,
  doHousekeeping,
  isLost,
  releaseRenderer,
  takeRenderer,
} from './renderers.ts';

/** A canvas that fills an element, and draws only when it is asked to. */
export interface Stage {
  /** Its units are CSS pixels. */
  readonly root: Container;
  readonly canvas: HTMLCanvasElement;
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly resolution: number;
  /** Draws in the next frame, once however often it is called. */
  requestDraw(): void;
  /** Draws now: for a caller that has a frame loop of its own. */
  draw(): void;
  /** The listener lays the scene out anew; a draw follows. */
  onResize(listener: () => void): () => void;
  /** The largest scale up to `wanted` at which a pixel of art covers whole device pixels. */
  crispScale(wanted: number): number;
  /** Destroys all that is in `root`, textures apart. */
  destroy(): void;
}

const HOUSEKEEPING_MS = 1000;

export async function createStage(host: HTMLElement): Promise<Stage> {
  const renderer = await takeRenderer();
  const { canvas } = renderer;
  const root = new Container();
  const resizeListeners = new Set<() => void>();
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let pendingFrame: number | undefined;
  let draws = 0;
  let nextHousekeeping = 0;

  function draw(): void {
    if (pendingFrame !== undefined) cancelAnimationFrame(pendingFrame);
    pendingFrame = undefined;
    if (signal.aborted || isLost(renderer)) return;
    renderer.render(root);
    canvas.setAttribute('data-draws', String(++draws));
    if (performance.now() < nextHousekeeping) return;
    nextHousekeeping = performance.now() + HOUSEKEEPING_MS;
    doHousekeeping();
    canvas.dataset.textures = String(countTextures(renderer));
  }

  function requestDraw(): void {
    pendingFrame ??= requestAnimationFrame(() => {
      pendingFrame = undefined;
      draw();
    });
  }

  function fitHost(): void {
    const { clientWidth: width, clientHeight: height } = host;
    const resolution = devicePixelRatio;
    if (width === stage.width && height === stage.height && resolution === stage.resolution) return;
    Object.assign(stage, { width, height, resolution });
    // The canvas gets a whole number of device pixels, so that the browser never resamples it.
    const snap = (length: number): number =>
      Math.max(1, Math.floor(length * resolution)) / resolution;
    renderer.resize(snap(width), snap(height), resolution);
    canvas.style.width = `${snap(width)}px`;
    canvas.style.height = `${snap(height)}px`;
    for (const listener of resizeListeners) listener();
    // Resizing clears a canvas, and waiting for the next frame would show it blank.
    if (root.children.length > 0) draw();
  }

  function watchDensity(): void {
    const onChange = (): void => {
      fitHost();
      watchDensity();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', onChange, { once: true, signal });
  }

  const observer = new ResizeObserver(fitHost);
  const stage: Stage = {
    root,
    canvas,
    width: 0,
    height: 0,
    resolution: 0,
    draw,
    requestDraw,
    onResize(listener) {
      resizeListeners.add(listener);
      return () => resizeListeners.delete(listener);
    },
    crispScale(wanted) {
      const devicePixels = Math.floor(wanted * stage.resolution + 1e-6);
      return devicePixels >= 1 ? devicePixels / stage.resolution : wanted;
    },
    destroy() {
      if (signal.aborted) return;
      lifetime.abort();
      observer.disconnect();
      root.destroy({ children: true });
      releaseRenderer(renderer);
    },
  };

  canvas.className = 'stage';
  canvas.ariaHidden = 'true';
  canvas.dataset.draws = '0';
  canvas.addEventListener('webglcontextrestored', requestDraw, { signal });
  host.prepend(canvas);
  fitHost();
  watchDensity();
  observer.observe(host);
  return stage;
}
