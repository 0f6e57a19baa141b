// What every input device can ask of a board.

import type { Cell } from '../cell.ts';

/** A cell that is held down, and the move that a release would play there. */
export interface Press {
  readonly cell: Cell;
  readonly move: 'reveal' | 'flag' | 'chord';
}

export interface Moves {
  isOpen(cell: Cell): boolean;
  reveal(cell: Cell): void;
  flag(cell: Cell): void;
  chord(cell: Cell): void;
}

export interface Controls extends Moves {
  /** Previews a move, or ends the preview. */
  press(press: Press | undefined): void;
}
