/** A picture drawn as text: one letter a pixel. A dot or a space is clear. */
export interface PixelArt {
  rows: readonly string[];
  /** By letter: `#rgb`, `#rrggbb` or `#rrggbbaa`. */
  palette: Readonly<Record<string, string>>;
}

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha, row by row. */
  data: Uint8ClampedArray<ArrayBuffer>;
}

const CHANNELS = 4;

/** Reads a picture from text that has a row to a line. */
export function parseArt(text: string, palette: PixelArt['palette']): PixelArt {
  return { rows: text.trim().split(/\s+/), palette };
}

export function sizeOf({ rows }: PixelArt): { width: number; height: number } {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** Calls `paint` for each pixel that is not clear. */
export function forEachPixel(
  art: PixelArt,
  paint: (x: number, y: number, color: string) => void,
): void {
  const { width } = sizeOf(art);
  art.rows.forEach((row, y) => {
    if (row.length !== width) {
      throw new Error(`pixel art row ${y} is ${row.length} wide, not ${width}: "${row}"`);
    }
    row.split('').forEach((letter, x) => {
      if (letter === '.' || letter === ' ') return;
      const color = art.palette[letter];
      if (!color) throw new Error(`pixel art row ${y} has "${letter}", which its palette lacks`);
      paint(x, y, color);
    });
  });
}

export function toPixels(art: PixelArt): Pixels {
  const { width, height } = sizeOf(art);
  const data = new Uint8ClampedArray(width * height * CHANNELS);
  const parsed = new Map(Object.values(art.palette).map((color) => [color, parseColor(color)]));
  forEachPixel(art, (x, y, color) => data.set(parsed.get(color) ?? [], (y * width + x) * CHANNELS));
  return { width, height, data };
}

function parseColor(color: string): number[] {
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) {
    throw new Error(`a pixel art colour must be #rgb, #rrggbb or #rrggbbaa, got "${color}"`);
  }
  const digits = color.length <= 5 ? color.slice(1).replace(/./g, '$&$&') : color.slice(1);
  return (digits.padEnd(8, 'f').match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

export function toCanvas(art: PixelArt): HTMLCanvasElement {
  const { width, height, data } = toPixels(art);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

export function toDataUrl(art: PixelArt): string {
  return toCanvas(art).toDataURL();
}

/** The picture facing the other way. */
export function mirror(art: PixelArt): PixelArt {
  return { ...art, rows: art.rows.map((row) => row.split('').reverse().join('')) };
}
