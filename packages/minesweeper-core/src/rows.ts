import { type Board, CELL_VALUES, Cover, countOf, coverOf, hasExploded, isMine } from './board.ts';

/** The character code that stands for each value of a cell. */
type Alphabet = Uint8Array;

function alphabet(symbolFor: (cell: number) => string): Alphabet {
  return Uint8Array.from({ length: CELL_VALUES }, (_, cell) => symbolFor(cell).charCodeAt(0));
}

export const WHILE_PLAYING = alphabet((cell) =>
  coverOf(cell) === Cover.Open ? String(countOf(cell)) : '#F?'[coverOf(cell)],
);

export const ONCE_WON = alphabet((cell) => (isMine(cell) ? 'F' : String(countOf(cell))));

export const ONCE_LOST = alphabet((cell) => {
  const flagged = coverOf(cell) === Cover.Flag;
  if (!isMine(cell)) return flagged ? '!' : String(countOf(cell));
  if (hasExploded(cell)) return 'X';
  return flagged ? 'F' : '*';
});

const CELLS_IN_A_WORD = Int32Array.BYTES_PER_ELEMENT;

/** Spells a board as rows of text. Most moves change a row or two, so it keeps the others. */
export class RowWriter {
  readonly #board: Board;
  /** The board's cells four at a time, for a quick comparison with those last written. */
  readonly #words: Int32Array;
  readonly #written: Int32Array;
  #symbols: Alphabet | undefined;
  /** `undefined` for a row that has to be spelt anew. */
  readonly #rows: (string | undefined)[];
  readonly #codes: number[];

  constructor(board: Board) {
    this.#board = board;
    this.#words = new Int32Array(board.cells.buffer);
    this.#written = this.#words.slice();
    this.#rows = Array.from({ length: board.height }, () => undefined);
    this.#codes = Array.from({ length: board.width }, () => 0);
  }

  write(symbols: Alphabet, target: string[] = []): string[] {
    const rows = this.#rows;
    if (symbols !== this.#symbols) rows.fill(undefined);
    this.#symbols = symbols;
    this.#forgetChangedRows();
    for (let y = 0; y < rows.length; y++) {
      const row = rows[y] ?? this.#spell(symbols, y);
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

  #spell(symbols: Alphabet, y: number): string {
    const { cells } = this.#board;
    const start = this.#board.indexOf(0, y);
    const codes = this.#codes;
    for (let x = 0; x < codes.length; x++) codes[x] = symbols[cells[start + x]];
    return String.fromCharCode(...codes);
  }
}
