import { THEMES } from '../../scene/themes.ts';
import { drawTile } from '../../scene/tiles.ts';
import { meanColour, parseColour } from './pixels.ts';

/** A picture with a pen that fills rectangles, as a canvas does. */
export function blankPicture(width, height, background) {
  const data = new Uint8ClampedArray(4 * width * height);
  const pen = {
    fillStyle: background,
    origin: [0, 0],
    fillRect(x, y, across, down) {
      const isOpaque = this.fillStyle.length === '#rrggbb'.length;
      const solid = parseColour(this.fillStyle);
      for (let row = 0; row < down; row++) {
        const first = 4 * ((this.origin[1] + y + row) * width + this.origin[0] + x);
        for (let at = first; at < first + 4 * across; at += 4)
          data.set(
            isOpaque ? solid : parseColour(this.fillStyle, [...data.subarray(at, at + 3)]),
            at,
          );
      }
    },
    fill(colour, ...rectangle) {
      this.fillStyle = colour;
      this.fillRect(...rectangle);
    },
  };
  pen.fillRect(0, 0, width, height);
  return { width, height, data, pen };
}

/** Rows of tiles as the app draws them, in a grey window with a sunken frame and a title bar. */
export function screenshot(tiles, theme, size) {
  const [width, height] = [tiles[0].length * size, tiles.length * size];
  const picture = blankPicture(width + 70, height + 90, '#008080');
  const { pen } = picture;
  pen.fill('#c0c0c0', 21, 13, width + 24, height + 52);
  pen.fill('#000080', 24, 16, width + 18, 18);
  pen.fill('#ffffff', 30, 50, width + 6, height + 6);
  pen.fill('#808080', 30, 50, width + 3, height + 3);
  tiles.forEach((row, y) => {
    [...row].forEach((tile, x) => {
      pen.origin = [33 + x * size, 53 + y * size];
      drawTile(pen, tile, THEMES[theme], size);
    });
  });
  pen.origin = [0, 0];
  return picture;
}

/** Scales a picture, by the nearest pixel or with bilinear smoothing. */
export function zoomed(picture, zoom, smooths) {
  const [width, height] = [picture.width, picture.height].map((side) => Math.floor(side * zoom));
  const data = new Uint8ClampedArray(4 * width * height);
  const pixel = (x, y) => meanColour(picture, x, y, 1, 1);
  const mix = (a, b, share) => a.map((value, channel) => value + (b[channel] - value) * share);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [u, v] = [(x + 0.5) / zoom - 0.5, (y + 0.5) / zoom - 0.5];
      const [left, top] = [Math.floor(u), Math.floor(v)];
      const along = (row) => mix(pixel(left, row), pixel(left + 1, row), u - left);
      data.set(
        smooths ? mix(along(top), along(top + 1), v - top) : pixel(u, v),
        4 * (y * width + x),
      );
    }
  }
  return { width, height, data };
}
