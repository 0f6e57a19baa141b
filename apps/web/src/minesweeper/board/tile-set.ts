import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import type { Theme } from './themes.ts';
import { CELL_TILES, drawTile, RISK_TILES, type Tile } from './tiles.ts';

/** The tiles of one theme, drawn at exactly the size that they are shown, so that none is scaled. */
export class TileSet {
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
      const frame = new Rectangle(column * size, row * size, size, size);
      pen.setTransform(1, 0, 0, 1, frame.x, frame.y);
      drawTile(pen, tile, this.theme, size);
      this.#textures.set(tile, new Texture({ source, frame }));
    });
    this.#sheets.push(source);
  }
}
