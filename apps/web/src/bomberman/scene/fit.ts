export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Fit {
  /** CSS pixels of canvas for each pixel of art. It is a whole number of device pixels. */
  readonly scale: number;
  /** What the browser then scales the canvas by: 1, or less to make it fit. */
  readonly shrink: number;
}

/** A board this much smaller than its box is a fair price for pixels that are all alike. */
const CLOSE_ENOUGH = 0.92;

/**
 * Pixel art stretched by a fraction gets columns of uneven width. So it is drawn at a whole scale,
 * and where the one below would waste room, drawn at the one above and shrunk smoothly.
 */
export function fitBoard(board: Size, box: Size, pixelRatio: number): Fit {
  const wanted = Math.min(box.width / board.width, box.height / board.height) * pixelRatio;
  const below = Math.floor(wanted);
  if (below > 0 && below >= wanted * CLOSE_ENOUGH) return { scale: below / pixelRatio, shrink: 1 };
  return { scale: (below + 1) / pixelRatio, shrink: wanted / (below + 1) };
}
