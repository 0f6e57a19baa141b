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

/** Spells a board as rows of text. Most moves change a row or two, so it keeps the others. */
export class RowWriter {
  readonly #board: Board;
  readonly #rows: string[] = [];
  /** The character codes of `#rows`, laid out like the board. */
  readonly #written: Uint8Array;
  readonly #row: number[];

  constructor(board: Board) {
    this.#board = board;
    this.#written = new Uint8Array(board.cells.length);
    this.#row = Array.from({ length: board.width }, () => 0);
  }

  write(symbols: Alphabet, target: string[] = []): string[] {
    const board = this.#board;
    const { cells, width, height } = board;
    const written = this.#written;
    for (let y = 0; y < height; y++) {
      const start = board.indexOf(0, y);
      let same = start;
      while (same < start + width && symbols[cells[same]] === written[same]) same++;
      if (same < start + width) this.#rows[y] = this.#spell(symbols, start);
      target[y] = this.#rows[y];
    }
    if (target.length > height) target.length = height;
    return target;
  }

  #spell(symbols: Alphabet, start: number): string {
    const { cells } = this.#board;
    const row = this.#row;
    for (let x = 0; x < row.length; x++) {
      row[x] = symbols[cells[start + x]];
      this.#written[start + x] = row[x];
    }
    return String.fromCharCode(...row);
  }
}
