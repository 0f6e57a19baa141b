// Sizes a board and follows it as it scrolls and zooms. The `grid` is an element as large as the
// whole board, inside a scrolling `viewport`, so wheels, scroll bars and screen readers all work.

import { type Cell, isInside } from '../cell.ts';
import type { Point, Surface } from '../input/touch.ts';
import {
  type BoardMode,
  type CameraPosition,
  MAX_CELL,
  MIN_CELL,
  type ScreenLayout,
  scrollToShow,
  startingCellSize,
  visibleRange,
} from './geometry.ts';
import type { Orientation } from './orientation.ts';

interface CameraOptions {
  readonly orientation: Orientation;
  readonly mode: BoardMode;
  /** From the settings. With none, the board fits the window until the player zooms. */
  readonly cellSize: number | undefined;
  readonly position: CameraPosition | undefined;
  onChange(screenLayout: ScreenLayout, position: CameraPosition): void;
}

export class Camera implements Surface {
  readonly viewport: HTMLElement;
  readonly #grid: HTMLElement;
  readonly #orientation: Orientation;
  readonly #options: CameraOptions;
  readonly #observer = new ResizeObserver(() => this.#layOut());
  /** The cell size that the player has zoomed to. */
  #zoomedCell: number | undefined;
  #cell = MIN_CELL;

  constructor(viewport: HTMLElement, grid: HTMLElement, options: CameraOptions) {
    this.viewport = viewport;
    this.#grid = grid;
    this.#orientation = options.orientation;
    this.#options = options;
    viewport.addEventListener('scroll', this.#measure);
    this.#observer.observe(viewport, { box: 'border-box' });
    if (options.position) this.moveTo(options.position);
    else this.#layOut();
  }

  destroy(): void {
    this.viewport.removeEventListener('scroll', this.#measure);
    this.#observer.disconnect();
  }

  cellAt(point: Point): Cell | undefined {
    const viewport = this.viewport;
    const { left, top } = viewport.getBoundingClientRect();
    const seen = { width: viewport.clientWidth, height: viewport.clientHeight };
    if (!isInside({ x: point.x - left, y: point.y - top }, seen)) return undefined;
    const { x, y } = this.#toBoard(point);
    const place = { x: Math.floor(x), y: Math.floor(y) };
    return isInside(place, this.#orientation.size) ? this.#orientation.cellAt(place) : undefined;
  }

  panBy(dx: number, dy: number): void {
    this.viewport.scrollBy(-dx, -dy);
    this.#measure();
  }

  /** Keeps the spot under `around`, or under the middle of the window, where it is. */
  zoomBy(factor: number, around: Point = this.#middle()): void {
    const before = this.#toBoard(around);
    this.#zoomedCell = Math.max(
      MIN_CELL,
      Math.min((this.#zoomedCell ?? this.#cell) * factor, MAX_CELL),
    );
    this.#resize();
    const after = this.#toBoard(around);
    this.panBy((after.x - before.x) * this.#cell, (after.y - before.y) * this.#cell);
  }

  /** Where a cell lies in the browser's window. */
  rectOf(cell: Cell): DOMRect {
    const { x, y } = this.#orientation.placeOf(cell);
    const { left, top } = this.#grid.getBoundingClientRect();
    return new DOMRect(left + x * this.#cell, top + y * this.#cell, this.#cell, this.#cell);
  }

  scrollIntoView(cell: Cell): void {
    // The viewport may have changed size in this very frame.
    this.#resize();
    const { x, y } = this.#orientation.placeOf(cell);
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = this.viewport;
    const size = this.#cell;
    this.viewport.scrollTo(
      scrollToShow(x, scrollLeft / size, clientWidth / size) * size,
      scrollToShow(y, scrollTop / size, clientHeight / size) * size,
    );
    this.#measure();
  }

  moveTo(position: CameraPosition): void {
    this.#zoomedCell = position.cellSize;
    this.#resize();
    const { x, y } = this.#orientation.placeOf(position);
    const { width, height } = this.viewport.getBoundingClientRect();
    // A whole number names a cell, whose middle is half a cell further on.
    this.viewport.scrollTo((x + 0.5) * this.#cell - width / 2, (y + 0.5) * this.#cell - height / 2);
    this.#measure();
  }

  #middle(): Point {
    const { left, top, width, height } = this.viewport.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** In columns and rows, with their fractions. */
  #toBoard({ x, y }: Point): Point {
    const { left, top } = this.#grid.getBoundingClientRect();
    return { x: (x - left) / this.#cell, y: (y - top) / this.#cell };
  }

  #layOut(): void {
    this.#resize();
    this.#measure();
  }

  #resize(): void {
    const pointer = matchMedia('(pointer: coarse)').matches ? 'finger' : 'mouse';
    const use = this.#options.mode === 'play' ? pointer : 'watch';
    const room = this.viewport.getBoundingClientRect();
    const size =
      this.#zoomedCell ??
      this.#options.cellSize ??
      startingCellSize(this.#orientation.size, room, use);
    this.#cell = Math.floor(size * devicePixelRatio) / devicePixelRatio;
    this.#grid.style.setProperty('--cell', `${this.#cell}px`);
    this.#grid.style.width = `${this.#orientation.size.width * this.#cell}px`;
    this.#grid.style.height = `${this.#orientation.size.height * this.#cell}px`;
  }

  readonly #measure = (): void => {
    const room = this.viewport.getBoundingClientRect();
    const grid = this.#grid.getBoundingClientRect();
    const corner = { x: grid.left - room.left, y: grid.top - room.top };
    const resolution = devicePixelRatio;
    const { offsetWidth, offsetHeight, clientWidth, clientHeight } = this.viewport;
    const middle = this.#orientation.cellAt({
      x: (room.width / 2 - corner.x) / this.#cell - 0.5,
      y: (room.height / 2 - corner.y) / this.#cell - 0.5,
    });
    const screenLayout = {
      cell: Math.round(this.#cell * resolution),
      x: Math.round(corner.x * resolution),
      y: Math.round(corner.y * resolution),
      resolution,
      bars: { right: `${offsetWidth - clientWidth}px`, bottom: `${offsetHeight - clientHeight}px` },
      visible: visibleRange(this.#orientation.size, room, corner, this.#cell),
    };
    this.#options.onChange(screenLayout, { ...middle, cellSize: this.#zoomedCell });
  };
}
