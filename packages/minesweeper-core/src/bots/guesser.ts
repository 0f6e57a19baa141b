// Chooses a bot's guesses, and remembers those of the first moves, which come up game after game.

import type { BoardCount } from '../solver/count/probability-engine.ts';
import type { Grid } from '../solver/grid.ts';
import { chooseGuess, type Effort } from '../solver/guess/guess.ts';
import type { Solver } from '../solver/solver.ts';

/** Positions with more decided cells than this seldom come up twice. */
const MAX_DECIDED = 16;
const MAX_REMEMBERED = 10_000;

export class Guesser {
  readonly #effort: Effort;
  readonly #remembered = new Map<string, number>();

  constructor(effort: Effort) {
    this.#effort = effort;
  }

  choose(solver: Solver, boardCount: BoardCount): number {
    if (solver.grid.decided > MAX_DECIDED) return chooseGuess(solver, boardCount, this.#effort);
    const key = keyOf(solver.grid);
    const cell = this.#remembered.get(key) ?? chooseGuess(solver, boardCount, this.#effort);
    if (this.#remembered.size === MAX_REMEMBERED) this.#remembered.clear();
    this.#remembered.set(key, cell);
    return cell;
  }
}

/** All that a guess depends on. The order of the clues breaks ties, so it is part of the key. */
function keyOf({ width, height, mines, clues, history, decided, known, need }: Grid): string {
  const cells = Array.from(history.subarray(0, decided), (cell) => [cell, known[cell], need[cell]]);
  return `${width} ${height} ${mines} ${clues} ${cells}`;
}
