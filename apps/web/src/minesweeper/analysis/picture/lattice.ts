// Finds where a picture may hold a grid of cells. Connected-component labelling gives its squares
// of flat colour, equal squares in a line suggest a spacing, and least squares fits a lattice to
// all the squares that agree with it. A "site" is a point of the lattice, where a cell's centre
// should be. A "face" is the flat background of a cell, inside its edges.

import { type Box, median, type Picture } from './pixels.ts';

/** The middle of the cell in column `i` is at `x.origin + i * x.pitch`, and likewise for rows. */
export interface Lattice {
  readonly x: Axis;
  readonly y: Axis;
}

interface Axis {
  readonly origin: number;
  readonly pitch: number;
}

/** A possible cell's face: its centre and the length of its side. */
interface Square {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

/** The most that a channel varies within a flat block of 2×2 pixels. */
const FLAT_RANGE = 12;
const MIN_SIDE = 4;
/** A digit or a flag takes the rest of the face. */
const MIN_FILL = 0.2;
/** A face is at least this share of its cell's side. */
const MIN_FACE_SHARE = 0.45;
/** How far a face may lie from its site, as a share of the pitch. */
const MAX_OFFSET = 0.12;
const MAX_LATTICES = 24;

/** The likeliest first. Site 0, 0 of each is a square. */
export function* findLattices(picture: Picture): Generator<Lattice> {
  const squares = findSquares(picture);
  for (const { start, pitch } of findClusters(squares).slice(0, MAX_LATTICES)) {
    yield fitLattice(squares, start, pitch);
  }
}

export function cellBox({ x, y }: Lattice, column: number, row: number): Box {
  return {
    x: x.origin + (column - 0.5) * x.pitch,
    y: y.origin + (row - 0.5) * y.pitch,
    width: x.pitch,
    height: y.pitch,
  };
}

/** 1 at each pixel that is the top left of a flat block. The last row and column are 0. */
function findFlatBlocks({ width, height, data }: Picture): Uint8Array {
  const flat = new Uint8Array(width * height);
  const isFlat = (at: number): boolean => {
    const a = data[at] ?? 0;
    const b = data[at + 4] ?? 0;
    const c = data[at + 4 * width] ?? 0;
    const d = data[at + 4 * width + 4] ?? 0;
    return Math.max(a, b, c, d) - Math.min(a, b, c, d) <= FLAT_RANGE;
  };
  for (let y = 0; y < height - 1; y++) {
    for (let pixel = y * width; pixel < (y + 1) * width - 1; pixel++) {
      if (isFlat(4 * pixel) && isFlat(4 * pixel + 1) && isFlat(4 * pixel + 2)) flat[pixel] = 1;
    }
  }
  return flat;
}

function findSquares(picture: Picture): Square[] {
  const { width } = picture;
  const flat = findFlatBlocks(picture);
  const squares: Square[] = [];
  for (let first = flat.indexOf(1); first >= 0; first = flat.indexOf(1, first)) {
    const top = Math.floor(first / width);
    let [left, right, bottom, area] = [width, 0, top, 0];
    // Flood fill, one horizontal span at a time.
    const pending = [first];
    for (let pixel = pending.pop(); pixel !== undefined; pixel = pending.pop()) {
      if (!flat[pixel]) continue;
      let [from, to] = [pixel, pixel];
      while (flat[from - 1]) from--;
      while (flat[to]) to++;
      flat.fill(0, from, to);
      for (let at = from; at < to; at++) {
        for (let near = at - width; near <= at + width; near += 2 * width) {
          if (flat[near] && (at === from || !flat[near - 1])) pending.push(near);
        }
      }
      left = Math.min(left, from % width);
      right = Math.max(right, to % width);
      bottom = Math.max(bottom, Math.floor(from / width));
      area += to - from;
    }
    const [across, down] = [right + 1 - left, bottom + 2 - top];
    const side = (across + down) / 2;
    const isSquare = side >= MIN_SIDE && Math.abs(across - down) <= 1 + 0.15 * side;
    if (isSquare && area >= MIN_FILL * (side - 1) ** 2)
      squares.push({ x: left + across / 2, y: top + down / 2, side });
  }
  return squares;
}

interface Cluster {
  readonly start: Square;
  readonly pitch: number;
  readonly adjacentPairs: number;
}

/** Groups of equal squares that stand next to each other in rows and columns, the largest first. */
function findClusters(squares: readonly Square[]): Cluster[] {
  const index = new SquareIndex(squares);
  const seen = new Set<Square>();
  const clusters: Cluster[] = [];
  for (const start of squares) {
    if (seen.has(start)) continue;
    const group = new Set([start]);
    const steps: number[] = [];
    for (const square of group) {
      seen.add(square);
      for (const other of index.around(square, square.side / MIN_FACE_SHARE)) {
        const [dx, dy] = [Math.abs(other.x - square.x), Math.abs(other.y - square.y)];
        const slack = 1 + 0.08 * square.side;
        const step = Math.max(dx, dy);
        const isNext =
          step > square.side - 1 &&
          step < square.side / MIN_FACE_SHARE &&
          step < 2 * square.side + 1;
        const isAlike = Math.min(dx, dy) <= slack && Math.abs(other.side - square.side) <= slack;
        if (!isNext || !isAlike || seen.has(other)) continue;
        group.add(other);
        steps.push(step);
      }
    }
    if (steps.length === 0) continue;
    const typical = median(steps);
    const regular = steps.filter((step) => Math.abs(step - typical) <= 1 + 0.05 * typical);
    const pitch = regular.reduce((sum, step) => sum + step) / regular.length;
    clusters.push({
      start: [...group][group.size >> 1] ?? start,
      pitch,
      adjacentPairs: regular.length,
    });
  }
  return clusters.sort((a, b) => b.adjacentPairs * b.pitch - a.adjacentPairs * a.pitch);
}

/** A spatial hash. */
class SquareIndex {
  static readonly #BUCKET = 32;
  readonly #buckets = new Map<number, Square[]>();

