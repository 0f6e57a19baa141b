// Cell sizes, and the arithmetic of which part of a board is visible.

import type { Cell, Size } from '../cell.ts';

/** Cell sizes, in CSS pixels. */
export const MIN_CELL = 10;
export const MAX_CELL = 72;
const FINGER_CELL = 32;
const MOUSE_CELL = 15;
const SCROLLED_CELL = 24;
const LARGEST_FITTED_CELL = 48;

export const ZOOM_STEP = 1.25;

export type BoardMode = 'play' | 'watch';

/** The cell, with fractions, that is in the middle of the window. */
export interface CameraPosition extends Cell {
  /** Only if the player has zoomed. */
  readonly cellSize?: number;
}

/** Columns and rows; `right` and `bottom` are the first ones outside. */
export interface Range {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where a board lies in its window, in whole device pixels, so that nothing blurs. */
export interface ScreenLayout {
  readonly cell: number;
  /** The board's top left corner. */
  readonly x: number;
  readonly y: number;
  /** Device pixels to a CSS pixel. */
  readonly resolution: number;
  readonly visible: Range;
  /** The room that scroll bars take, as CSS lengths. */
  readonly bars: { readonly right: string; readonly bottom: string };
}

/** The size at which the whole board shows, unless its cells would be too small for its use. */
export function startingCellSize(
  board: Size,
  room: Size,
  use: 'finger' | 'mouse' | 'watch',
): number {
  const fitted = Math.min(room.width / board.width, room.height / board.height);
  const size = Math.min(fitted, LARGEST_FITTED_CELL);
  if (use === 'finger') return Math.max(size, FINGER_CELL);
  return size >= (use === 'mouse' ? MOUSE_CELL : MIN_CELL) ? size : SCROLLED_CELL;
}

/** The places that a window of size `room` shows, wholly or in part. */
export function visibleRange(board: Size, room: Size, corner: Cell, cell: number): Range {
  return {
    left: Math.max(0, Math.floor(-corner.x / cell)),
    top: Math.max(0, Math.floor(-corner.y / cell)),
    right: Math.min(board.width, Math.ceil((room.width - corner.x) / cell)),
    bottom: Math.min(board.height, Math.ceil((room.height - corner.y) / cell)),
  };
}

/**
 * How far to scroll along one axis, in cells, to show a cell with its neighbours. One that is near
 * moves the board as little as it takes; one that is far away comes to the middle.
 */
export function scrollToShow(index: number, scroll: number, length: number): number {
  const isNear = index + 2 > scroll && index - 1 < scroll + length;
  if (!isNear) return index + 0.5 - length / 2;
  return Math.min(Math.max(scroll, index + 2 - length), index - 1);
}

/** The part of `range` that is nearest to `centre` and no larger than `limit`. */
export function cropAround(range: Range, centre: Cell, limit: Size): Range {
  const crop = (from: number, to: number, middle: number, length: number): number =>
    Math.max(from, Math.min(middle - Math.floor(length / 2), to - length));
  const left = crop(range.left, range.right, centre.x, limit.width);
  const top = crop(range.top, range.bottom, centre.y, limit.height);
  return {
    left,
    top,
    right: Math.min(range.right, left + limit.width),
    bottom: Math.min(range.bottom, top + limit.height),
  };
}

/** The sides on which the board goes on out of sight. */
export function hiddenEdges(visible: Range, { width, height }: Size): (keyof Range)[] {
  const whole = { left: 0, top: 0, right: width, bottom: height };
  return (['left', 'top', 'right', 'bottom'] as const).filter(
    (edge) => visible[edge] !== whole[edge],
  );
}

export function contains({ left, top, right, bottom }: Range, { x, y }: Cell): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}
