import type { GameTypes, Point } from '@games/kernel/contract';
import type { Picture } from '../games/plugin.ts';
import { ESCAPE } from './keys.ts';
import type { Size } from './terminal.ts';

const CELL_COLUMNS = 2;
/** Cells that stay in sight beyond the focus. */
const MARGIN = 3;

export interface Scene {
  view: GameTypes['view'];
  picture: Picture;
  footer: readonly string[];
  cursor?: Point;
}

/** The part of a board that fits the terminal. It scrolls only as far as it has to. */
export class Viewport {
  #left = 0;
  #top = 0;
  #width = 0;
  #height = 0;
  #isFollowing = true;

  render({ view, picture, footer, cursor }: Scene, { columns, lines }: Size): string[] {
    const below = ['', ...picture.caption, ...footer];
    const focus = this.#isFollowing ? (cursor ?? picture.focus) : undefined;
    this.#width = Math.min(view.width, Math.floor(columns / CELL_COLUMNS));
    this.#height = Math.min(view.height, Math.max(1, lines - below.length));
    this.#left = scroll(this.#left, focus?.x, this.#width, view.width);
    this.#top = scroll(this.#top, focus?.y, this.#height, view.height);

    const paintCell = (x: number, y: number): string =>
      x === cursor?.x && y === cursor.y ? highlight(picture.cell(x, y)) : picture.cell(x, y);
    const board = Array.from({ length: this.#height }, (_, line) =>
      Array.from({ length: this.#width }, (_, at) => paintCell(this.#left + at, this.#top + line)),
    );
    return [...board.map((cells) => cells.join('')), ...below].slice(0, lines);
  }

  /** Scrolls by half of what is in sight, and follows nothing from then on. */
  pan({ x, y }: Point): void {
    this.#isFollowing = false;
    this.#left += x * Math.ceil(this.#width / 2);
    this.#top += y * Math.ceil(this.#height / 2);
  }

  /** The cell that was last drawn at a column and line of the terminal. */
  cellAt({ x: column, y: line }: Point): Point | undefined {
    const x = Math.floor(column / CELL_COLUMNS);
    const isOnBoard = x >= 0 && x < this.#width && line >= 0 && line < this.#height;
    return isOnBoard ? { x: this.#left + x, y: this.#top + line } : undefined;
  }
}

function scroll(start: number, focus: number | undefined, visible: number, whole: number): number {
  const margin = Math.min(MARGIN, Math.floor((visible - 1) / 2));
  const following =
    focus === undefined
      ? start
      : Math.min(focus - margin, Math.max(start, focus + margin + 1 - visible));
  return Math.max(0, Math.min(following, whole - visible));
}

/** Reverse video is no colour, so the cursor shows under NO_COLOR too. */
function highlight(cell: string): string {
  return `${ESCAPE}[7m${cell}${ESCAPE}[27m`;
}
