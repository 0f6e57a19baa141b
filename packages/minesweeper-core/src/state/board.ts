// The board's memory layout: a byte for each cell, row by row. A frame of cells that count as open
// surrounds the board, so that no rule needs a bounds check.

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

/**
 * Three cells in a row are read and written as one word, with no branch for the processor to
 * mispredict. These are the lowest bits of its cells.
 */
enum Row {
  Each = 0x01_01_01,
  Ends = 0x01_00_01,
  Middle = 0x00_01_00,
}

/** A set of neighbours has a bit for each entry of `Board.around`. This makes one of three rows. */
function neighbourSet(above: number, beside: number, below: number): number {
  // The product has a row's three bits side by side, from bit 14 up.
  const gather = (1 << 14) | (1 << 7) | 1;
  return (
    ((Math.imul(above, gather) >> 14) & 0b111) |
    ((beside & 1) << 3) |
    ((beside >> 16) << 4) |
    (((Math.imul(below, gather) >> 14) & 0b111) << 5)
  );
}

export function sizeOfSet(set: number): number {
  const pairs = set - ((set >> 1) & 0x55);
  const fours = (pairs & 0x33) + ((pairs >> 2) & 0x33);
  return (fours + (fours >> 4)) & 0x0f;
}

/** How many values a cell can have, for tables that are indexed by one. */
export const CELL_VALUES = 256;

export const countOf = (cell: number): number => cell & Bits.Count;
export const isMine = (cell: number): boolean => (cell & Bits.Mine) !== 0;
export const hasExploded = (cell: number): boolean => (cell & Bits.Exploded) !== 0;
export const coverOf = (cell: number): Cover => (cell & Bits.Cover) >> Bits.CoverShift;

/** Covered and not flagged. */
export const canOpen = (cell: number): boolean => (cell & Bits.FlagOrOpen) === 0;

export class Board {
  // A plain field starts as `undefined`, and V8 would then check its type at every read.
  declare readonly width: number;
  declare readonly height: number;
  declare readonly area: number;
  declare readonly cells: Uint8Array;
  /** What to add to a cell's index to reach each of its eight neighbours. */
  declare readonly around: Int32Array;
  /** Room for one index for each cell. It holds nothing between steps, so copies share it. */
  declare readonly scratch: Int32Array;
  /** Neighbouring rows share one column of the frame. */
  readonly #stride: number = 0;
  /** The memory of `cells`, for changing three in a row at once. */
  readonly #words: DataView;

  /** A copy passes its `original`, to share the arrays that hold no state. */
  constructor(width: number, height: number, original?: Board) {
    const stride = width + 1;
    this.width = width;
    this.height = height;
    this.area = width * height;
    this.#stride = stride;
    const length = stride * (height + 2) + 1;
    // The memory is a whole number of 32-bit words, so that it can be compared by the word.
    // A word that starts at the last three cells must fit too.
    const memory = new ArrayBuffer(4 * Math.ceil((length + 1) / 4));
    this.cells = new Uint8Array(memory, 0, length);
    this.#words = new DataView(memory);
    this.around =
      original?.around ??
      Int32Array.of(-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1);
    this.scratch = original?.scratch ?? new Int32Array(this.area);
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

  /** The index of the cell that is number `nth`, counting row by row from 0. */
  indexOfNth(nth: number): number {
    return this.indexOf(nth, 0) + ((nth / this.width) | 0);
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

  open(index: number): void {
    this.cells[index] |= Cover.Open << Bits.CoverShift;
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

  /** Opens the neighbours that are covered, unflagged and free of mines, and returns their set. */
  openSafeNeighbours(index: number): number {
    return neighbourSet(
      this.#openSafeInRow(this.above(index) - 1),
      this.#openSafeInRow(index - 1),
      this.#openSafeInRow(this.below(index) - 1),
    );
  }

  /** The set of neighbours that touch no mine. */
  zerosAround(index: number): number {
    return neighbourSet(
      this.#zerosInRow(this.above(index) - 1),
      this.#zerosInRow(index - 1),
      this.#zerosInRow(this.below(index) - 1),
    );
  }

  /** The index of the first neighbour in a set, row by row. */
  firstOf(index: number, set: number): number {
    return index + this.around[31 - Math.clz32(set & -set)];
  }

  #changeMine(index: number, change: 1 | -1): void {
    this.#addToRow(this.above(index) - 1, change * Row.Each);
    this.#addToRow(index - 1, change * (Row.Ends + Row.Middle * Bits.Mine));
    this.#addToRow(this.below(index) - 1, change * Row.Each);
  }

  #openSafeInRow(first: number): number {
    const row = this.#words.getInt32(first, true);
    // The first shift puts each cell's `Mine` bit on its `FlagOrOpen` bit.
    const safe = (~(row | (row << 1)) >> Bits.CoverShift) & Row.Each;
    this.#words.setInt32(first, row | (safe * Bits.Cover), true);
    return safe;
  }

  #zerosInRow(first: number): number {
    const counts = this.#words.getInt32(first, true) & (Row.Each * Bits.Count);
    // Adding 15 carries out of a count's four bits, unless it is 0.
    return (~(counts + Row.Each * Bits.Count) >> 4) & Row.Each;
  }

  #addToRow(first: number, amount: number): void {
    this.#words.setInt32(first, this.#words.getInt32(first, true) + amount, true);
  }
}
