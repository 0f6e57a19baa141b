// One board of a round: the recorded game, who opened what, and what may be shown of it.

import {
  createMinesweeper,
  type MinesweeperGame,
  type MinesweeperOptions,
  type MinesweeperView,
} from '@games/minesweeper-core';
import type { Move } from './messages.ts';
import { setCell } from './rows.ts';

/** In `openers` and `movers`, where no seat's number stands. */
const NOBODY = '-';

export class Board {
  readonly game: MinesweeperGame;
  /** For each cell that is open or went off, the digit of the seat that did it. */
  openers: string[];
  /** The digit of each recorded move's seat. */
  movers = '';
  /** What may be shown while others still play. Unlike a lost game's view, it shows no new mine. */
  view: MinesweeperView;

  constructor(options: MinesweeperOptions) {
    this.game = createMinesweeper(options);
    this.view = this.game.view();
    this.openers = this.view.rows.map((row) => NOBODY.repeat(row.length));
  }

  /** Plays a move at a time of the round, and counts the mines and the cells on show that it opened. */
  play(move: Move, at: number, seat?: number): { opened: number; minesHit: number } {
    const result = this.game.command({ ...move, at });
    if (!result.ok) return { opened: 0, minesHit: 0 };
    const mover = String(seat ?? NOBODY);
    this.movers += mover;
    const before = this.view;
    this.view = this.game.status === 'lost' ? afterLoss(before, move, at) : this.game.view();

    const exploded = result.events.filter((event) => event.type === 'exploded');
    const opened = result.events.flatMap((event) => (event.type === 'opened' ? event.cells : []));
    this.openers = [...this.openers];
    for (const cell of [...opened, ...exploded]) setCell(this.openers, cell, mover);
    return { opened: this.view.revealed - before.revealed, minesHit: exploded.length };
  }
}

/** Whoever revealed a mine knows where it is. Which cells of a chord were mines stays secret. */
function afterLoss(before: MinesweeperView, move: Move, at: number): MinesweeperView {
  const rows = [...before.rows];
  if (move.type === 'reveal') setCell(rows, move, 'X');
  return { ...before, status: 'lost', clicks: before.clicks + 1, elapsedMs: at, rows };
}
