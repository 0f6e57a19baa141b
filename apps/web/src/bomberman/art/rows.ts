/** Pixels as text: one character for each, looked up in a palette. A dot is transparent. */
export type Rows = readonly string[];

export const CLEAR = '.';

/** Reads a picture out of a template literal, one row to a line. */
export function pixels([text = '']: TemplateStringsArray): Rows {
  return text.trim().split(/\s+/);
}

/** Reads pictures that stand side by side in a template literal, with spaces between them. */
export function strip([text = '']: TemplateStringsArray): (index: number) => Rows {
  const lines = text.trim().split('\n');
  return (index) => lines.map((line) => line.trim().split(/\s+/)[index] ?? '');
}

export function widthOf(rows: Rows): number {
  return rows[0]?.length ?? 0;
}

export function pixelAt(rows: Rows, x: number, y: number): string {
  return rows[y]?.[x] ?? CLEAR;
}

export function generate(
  width: number,
  height: number,
  pixel: (x: number, y: number) => string,
): Rows {
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let x = 0; x < width; x++) row += pixel(x, y);
    return row;
  });
}

export function blank(width: number, height: number): Rows {
  return generate(width, height, () => CLEAR);
}

export function mapPixels(
  rows: Rows,
  change: (pixel: string, x: number, y: number) => string,
): Rows {
  return generate(widthOf(rows), rows.length, (x, y) => change(pixelAt(rows, x, y), x, y));
}

export function mirror(rows: Rows): Rows {
  return rows.map((row) => [...row].reverse().join(''));
}

export function flip(rows: Rows): Rows {
  return rows.toReversed();
}

/** A quarter turn clockwise. */
export function turn(rows: Rows): Rows {
  return generate(rows.length, widthOf(rows), (x, y) => pixelAt(rows, y, rows.length - 1 - x));
}

/** Replaces each character of `from` with the one at the same place in `to`. */
export function recolor(rows: Rows, from: string, to: string): Rows {
  return mapPixels(rows, (pixel) => to[from.indexOf(pixel)] ?? pixel);
}

/** Draws `top` over `base`. What sticks out of `base` is cut off. */
export function overlay(base: Rows, top: Rows, left = 0, down = 0): Rows {
  return mapPixels(base, (pixel, x, y) => {
    const over = pixelAt(top, x - left, y - down);
    return over === CLEAR ? pixel : over;
  });
}

/** Grows the picture by a pixel on every side, and draws a line of `color` around its shape. */
export function outline(rows: Rows, color: string, corners: 'square' | 'round' = 'square'): Rows {
  const around = [-1, 0, 1];
  const isSet = (x: number, y: number): boolean => pixelAt(rows, x - 1, y - 1) !== CLEAR;
  const touches = (x: number, y: number): boolean =>
    corners === 'round'
      ? around.some((step) => isSet(x + step, y) || isSet(x, y + step))
      : around.some((dx) => around.some((dy) => isSet(x + dx, y + dy)));
  return generate(widthOf(rows) + 2, rows.length + 2, (x, y) => {
    if (isSet(x, y)) return pixelAt(rows, x - 1, y - 1);
    return touches(x, y) ? color : CLEAR;
  });
}
