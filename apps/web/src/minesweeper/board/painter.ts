import { Container, Sprite, type Texture } from 'pixi.js';
import type { Stage } from '../../shell/stage.ts';
import { includesCell } from '../cell.ts';
import type { Press } from '../input/controls.ts';
import { contains, type Framing } from './geometry.ts';
import type { Orientation } from './orientation.ts';
import { pressedCells, type Scene, tileAt } from './scene.ts';
import type { Theme } from './themes.ts';
import { TileSet } from './tile-set.ts';

export interface Picture {
  readonly scene: Scene;
  readonly press: Press | undefined;
  readonly orientation: Orientation;
  readonly framing: Framing;
  readonly theme: Theme;
}

/** Draws a board with one sprite for each cell in sight, so that the board's size costs nothing. */
export class Painter {
  readonly #stage: Stage;
  readonly #layer = new Container();
  readonly #sprites: Sprite[] = [];
  #tiles: TileSet | undefined;
  #painted: Picture | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.root.addChild(this.#layer);
  }

  paint(picture: Picture): void {
    const { scene, press, orientation, framing, theme } = picture;
    const { cell: size, inSight, resolution } = framing;
    const previous = this.#tiles;
    const tiles =
      previous?.theme === theme && previous.size === size ? previous : new TileSet(theme, size);
    const unchanged = unchangedRows(this.#painted, picture);
    // A press swaps pictures: adding sprites would make Pixi rebuild its whole batch.
    const pressed = press ? pressedCells(scene, press) : [];
    let used = 0;
    for (let y = inSight.top; y < inSight.bottom; y++) {
      for (let x = inSight.left; x < inSight.right; x++, used++) {
        const cell = orientation.cellAt({ x, y });
        if (unchanged[cell.y]) continue;
        const tile = includesCell(pressed, cell) ? 'pressed' : tileAt(scene, cell);
        this.#show(used, tiles.get(tile), x * size, y * size);
      }
    }
    for (const { cell, highlight } of scene.markers ?? []) {
      const place = orientation.placeOf(cell);
      if (!contains(inSight, place)) continue;
      this.#show(used++, tiles.get(highlight), place.x * size, place.y * size);
    }
    for (const spare of this.#sprites.splice(used)) spare.destroy();

    this.#painted = picture;
    this.#tiles = tiles;
    if (tiles !== previous) previous?.destroy();
    this.#layer.scale.set(1 / resolution);
    this.#layer.position.set(framing.x / resolution, framing.y / resolution);
    this.#stage.requestDraw();
  }

  destroy(): void {
    this.#layer.destroy({ children: true });
    this.#tiles?.destroy();
  }

  #show(index: number, texture: Texture, x: number, y: number): void {
    this.#sprites[index] ??= this.#layer.addChild(new Sprite(texture));
    const sprite = this.#sprites[index];
    sprite.texture = texture;
    sprite.position.set(x, y);
  }
}

/** For each row of cells, whether it looks the same in both pictures. */
function unchangedRows(before: Picture | undefined, after: Picture): boolean[] {
  const isAlike =
    before &&
    (['framing', 'orientation', 'theme'] as const).every((key) => before[key] === after[key]) &&
    (['finalRows', 'probabilities', 'start'] as const).every(
      (key) => before.scene[key] === after.scene[key],
    );
  if (!isAlike) return [];
  const isNearPress = (y: number): boolean =>
    [before.press, after.press].some((press) => press && Math.abs(press.cell.y - y) <= 1);
  return after.scene.rows.map((row, y) => row === before.scene.rows[y] && !isNearPress(y));
}
