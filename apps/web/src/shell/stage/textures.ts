import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { type PixelArt, sizeOf, toPixels } from './pixel-art.ts';

const ATLAS_WIDTH = 1024;
/** Each picture's edge is repeated this far outward, so that no neighbour shows in a seam. */
const BLEED = 1;

/** Packs pictures into one texture on the GPU. It is meant to last as long as the page. */
export function createAtlas<K extends string>(arts: Record<K, PixelArt>): Record<K, Texture> {
  const placed = layOut(Object.entries<PixelArt>(arts));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, ...placed.map(({ frame }) => frame.right + BLEED));
  canvas.height = Math.max(1, ...placed.map(({ frame }) => frame.bottom + BLEED));
  const context = canvas.getContext('2d');
  for (const { art, frame } of placed) {
    const { width, height, data } = toPixels(withBleed(art));
    context?.putImageData(new ImageData(data, width, height), frame.x - BLEED, frame.y - BLEED);
  }
  const source = new CanvasSource({ resource: canvas, scaleMode: 'nearest', transparent: true });
  const textures = placed.map(({ name, frame }) => [name, new Texture({ source, frame })]);
  return Object.fromEntries(textures);
}

interface Placed {
  name: string;
  art: PixelArt;
  frame: Rectangle;
}

/** Left to right, in shelves as tall as their tallest picture. */
function layOut(arts: [string, PixelArt][]): Placed[] {
  let [x, y, nextShelf] = [0, 0, 0];
  return arts.map(([name, art]) => {
    const { width, height } = sizeOf(art);
    if (x + width + 2 * BLEED > ATLAS_WIDTH) [x, y] = [0, nextShelf];
    const frame = new Rectangle(x + BLEED, y + BLEED, width, height);
    x = frame.right + BLEED;
    nextShelf = Math.max(nextShelf, frame.bottom + BLEED);
    return { name, art, frame };
  });
}

function withBleed({ rows, palette }: PixelArt): PixelArt {
  const wider = rows.map((row) => row.slice(0, BLEED) + row + row.slice(-BLEED));
  return { rows: [...wider.slice(0, BLEED), ...wider, ...wider.slice(-BLEED)], palette };
}
