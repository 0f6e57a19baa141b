import type { Stage } from '../../shell/stage.ts';
import { TILE } from '../art/palette.ts';
import { SHEET } from '../art/sheet.ts';
import type { Film } from './film.ts';
import type { Look } from './frame.ts';
import { createLayer } from './layer.ts';
import { stillTerrain, tileArt } from './terrain.ts';

export interface Shot {
  film: Film;
  look: Look;
  ticksSince: number;
  /** Tiles of wall around the map. */
  margin: number;
  /** CSS pixels for each pixel of art. */
  scale: number;
}

export interface Canvas {
  /** `soon` waits for the next frame, so that several changes in a row cost one draw. */
  show(shot: Shot, when: 'now' | 'soon'): void;
}

export function createCanvas(stage: Stage): Canvas {
  const terrain = createLayer();
  const action = createLayer();
  stage.root.addChild(terrain.container, action.container);
  let paintedTerrain = '';

  function paintTerrain({ film, look, margin }: Shot): void {
    const rows = stillTerrain(film.view);
    const wanted = [look.world, margin, ...rows].join();
    if (wanted === paintedTerrain) return;
    paintedTerrain = wanted;
    const landscape = { tiles: SHEET.worlds[look.world], rows, margin };
    terrain.repaint((brush) => {
      for (let y = -margin; y < film.view.height + margin; y++) {
        for (let x = -margin; x < film.view.width + margin; x++) {
          brush(tileArt(landscape, x, y), x * TILE, y * TILE);
        }
      }
    });
  }

  function show(shot: Shot, when: 'now' | 'soon'): void {
    const { film, look, ticksSince, margin, scale } = shot;
    paintTerrain(shot);
    const shake = action.repaint((brush) => film.paint(brush, look, ticksSince));
    for (const { container } of [terrain, action]) {
      container.scale.set(scale);
      container.position.set((margin * TILE + shake.x) * scale, (margin * TILE + shake.y) * scale);
    }
    if (when === 'now') stage.draw();
    else stage.requestDraw();
  }

  return { show };
}
