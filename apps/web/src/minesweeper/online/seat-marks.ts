// How the seats are told apart: by colour, and also by the corner and shape of a mark.

import type { Cell } from '../cell.ts';

/** Each has a contrast of at least 4.5 with white. */
// biome-ignore format: one line keeps the eight in view
const COLOURS = ['#0050d0', '#c00000', '#007020', '#a05000', '#8000b0', '#007080', '#b00070', '#505050'];

/** Of a cell's side. */
const SIZES = { triangle: 0.32, square: 0.22 };

export function colourOf(seat: number): string | undefined {
  return COLOURS[seat];
}

/** The SVG path of a seat's mark in the unit square at `place`. Seats 4 to 7 have squares. */
export function markPath(seat: number, place: Cell, scale = 1): string {
  const [right, bottom] = [seat & 1, (seat >> 1) & 1];
  const size = scale * (seat < 4 ? SIZES.triangle : SIZES.square);
  const [dx, dy] = [right ? -size : size, bottom ? -size : size];
  const rest = seat < 4 ? `l${-dx} ${dy}` : `v${dy}h${-dx}`;
  return `M${place.x + right} ${place.y + bottom}h${dx}${rest}z`;
}
