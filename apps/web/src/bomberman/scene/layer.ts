import { Container, Sprite, type Texture } from 'pixi.js';
import type { PixelArt } from '../../shell/stage/pixel-art.ts';
import { createAtlas } from '../../shell/stage/textures.ts';
import { listPictures } from '../art/sheet.ts';
import type { DrawSprite } from './frame.ts';

let atlas: Map<PixelArt, Texture | undefined> | undefined;

/** All worlds share one texture, made once, so a board is drawn in one batch and frees nothing. */
function textureOf(art: PixelArt): Texture {
  if (!atlas) {
    const pictures = listPictures();
    const textures = createAtlas(Object.fromEntries(pictures.entries()));
    atlas = new Map(pictures.map((picture, index) => [picture, textures[index]]));
  }
  const texture = atlas.get(art);
  if (!texture) throw new Error('A picture is missing from the sheet');
  return texture;
}

/** A container that is painted anew each time, with sprites kept from the time before. */
export interface Layer {
  readonly container: Container;
  repaint<Result>(paint: (draw: DrawSprite) => Result): Result;
}

export function createLayer(): Layer {
  // As a render group, a layer costs nothing in a frame that leaves it alone.
  const container = new Container<Sprite>({ isRenderGroup: true });
  let used = 0;

  const draw: DrawSprite = (art, left, top, opacity = 1) => {
    const sprite =
      container.children[used] ?? container.addChild(new Sprite({ roundPixels: true }));
    used++;
    sprite.texture = textureOf(art);
    sprite.position.set(left, top);
    sprite.alpha = opacity;
    sprite.visible = true;
  };

  return {
    container,
    repaint(paint) {
      used = 0;
      const result = paint(draw);
      for (const sprite of container.children.slice(used)) sprite.visible = false;
      return result;
    },
  };
}
