import type { Cell, Size } from '../cell.ts';

/** How a board lies on the screen. A *place* is a column and row as the player sees them. */
export interface Orientation {
  /** In places. */
  readonly size: Size;
  placeOf(cell: Cell): Cell;
  cellAt(place: Cell): Cell;
  /** The characters of a view that lie in one row of places. */
  lineAt(rows: readonly string[], y: number): string;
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
