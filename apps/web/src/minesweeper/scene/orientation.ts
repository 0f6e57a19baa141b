// Turns a wide board upright on a phone.

import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Cell, Size } from '../cell.ts';
import type { BoardMode } from './geometry.ts';

/** How a board lies on the screen. A *place* is a column and row as the player sees them. */
export interface Orientation {
  /** In places. */
  readonly size: Size;
  placeOf(cell: Cell): Cell;
  cellAt(place: Cell): Cell;
  /** The characters of a view that lie in one row of places. */
  lineAt(rows: readonly string[], y: number): string;
}

const narrowQuery = globalThis.matchMedia?.('(orientation: portrait) and (max-width: 700px)');
const isNarrow = signal(narrowQuery?.matches);
narrowQuery?.addEventListener('change', ({ matches }) => {
  isNarrow.value = matches;
});

/** A replay lies as it was recorded: the viewer's controls leave no tall room to turn it into. */
export function useOrientation({ width, height }: Size, mode: BoardMode): Orientation {
  const narrow = isNarrow.value && mode === 'play';
  return useMemo(() => orient({ width, height }, narrow), [width, height, narrow]);
}

/** Gives a wide board a quarter turn clockwise when the screen is `narrow`. */
export function orient({ width, height }: Size, narrow: boolean): Orientation {
  if (!narrow || width <= height) {
    return {
      size: { width, height },
      placeOf: (cell) => cell,
      cellAt: (place) => place,
      lineAt: (rows, y) => rows[y] ?? '',
    };
  }
  return {
    size: { width: height, height: width },
    placeOf: ({ x, y }) => ({ x: height - 1 - y, y: x }),
    cellAt: ({ x, y }) => ({ x: y, y: height - 1 - x }),
    lineAt: (rows, y) => rows.reduce((line, row) => row[y] + line, ''),
  };
}