  constructor(squares: readonly Square[]) {
    for (const square of squares) {
      const key = SquareIndex.#keyOf(square.x, square.y);
      const bucket = this.#buckets.get(key);
      if (bucket) bucket.push(square);
      else this.#buckets.set(key, [square]);
    }
  }

  /** Those within `reach` along each axis, and some more. */
  *around({ x, y }: Square, reach: number): Generator<Square> {
    const step = SquareIndex.#BUCKET;
    for (let atY = y - reach; atY < y + reach + step; atY += step) {
      for (let atX = x - reach; atX < x + reach + step; atX += step) {
        yield* this.#buckets.get(SquareIndex.#keyOf(atX, atY)) ?? [];
      }
    }
  }

  static #keyOf(x: number, y: number): number {
    return Math.floor(y / SquareIndex.#BUCKET) * 2 ** 16 + Math.floor(x / SquareIndex.#BUCKET);
  }
}

/** Fits over a wider area each time, so that an error in the pitch never adds up to a whole cell. */
function fitLattice(squares: readonly Square[], start: Square, pitch: number): Lattice {
  const faces = squares.filter(({ side }) => side >= MIN_FACE_SHARE * pitch && side <= pitch + 1);
  let lattice = { x: { origin: start.x, pitch }, y: { origin: start.y, pitch } };
  for (let reach = 2, found = 0; ; reach *= 1.5) {
    const { x, y } = lattice;
    const fitting = faces.filter(
      (face) => isOnSite(x, face.x, reach) && isOnSite(y, face.y, reach),
    );
    if (fitting.length <= found && reach > 8) return lattice;
    found = fitting.length;
    lattice = {
      x: fitAxis(
        x,
        fitting.map((face) => face.x),
      ),
      y: fitAxis(
        y,
        fitting.map((face) => face.y),
      ),
    };
  }
}

function isOnSite({ origin, pitch }: Axis, position: number, reach: number): boolean {
  const site = (position - origin) / pitch;
  return Math.abs(site) <= reach + 0.5 && Math.abs(site - Math.round(site)) <= MAX_OFFSET;
}

/**
 * Least squares with a prior: the slope is pulled towards the earlier pitch, with a weight of 4.
 */
function fitAxis(axis: Axis, positions: readonly number[]): Axis {
  if (positions.length === 0) return axis;
  const siteOf = (position: number): number => Math.round((position - axis.origin) / axis.pitch);
  const mean = (values: readonly number[]): number =>
    values.reduce((a, b) => a + b) / values.length;
  const [meanSite, meanPosition] = [mean(positions.map(siteOf)), mean(positions)];
  let [covariance, variance] = [4 * axis.pitch, 4];
  for (const position of positions) {
    covariance += (siteOf(position) - meanSite) * (position - meanPosition);
    variance += (siteOf(position) - meanSite) ** 2;
  }
  const pitch = covariance / variance;
  return { origin: meanPosition - meanSite * pitch, pitch };
}
