import { fitBoard, type Size } from './fit.ts';
import './viewport.css';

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
