import type { Cell } from '../cell.ts';

/** A cell that is held down, alone or with its neighbours. */
export interface Press {
  readonly cell: Cell;
  readonly wide: boolean;
}

/** What mouse, finger and keyboard can ask of a game. */
export interface Moves {
  isOpen(cell: Cell): boolean;
  reveal(cell: Cell): void;
  flag(cell: Cell): void;
  chord(cell: Cell): void;
}

export interface Controls extends Moves {
  /** Shows what a release would open, or nothing. */
  press(press: Press | undefined): void;
}

/** The one action of a finger or a key: chords an open cell, and reveals or flags a covered one. */
export function activate(moves: Moves, cell: Cell, onCovered: 'reveal' | 'flag'): void {
  moves[moves.isOpen(cell) ? 'chord' : onCovered](cell);
}
