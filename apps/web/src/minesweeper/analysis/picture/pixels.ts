// Pictures as pixels, and the arithmetic of colours.

/** Four bytes for each pixel, row by row, as in `ImageData`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** In pixels, with fractions. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Colour = readonly [red: number, green: number, blue: number];

/** The mean of the pixels in a box, or of the nearest ones if it is too thin or off the picture. */
export function meanColour(
  picture: Picture,
  x: number,
  y: number,
  width: number,
  height: number,
): Colour {
  const { data } = picture;
  const left = firstPixel(x, width, picture.width);
  const top = firstPixel(y, height, picture.height);
  const right = Math.max(left + 1, Math.min(Math.round(x + width), picture.width));
  const bottom = Math.max(top + 1, Math.min(Math.round(y + height), picture.height));
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let row = top; row < bottom; row++) {
    const end = 4 * (row * picture.width + right);
    for (let at = 4 * (row * picture.width + left); at < end; at += 4) {
      red += data[at] ?? 0;
      green += data[at + 1] ?? 0;
      blue += data[at + 2] ?? 0;
    }
  }
  const count = (right - left) * (bottom - top);
  return [red / count, green / count, blue / count];
}

function firstPixel(start: number, length: number, limit: number): number {
  const pixel = Math.floor(start + Math.min(length, 1) / 2);
  return Math.max(0, Math.min(pixel, limit - 1));
}

/** Half as wide and high, which evens out blur and noise. */
export function halve({ width, height, data }: Picture): Picture {
  const half = { width: width >> 1, height: height >> 1 };
  const result = new Uint8Array(4 * half.width * half.height);
  for (let y = 0, to = 0; y < half.height; y++) {
    for (let x = 0, from = 8 * y * width; x < half.width; x++, from += 4) {
      for (let channel = 0; channel < 4; channel++, from++) {
        const below = from + 4 * width;
        const sum =
          (data[from] ?? 0) + (data[from + 4] ?? 0) + (data[below] ?? 0) + (data[below + 4] ?? 0);
        result[to++] = sum >> 2;
      }
    }
  }
  return { ...half, data: result };
}

/** Reads `#rrggbb`, or `#rrggbbaa` as it looks over `under`. */
export function parseColour(text: string, under: Colour = [0, 0, 0]): Colour {
  const byte = (index: number): number =>
    Number.parseInt(text.slice(1 + 2 * index, 3 + 2 * index) || 'ff', 16);
  const blend = (index: 0 | 1 | 2): number =>
    under[index] + ((byte(index) - under[index]) * byte(3)) / 255;
  return [blend(0), blend(1), blend(2)];
}

export function minus(a: Colour, b: Colour): Colour {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function dot(a: Colour, b: Colour): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function distance(a: Colour, b: Colour): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

export function chromaOf(colour: Colour): number {
  return Math.max(colour[0], colour[1], colour[2]) - Math.min(colour[0], colour[1], colour[2]);
}

export function median(values: readonly number[]): number {
  return new Float32Array(values).sort()[values.length >> 1] ?? 0;
}

export function medianColour(colours: readonly Colour[]): Colour {
  const channel = (index: 0 | 1 | 2): number => median(colours.map((colour) => colour[index]));
  return [channel(0), channel(1), channel(2)];
}
