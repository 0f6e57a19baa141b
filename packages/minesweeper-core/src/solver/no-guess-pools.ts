import type { Rng } from '@games/kernel';
import { Known } from './grid.ts';
import type { Trial } from './no-guess-trial.ts';

/**
 * The cells that a repair may move mines between, by kind: searching all cells for a kind that has
 * grown scarce would take quadratic time. A draw is only asked for a kind that is known to exist.
 */
export class Pools {
  readonly #trial: Trial;
  readonly #rng: Rng;
  // Each list also holds cells that have ceased to belong, until a draw meets them.
  readonly #unknownSafe: number[] = [];
  readonly #unknownMines: number[] = [];
  readonly #bricks: number[] = [];
  /** How much of the grid's trail has been looked at for bricks. */
  #seen = 0;

  constructor(trial: Trial, rng: Rng) {
    this.#trial = trial;
    this.#rng = rng;
    for (const cell of trial.grid.cellsKnownAs(Known.Nothing)) this.addUnknown(cell);
  }

  /** Call it whenever an unknown cell gains or loses its mine. */
  addUnknown(cell: number): void {
    (this.#trial.layout[cell] ? this.#unknownMines : this.#unknownSafe).push(cell);
  }

  drawUnknown(isMine: boolean): number {
    const { grid, layout } = this.#trial;
    return this.#draw(
      isMine ? this.#unknownMines : this.#unknownSafe,
      (cell) => grid.known[cell] === Known.Nothing && layout[cell] === Number(isMine),
    );
  }

  /** A known mine beside an unknown cell. */
  drawBrick(): number {
    const { known, unknownAround, trail, decided } = this.#trial.grid;
    const isBrick = (cell: number): boolean =>
      known[cell] === Known.Mine && unknownAround[cell] !== 0;
    for (; this.#seen < decided; this.#seen++) {
      if (isBrick(trail[this.#seen])) this.#bricks.push(trail[this.#seen]);
    }
    return this.#draw(this.#bricks, isBrick);
  }

  #draw(cells: number[], belongs: (cell: number) => boolean): number {
    for (;;) {
      const index = this.#rng.int(cells.length);
      if (belongs(cells[index])) return cells[index];
      cells[index] = cells[cells.length - 1];
      cells.pop();
    }
  }
}
