// Sets of neighbouring cells as bit masks. A cell's place is the index of its bit. Each row of the
// 3×3 square takes five bits, so a shift can move a set by up to two cells without wrapping.
//
//    0  1  2
//    5  6  7
//   10 11 12

const ROW = 5;
const CENTRE = 6;
const COLUMN = 0b00001_00001_00001;
const SQUARE = 0b00111_00111_00111;

/** From a cell's place to its bit in a 5×5 square. */
export const FAR_OFFSET = ROW + 1;

/** All eight neighbours. */
export const ALL_AROUND = 0b00111_00101_00111;

/** The place of the cell that lies `dx`, `dy` from the centre, up to two cells each way. */
export function placeAt(dx: number, dy: number): number {
  return CENTRE + dy * ROW + dx;
}

/** Where the centre lies for the neighbour at `place`. */
export function opposite(place: number): number {
  return 2 * CENTRE - place;
}

/** The place reached by stepping to `first`, and from there to `second`. */
export function beyond(first: number, second: number): number {
  return first + second - CENTRE;
}

export function maskOf(place: number): number {
  return 1 << place;
}

/** The place of the first cell in a set. With `clearLowestBit`, it loops over the set. */
export function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function clearLowestBit(set: number): number {
  return set & (set - 1);
}

export function sizeOf(set: number): number {
  const rows = (set & COLUMN) + ((set >> 1) & COLUMN) + ((set >> 2) & COLUMN);
  return (rows + (rows >> ROW) + (rows >> (2 * ROW))) & 15;
}

/** Moves a set around the cell at `place` into the centre's square, dropping what falls outside. */
export function seenFromCentre(set: number, place: number): number {
  return (place >= CENTRE ? set << (place - CENTRE) : set >> (CENTRE - place)) & SQUARE;
}

/** Slides a 3×3 window, centre included, one cell to the right, given its new column. */
export function movedRight(square: number, top: number, middle: number, bottom: number): number {
  const column = top | (middle << ROW) | (bottom << (2 * ROW));
  return ((square & ~COLUMN) >> 1) | (column << 2);
}

/**
 * The cells that touch a set, other than its members and the centre. They lie in the 5×5 square
 * around the centre, and each bit is `FAR_OFFSET` above its cell's place.
 */
export function touching(set: number): number {
  const wide = set | (set << 1) | (set << 2);
  return (wide | (wide << ROW) | (wide << (2 * ROW))) & ~(withCentre(set) << FAR_OFFSET);
}

export function withCentre(set: number): number {
  return set | maskOf(CENTRE);
}

/** For each place, how far its cell is from the centre in an array of rows `stride` long. */
export function stepsFor(stride: number): Int32Array {
  const steps = new Int32Array(placeAt(1, 1) + 1);
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) steps[placeAt(dx, dy)] = dy * stride + dx;
  }
  return steps;
}

/** The same for each bit of what `touching` returns. */
export function farStepsFor(stride: number): number[] {
  const steps: number[] = [];
  for (let dy = -2; dy <= 2; dy++) {
    for (let dx = -2; dx <= 2; dx++) steps[placeAt(dx, dy) + FAR_OFFSET] = dy * stride + dx;
  }
  return steps;
}
