import { type Cell, isInside } from '../cell.ts';
import type { Point, Surface } from '../input/touch.ts';
import {
  type Framing,
  MAX_CELL,
  MIN_CELL,
  type Purpose,
  rangeInSight,
  scrollToShow,
  startingCellSize,
} from './geometry.ts';
import type { Orientation } from './orientation.ts';

interface CameraOptions {
  readonly orientation: Orientation;
  readonly purpose: Purpose;
  readonly cellSize: number | undefined;
  onChange(framing: Framing): void;
}

/**
 * Sizes a board and follows it as it scrolls. The `sheet` is an element as large as the whole
 * board, inside a scrolling `viewport`, so wheels, scroll bars and screen readers all just work.
 */
export class Camera implements Surface {
  readonly viewport: HTMLElement;
  readonly #sheet: HTMLElement;
  readonly #orientation: Orientation;
  readonly #options: CameraOptions;
  readonly #observer = new ResizeObserver(() => this.#layOut());
  /** The cell size that the player asked for. With none, the board fits the window. */
  #wanted: number | undefined;
  #cell = MIN_CELL;

  constructor(viewport: HTMLElement, sheet: HTMLElement, options: CameraOptions) {
    this.viewport = viewport;
    this.#sheet = sheet;
    this.#orientation = options.orientation;
    this.#options = options;
    this.#wanted = options.cellSize;
    viewport.addEventListener('scroll', this.#measure);
    this.#observer.observe(viewport, { box: 'border-box' });
    this.#layOut();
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
    this.#wanted = Math.max(MIN_CELL, Math.min((this.#wanted ?? this.#cell) * factor, MAX_CELL));
    this.#resize();
    const after = this.#toBoard(around);
    this.panBy((after.x - before.x) * this.#cell, (after.y - before.y) * this.#cell);
  }

  bringIntoSight(cell: Cell): void {
    const { x, y } = this.#orientation.placeOf(cell);
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = this.viewport;
    const size = this.#cell;
    this.viewport.scrollTo(
      scrollToShow(x, scrollLeft / size, clientWidth / size) * size,
      scrollToShow(y, scrollTop / size, clientHeight / size) * size,
    );
    this.#measure();
  }

  #middle(): Point {
    const { left, top, width, height } = this.viewport.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** In columns and rows, with their fractions. */
  #toBoard({ x, y }: Point): Point {
    const { left, top } = this.#sheet.getBoundingClientRect();
    return { x: (x - left) / this.#cell, y: (y - top) / this.#cell };
  }

  #layOut(): void {
    this.#resize();
    this.#measure();
  }

  #resize(): void {
    const pointer = matchMedia('(pointer: coarse)').matches ? 'finger' : 'mouse';
    const use = this.#options.purpose === 'play' ? pointer : 'watch';
    const room = this.viewport.getBoundingClientRect();
    const size = this.#wanted ?? startingCellSize(this.#orientation.size, room, use);
    this.#cell = Math.floor(size * devicePixelRatio) / devicePixelRatio;
    this.#sheet.style.setProperty('--cell', `${this.#cell}px`);
    this.#sheet.style.width = `${this.#orientation.size.width * this.#cell}px`;
    this.#sheet.style.height = `${this.#orientation.size.height * this.#cell}px`;
  }

  readonly #measure = (): void => {
    const room = this.viewport.getBoundingClientRect();
    const sheet = this.#sheet.getBoundingClientRect();
    const corner = { x: sheet.left - room.left, y: sheet.top - room.top };
    const resolution = devicePixelRatio;
    const { offsetWidth, offsetHeight, clientWidth, clientHeight } = this.viewport;
    this.#options.onChange({
      cell: Math.round(this.#cell * resolution),
      x: Math.round(corner.x * resolution),
      y: Math.round(corner.y * resolution),
      resolution,
      bars: { right: `${offsetWidth - clientWidth}px`, bottom: `${offsetHeight - clientHeight}px` },
      inSight: rangeInSight(this.#orientation.size, room, corner, this.#cell),
    });
  };
}
