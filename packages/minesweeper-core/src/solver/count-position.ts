// Sets the solver up for a position, and counts its layouts for the functions that go on from there.

import { defaultBudget } from './budget.ts';
import type { BoardCount, TotalCount } from './count/probability-engine.ts';
import { type ParsedPosition, type Position, readPosition, survivedMines } from './position.ts';
import { Solver } from './solver.ts';

interface CountedPosition {
  /** Every certain cell is decided on its grid. */
  readonly solver: Solver;
  readonly boardCount: BoardCount;
  /** Absent unless the count is exact. */
  readonly total: TotalCount | undefined;
}

/** A solver that has decided all that one or two numbers prove. */
export function startSolver(position: Position, board: ParsedPosition): Solver {
  const solver = new Solver(board.width, board.height, board.mines);
  const { grid } = solver;
  grid.openAll(board);
  for (const { x, y } of survivedMines(position)) grid.decide(grid.cellAt(x, y), true);
  solver.useSingleNumbers();
  solver.usePairs();
  return solver;
}

/** Throws `impossible` if no layout fits. */
export function countPosition(position: Position): CountedPosition {
  const board = readPosition(position);
  const maxWork = defaultBudget(board.numbers.length);
  const solver = startSolver(position, board);
  const first = solver.countLayouts(maxWork);
  // Count again: the cells that the first count proved may have split its regions.
  const { boardCount, exact } = first.exact ? solver.countLayouts(maxWork) : first;
  return { solver, boardCount, total: exact ? boardCount.total : undefined };
}
