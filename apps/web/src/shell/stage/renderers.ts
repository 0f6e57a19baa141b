import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, type Renderer, Ticker } from 'pixi.js';

// A browser allows few WebGL contexts and is slow to make one, so screens hand theirs on.
const idle: Renderer[] = [];

// Left alone, Pixi's housekeeping asks for every frame, even while nothing moves.
Ticker.system.autoStart = false;

export async function takeRenderer(): Promise<Renderer> {
  const renderer = idle.pop();
  // After a crash of the graphics driver, WebGL may be gone although Pixi remembers that it worked.
  if (!renderer) return createRenderer('webgl').catch(() => createRenderer('canvas'));
  if (!isLost(renderer) && !isOutdated(renderer)) return renderer;
  renderer.destroy();
  return takeRenderer();
}

export function releaseRenderer(renderer: Renderer): void {
  renderer.canvas.remove();
  renderer.resize(1, 1, 1);
  idle.push(renderer);
}

export function isLost(renderer: Renderer): boolean {
  return 'gl' in renderer && renderer.gl.isContextLost();
}

/** Code that was loaded later may have taught Pixi to draw things that this renderer cannot. */
function isOutdated(renderer: Renderer): boolean {
  // biome-ignore lint/complexity/useLiteralKeys: Pixi offers its list of pipes in no public way
  return renderer['config'].renderPipes.some(({ name }) => !(name in renderer.renderPipes));
}

/** Lets Pixi free what has long gone unused. */
export function doHousekeeping(): void {
  Ticker.system.update();
}

export function countTextures(renderer: Renderer): number {
  return 'gl' in renderer ? renderer.texture.managedTextures.filter(Boolean).length : 0;
}

function createRenderer(kind: 'webgl' | 'canvas'): Promise<Renderer> {
  return autoDetectRenderer({
    preference: [kind],
    width: 1,
    height: 1,
    backgroundAlpha: 0,
    antialias: false,
    roundPixels: true,
    // Input and accessibility belong to the DOM here, so Pixi's own are not loaded.
    skipExtensionImports: true,
  });
}
