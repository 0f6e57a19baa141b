// The one file that knows how a board lies in memory: a byte for each cell, row by row, inside a
// frame of cells that count as open, so that no rule has to look out for the edge.

/** What lies on a cell. The numbers are part of the digest. */
export enum Cover {
  Plain = 0,
  Flag = 1,
  Question = 2,
  Open = 3,
}

enum Bits {
  Count = 0x0f,
  Mine = 0x10,
  Cover = 0x60,
  CoverShift = 5,
  /** The bit of a cover that `Flag` and `Open` have, and the others lack. */
  FlagOrOpen = 0x20,
  Exploded = 0x80,
}

/** How many values a cell can have, for tables that are indexed by one. */
export const CELL_VALUES = 256;

export const countOf = (cell: number): number => cell & Bits.Count;
export const isMine = (cell: number): boolean => (cell & Bits.Mine) !== 0;
export const hasExploded = (cell: number): boolean => (cell & Bits.Exploded) !== 0;
export const coverOf = (cell: number): Cover => (cell & Bits.Cover) >> Bits.CoverShift;

/** Covered and not flagged. */
export const canOpen = (cell: number): boolean => (cell & Bits.FlagOrOpen) === 0;
export const canOpenSafely = (cell: number): boolean =>
  (cell & (Bits.FlagOrOpen | Bits.Mine)) === 0;

export class Board {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  /** What to add to a cell's index to reach each of its eight neighbours. */
  readonly around: Int32Array;
  /** Room for one index for each cell. It holds nothing between steps, so copies share it. */
  readonly scratch: Int32Array;
  /** Neighbouring rows share one column of the frame. */
  readonly #stride: number;

  constructor(width: number, height: number, twin?: Board) {
    const stride = width + 1;
    this.width = width;
    this.height = height;
    this.#stride = stride;
    const length = stride * (height + 2) + 1;
    // The memory is a whole number of 32-bit words, so that it can be compared by the word.
    this.cells = new Uint8Array(new ArrayBuffer(4 * Math.ceil(length / 4)), 0, length);
    this.around =
      twin?.around ??
      Int32Array.of(-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1);
    this.scratch = twin?.scratch ?? new Int32Array(width * height);
  }

  indexOf(x: number, y: number): number {
    return (y + 1) * this.#stride + x + 1;
  }

  xOf(index: number): number {
    return (index % this.#stride) - 1;
  }

  yOf(index: number): number {
    return Math.floor(index / this.#stride) - 1;
  }

  above(index: number): number {
    return index - this.#stride;
  }

  below(index: number): number {
    return index + this.#stride;
  }

  areNeighbours(a: number, b: number): boolean {
    const gap = Math.abs(a - b);
    return gap === 1 || Math.abs(gap - this.#stride) <= 1;
  }

  /** Fills the scratch space with the index of every cell, row by row. */
  listCells(): Int32Array {
    const { scratch, width, height } = this;
    for (let y = 0; y < height; y++) {
      const listed = y * width;
      const first = this.indexOf(0, y);
      for (let x = 0; x < width; x++) scratch[listed + x] = first + x;
    }
    return scratch;
  }

  /** Covers every cell, and takes away the mines. */
  clear(): void {
    const frame = Cover.Open << Bits.CoverShift;
    const { cells } = this;
    cells.fill(0).fill(frame, 0, this.#stride).fill(frame, -this.#stride);
    for (let index = 0; index < cells.length; index += this.#stride) cells[index] = frame;
  }

  setCover(index: number, cover: Cover): void {
    this.cells[index] = (this.cells[index] & ~Bits.Cover) | (cover << Bits.CoverShift);
  }

  explode(index: number): void {
    this.cells[index] |= Bits.Exploded;
  }

  addMine(index: number): void {
    this.#changeMine(index, 1);
  }

  removeMine(index: number): void {
    this.#changeMine(index, -1);
  }

  #changeMine(index: number, change: number): void {
    const { cells } = this;
    const above = this.above(index);
    const below = this.below(index);
    cells[index] ^= Bits.Mine;
    // Written out, since it is the larger part of making a board.
    cells[above - 1] += change;
    cells[above] += change;
    cells[above + 1] += change;
    cells[index - 1] += change;
    cells[index + 1] += change;
    cells[below - 1] += change;
    cells[below] += change;
    cells[below + 1] += change;
  }
}
