// The public `analyze`: validates a position, runs the solver's steps on it, and returns the
// certain cells, each cell's chance of a mine, and the cell to reveal next.

import { type Point, readBoolean, readInteger, readRecord } from '@games/kernel';
import { defaultBudget, MAX_BUDGET } from './budget.ts';
import { startSolver } from './count-position.ts';
import { CellState } from './grid.ts';
import { safestCell } from './guess/candidates.ts';
import { chooseGuess, THOROUGH } from './guess/guess.ts';
import { type Position, readPosition } from './position.ts';
import type { Solver } from './solver.ts';

export interface AnalyzeOptions {
  /** The most work to do, in multiplications. The default is 1.5 to 10 million, by board size. */
  readonly budget?: number;
  /** Picks a guess as the `best` bot does, which takes longer. Otherwise it is the safest cell. */
  readonly lookAhead?: boolean;
}

export interface Analysis {
  /** The covered cells that are a mine in no layout, row by row. */
  safe: Point[];
  /** The covered cells that are a mine in every layout, row by row. */
  mines: Point[];
  /** Each cell's chance of a mine, by `[y][x]`: `null` where open, 0 or 1 only where proven. */
  probabilities: (number | null)[][];
  /** If not, the probabilities are estimates, and `safe` and `mines` are right but incomplete. */
  exact: boolean;
  /** The cell to reveal next; `null` if every covered cell is a mine. */
  best: Point | null;
}

/** Works out a position, taking every layout that fits its numbers and mines as equally likely. */
export function analyze(position: Position, options?: AnalyzeOptions): Analysis {
  const board = readPosition(position);
  const given = readRecord('options', options, ['budget', 'lookAhead']);
  const usualWork = defaultBudget(board.numbers.length);
  const maxWork = readInteger('budget', given.budget, 0, MAX_BUDGET, usualWork);
  const looksAhead = readBoolean('lookAhead', given.lookAhead, false);

  const solver = startSolver(position, board);
  const { exact } = solver.countLayouts(maxWork);
  const { safe, mines, probabilities } = describe(solver);
  const best = safe.length > 0 ? { ...safe[0] } : guess(solver, looksAhead && exact, maxWork);
  return { safe, mines, probabilities, exact, best };
}

function guess(solver: Solver, looksAhead: boolean, maxWork: number): Point | null {
  const { grid } = solver;
  if (grid.unknownCount === 0) return null;
  if (!looksAhead) return grid.locate(safestCell(solver));
  // Count again: the mines that the first count proved may have split its regions.
  return grid.locate(chooseGuess(solver, solver.countLayouts(maxWork).boardCount, THOROUGH));
}

function describe({ grid, chances }: Solver): Pick<Analysis, 'safe' | 'mines' | 'probabilities'> {
  const safe: Point[] = [];
  const mines: Point[] = [];
  const probabilities: (number | null)[][] = [];
  for (let y = 0; y < grid.height; y++) {
    const row = new Array<number | null>(grid.width).fill(null);
    for (let x = 0; x < grid.width; x++) {
      const cell = grid.cellAt(x, y);
      const known = grid.known[cell];
      if (known === CellState.Unknown) {
        row[x] = chances[cell];
      } else if (known !== CellState.Open) {
        row[x] = known === CellState.Mine ? 1 : 0;
        (known === CellState.Mine ? mines : safe).push({ x, y });
      }
    }
    probabilities.push(row);
  }
  return { safe, mines, probabilities };
}
