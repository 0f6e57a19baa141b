// Draws a board with PixiJS: one sprite for each visible cell, so that the board's size costs nothing.

import { CanvasSource, Container, Rectangle, Sprite, Texture } from 'pixi.js';
import type { Stage } from '../../shell/stage/stage.ts';
import { type Cell, includesCell } from '../cell.ts';
import type { Press } from '../input/controls.ts';
import { contains, type ScreenLayout } from './geometry.ts';
import type { Orientation } from './orientation.ts';
import { differsOnlyInRows, pressedCells, type Scene, tileAt } from './scene.ts';
import type { Theme } from './themes.ts';
import { CELL_TILES, drawTile, RISK_TILES, type Tile } from './tiles.ts';

export interface BoardFrame {
  readonly scene: Scene;
  readonly press: Press | undefined;
  readonly orientation: Orientation;
  readonly screenLayout: ScreenLayout;
  readonly theme: Theme;
}

export class BoardRenderer {
  readonly #stage: Stage;
  readonly #layer = new Container();
  readonly #sprites: Sprite[] = [];
  #tiles: TileSet | undefined;
  #rendered: BoardFrame | undefined;
  #pressed: readonly Cell[] = [];

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.root.addChild(this.#layer);
  }

  render(frame: BoardFrame): void {
    const { scene, press, orientation, screenLayout, theme } = frame;
    const { cell: size, visible, resolution } = screenLayout;
    const previous = this.#tiles;
    const tiles =
      previous?.theme === theme && previous.size === size ? previous : new TileSet(theme, size);
    const before = this.#rendered && isAlike(this.#rendered, frame) ? this.#rendered : undefined;
    // A press swaps textures: adding sprites would make Pixi rebuild its whole batch.
    const pressed = press ? pressedCells(scene, press) : [];
    const pressedTile = press?.move === 'flag' ? 'F' : 'pressed';
    const columns = visible.right - visible.left;
    const showCell = (place: Cell): void => {
      if (!contains(visible, place)) return;
      const cell = orientation.cellAt(place);
      const tile = includesCell(pressed, cell) ? pressedTile : tileAt(scene, cell);
      const index = (place.y - visible.top) * columns + place.x - visible.left;
      this.#show(index, tiles.get(tile), place.x * size, place.y * size);
    };
    const rowsBefore = before?.scene.rows ?? [];
    for (let y = visible.top; y < visible.bottom && rowsBefore !== scene.rows; y++) {
      const [was, line] = [orientation.lineAt(rowsBefore, y), orientation.lineAt(scene.rows, y)];
      if (was === line) continue;
      for (let x = visible.left; x < visible.right; x++) if (was[x] !== line[x]) showCell({ x, y });
    }
    for (const cell of [...this.#pressed, ...pressed]) showCell(orientation.placeOf(cell));
    this.#pressed = pressed;

    let used = columns * (visible.bottom - visible.top);
    for (const { cell, highlight } of scene.markers ?? []) {
      const place = orientation.placeOf(cell);
      if (!contains(visible, place)) continue;
      this.#show(used++, tiles.get(highlight), place.x * size, place.y * size);
    }
    for (const spare of this.#sprites.splice(used)) spare.destroy();

    this.#rendered = frame;
    this.#tiles = tiles;
    if (tiles !== previous) previous?.destroy();
    this.#layer.scale.set(1 / resolution);
    this.#layer.position.set(screenLayout.x / resolution, screenLayout.y / resolution);
    // A press changes about once a frame at most, so there is nothing to gain by waiting for one.
    if (before && before.press !== press) this.#stage.draw();
    else this.#stage.requestDraw();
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

/** If so, only the cells whose character has changed, and the pressed ones, need a new texture. */
function isAlike(a: BoardFrame, b: BoardFrame): boolean {
  return (
    a.screenLayout === b.screenLayout &&
    a.orientation === b.orientation &&
    a.theme === b.theme &&
    differsOnlyInRows(a.scene, b.scene)
  );
}

/** The tiles of one theme, drawn at exactly the size that they are shown, so that none is scaled. */
class TileSet {
  readonly theme: Theme;
  readonly size: number;
  readonly #textures = new Map<Tile, Texture>();
  readonly #sheets: CanvasSource[] = [];

  constructor(theme: Theme, size: number) {
    this.theme = theme;
    this.size = size;
    this.#addSheet(CELL_TILES);
  }

  get(tile: Tile): Texture {
    // Most games never show a probability.
    if (!this.#textures.has(tile) && RISK_TILES.includes(tile)) this.#addSheet(RISK_TILES);
    return this.#textures.get(tile) ?? Texture.EMPTY;
  }

  destroy(): void {
    for (const texture of this.#textures.values()) texture.destroy();
    for (const sheet of this.#sheets) sheet.destroy();
  }

  #addSheet(tiles: readonly Tile[]): void {
    const { size } = this;
    const columns = Math.ceil(Math.sqrt(tiles.length));
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = columns * size;
    // A canvas that is kept in main memory survives the loss of the graphics context.
    const pen = canvas.getContext('2d', { willReadFrequently: true });
    if (!pen) throw new Error('this browser cannot draw on a canvas');
    const source = new CanvasSource({ resource: canvas, scaleMode: 'nearest' });
    tiles.forEach((tile, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const area = new Rectangle(column * size, row * size, size, size);
      pen.setTransform(1, 0, 0, 1, area.x, area.y);
      drawTile(pen, tile, this.theme, size);
      this.#textures.set(tile, new Texture({ source, frame: area }));
    });
    this.#sheets.push(source);
  }
}
