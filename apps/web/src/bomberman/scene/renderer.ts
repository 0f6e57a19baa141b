// Draws an animator's sprites on a PixiJS stage. The terrain is repainted only when it changes.

import type { Stage } from '../../shell/stage/stage.ts';
import { TILE } from '../art/palette.ts';
import { SHEET } from '../art/sheet.ts';
import type { SceneAnimator } from './animator.ts';
import type { SceneOptions } from './frame.ts';
import { createLayer } from './layer.ts';
import { stillTerrain, tileArt } from './terrain.ts';

interface RenderState {
  animator: SceneAnimator;
  options: SceneOptions;
  ticksSince: number;
  /** Tiles of wall around the map. */
  margin: number;
  /** CSS pixels for each pixel of art. */
  scale: number;
}

export interface Renderer {
  /** `soon` waits for the next frame, so that several changes in a row cost one draw. */
  show(state: RenderState, when: 'now' | 'soon'): void;
}

export function createRenderer(stage: Stage): Renderer {
  const terrain = createLayer();
  const action = createLayer();
  stage.root.addChild(terrain.container, action.container);
  let paintedTerrain = '';

  function paintTerrain({ animator, options, margin }: RenderState): void {
    const rows = stillTerrain(animator.view);
    const wanted = [options.world, margin, ...rows].join();
    if (wanted === paintedTerrain) return;
    paintedTerrain = wanted;
    const map = { tiles: SHEET.worlds[options.world], rows, margin };
    terrain.repaint((draw) => {
      for (let y = -margin; y < animator.view.height + margin; y++) {
        for (let x = -margin; x < animator.view.width + margin; x++) {
          draw(tileArt(map, x, y), x * TILE, y * TILE);
        }
      }
    });
  }

  function show(state: RenderState, when: 'now' | 'soon'): void {
    const { animator, options, ticksSince, margin, scale } = state;
    paintTerrain(state);
    const shake = action.repaint((draw) => animator.paint(draw, options, ticksSince));
    for (const { container } of [terrain, action]) {
      container.scale.set(scale);
      container.position.set((margin * TILE + shake.x) * scale, (margin * TILE + shake.y) * scale);
    }
    if (when === 'now') stage.draw();
    else stage.requestDraw();
  }

  return { show };
}
