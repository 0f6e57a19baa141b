// Sizes and centres the board's canvas in the room that the page gives it, keeping its pixels even.

interface Size {
  readonly width: number;
  readonly height: number;
}

interface Fit {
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

/** A box of the board's own shape, as large as fits in the middle of its host. */
export interface Viewport {
  readonly element: HTMLElement;
  /** CSS pixels of `element` for each pixel of art. */
  readonly scale: number;
  /** In pixels of art. */
  setBoard(board: Size): void;
  destroy(): void;
}

export function createViewport(host: HTMLElement, onFit: () => void): Viewport {
  const element = host.appendChild(document.createElement('div'));
  element.className = 'bomb-viewport';
  let board: Size | undefined;
  let scale = 1;

  function layOut(): void {
    if (!board) return;
    const box = { width: host.clientWidth, height: host.clientHeight };
    const { shrink, ...fitted } = fitBoard(board, box, devicePixelRatio);
    scale = fitted.scale;
    const [width, height] = [board.width * scale, board.height * scale];
    const centre = (room: number): number =>
      Math.floor((room / 2) * devicePixelRatio) / devicePixelRatio;
    const [left, top] = [centre(box.width - width * shrink), centre(box.height - height * shrink)];
    element.style.width = `${Math.ceil(width)}px`;
    element.style.height = `${Math.ceil(height)}px`;
    element.style.transform = `translate(${left}px, ${top}px) scale(${shrink})`;
    onFit();
  }

  const observer = new ResizeObserver(layOut);
  observer.observe(host);

  return {
    element,
    get scale() {
      return scale;
    },
    setBoard(size) {
      board = size;
      layOut();
    },
    destroy() {
      observer.disconnect();
      element.remove();
    },
  };
}
