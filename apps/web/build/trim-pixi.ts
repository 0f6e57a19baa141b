// PixiJS registers every built-in feature when it is imported, so a bundler can drop none of them.
// The app draws only sprites, from canvases. This replaces each other feature with an extension of
// no type, which Pixi accepts and never uses. To use one of them, take it off the list.

import type { Plugin } from 'vite';

/** Each is the name of a module of Pixi, and of its one export. */
const UNUSED = Object.values({
  masks: ['AlphaMask', 'AlphaMaskPipe', 'StencilMask', 'StencilMaskPipe', 'GlStencilSystem'],
  filters: ['GlBackBufferSystem'],
  shapes: ['GlGraphicsAdaptor', 'GlMeshAdaptor', 'ParticleBuffer'],
  shapesWithoutWebGl: [
    'CanvasGraphicsAdaptor',
    'CanvasGraphicsPipe',
    'CanvasGraphicsContextSystem',
  ],
  masksWithoutWebGl: ['CanvasStencilMaskPipe'],
  assets: ['spritesheetAsset', 'VideoSource'],
  snapshots: ['ExtractSystem', 'GenerateTextureSystem'],
  webGpu: ['WebGPURenderer', 'GpuUboSystem'],
  inputAndAccessibility: ['browserExt', 'webworkerExt'],
  consoleBanner: ['HelloSystem'],
}).flat();

export function trimPixi(): Plugin {
  const missing = new Set(UNUSED);
  return {
    name: 'games:trim-pixi',
    apply: 'build',
    load: {
      filter: { id: new RegExp(`/pixi\\.js/lib/.*/(${UNUSED.join('|')})\\.mjs$`) },
      handler(id) {
        const name = id.slice(id.lastIndexOf('/') + 1, -'.mjs'.length);
        missing.delete(name);
        return `export class ${name} { static extension = { type: [] }; }`;
      },
    },
    buildEnd(error) {
      if (!error && missing.size > 0) this.error(`Pixi has no module ${[...missing].join(', ')}`);
    },
  };
}
