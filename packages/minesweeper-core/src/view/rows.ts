// Turns the board's cells into a view's rows of text.

import {
  type Board,
  CELL_VALUES,
  Cover,
  countOf,
  coverOf,
  hasExploded,
  isMine,
} from '../state/board.ts';

/** The character code that stands for each value of a cell. */
type SymbolTable = Uint8Array;

function symbolTable(symbolFor: (cell: number) => string): SymbolTable {
  return Uint8Array.from({ length: CELL_VALUES }, (_, cell) => symbolFor(cell).charCodeAt(0));
}

export const WHILE_PLAYING = symbolTable((cell) => {
  if (coverOf(cell) === Cover.Open) return String(countOf(cell));
  return coverOf(cell) === Cover.Flag && hasExploded(cell) ? 'X' : '#F?'[coverOf(cell)];
});

export const ONCE_WON = symbolTable((cell) => {
  if (!isMine(cell)) return String(countOf(cell));
  return hasExploded(cell) ? 'X' : 'F';
});

export const ONCE_LOST = symbolTable((cell) => {
  const flagged = coverOf(cell) === Cover.Flag;
  if (!isMine(cell)) return flagged ? '!' : String(countOf(cell));
  if (hasExploded(cell)) return 'X';
  return flagged ? 'F' : '*';
});

const CELLS_IN_A_WORD = Int32Array.BYTES_PER_ELEMENT;

/** Caches the rows and formats only those that changed, since most moves change one or two. */
export class RowWriter {
  readonly #board: Board;
  /** The board's cells four at a time, for a quick comparison with those last written. */
  readonly #words: Int32Array;
  readonly #written: Int32Array;
  #symbols: SymbolTable | undefined;
  /** `undefined` for a row that must be formatted again. */
  readonly #rows: (string | undefined)[];
  readonly #codes: number[];

  constructor(board: Board) {
    this.#board = board;
    this.#words = new Int32Array(board.cells.buffer);
    this.#written = this.#words.slice();
    this.#rows = Array.from({ length: board.height }, () => undefined);
    this.#codes = Array.from({ length: board.width }, () => 0);
  }

  write(symbols: SymbolTable, target: string[] = []): string[] {
    const rows = this.#rows;
    if (symbols !== this.#symbols) rows.fill(undefined);
    this.#symbols = symbols;
    this.#forgetChangedRows();
    for (let y = 0; y < rows.length; y++) {
      const row = rows[y] ?? this.#formatRow(symbols, y);
      rows[y] = row;
      target[y] = row;
    }
    if (target.length > rows.length) target.length = rows.length;
    return target;
  }

  #forgetChangedRows(): void {
    const board = this.#board;
    const words = this.#words;
    const written = this.#written;
    for (let word = 0; word < words.length; word++) {
      if (words[word] === written[word]) continue;
      written[word] = words[word];
      const first = word * CELLS_IN_A_WORD;
      const lastRow = Math.min(board.yOf(first + CELLS_IN_A_WORD - 1), board.height - 1);
      for (let y = Math.max(board.yOf(first), 0); y <= lastRow; y++) this.#rows[y] = undefined;
    }
  }

  #formatRow(symbols: SymbolTable, y: number): string {
    const { cells } = this.#board;
    const start = this.#board.indexOf(0, y);
    const codes = this.#codes;
    for (let x = 0; x < codes.length; x++) codes[x] = symbols[cells[start + x]];
    return String.fromCharCode(...codes);
  }
}
