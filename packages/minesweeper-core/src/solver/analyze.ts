import { type Point, readBoolean, readInteger, readRecord } from '@games/kernel';
import { defaultNodes } from './budget.ts';
import { Known } from './grid.ts';
import { chooseGuess, THOROUGH } from './guess.ts';
import { type Position, readPosition } from './position.ts';
import { safestCell } from './safest.ts';
import { Solver } from './solver.ts';

export interface AnalyzeOptions {
  /** The most work to do, in nodes. The default grows with the board, from 1.5 to 10 million. */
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
  /** If not, the probabilities are estimates, and `safe` and `mines` are right but may be short. */
  exact: boolean;
  /** The cell to reveal next; `null` if every covered cell is a mine. */
  best: Point | null;
}

const MAX_BUDGET = 1_000_000_000;

/** Works out a position, taking every layout that fits its numbers and mines as equally likely. */
export function analyze(position: Position, options?: AnalyzeOptions): Analysis {
  const board = readPosition(position);
  const given = readRecord('options', options, ['budget', 'lookAhead']);
  const usualNodes = defaultNodes(board.numbers.length);
  const nodes = readInteger('budget', given.budget, 0, MAX_BUDGET, usualNodes);
  const looksAhead = readBoolean('lookAhead', given.lookAhead, false);

  const solver = new Solver(board.width, board.height, board.mines);
  solver.grid.openAll(board);
  solver.useSingleNumbers();
  solver.usePairs();
  const { exact } = solver.survey(nodes);
  const { safe, mines, probabilities } = describe(solver);
  const best = safe.length > 0 ? { ...safe[0] } : guess(solver, looksAhead && exact, nodes);
  return { safe, mines, probabilities, exact, best };
}

function guess(solver: Solver, looksAhead: boolean, nodes: number): Point | null {
  const { grid } = solver;
  if (grid.unknownCount === 0) return null;
  if (!looksAhead) return grid.locate(safestCell(solver));
  // The mines that the first survey found may have split its regions.
  return grid.locate(chooseGuess(solver, solver.survey(nodes).census, THOROUGH));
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
      if (known === Known.Nothing) {
        row[x] = chances[cell];
      } else if (known !== Known.Open) {
        row[x] = known === Known.Mine ? 1 : 0;
        (known === Known.Mine ? mines : safe).push({ x, y });
      }
    }
    probabilities.push(row);
  }
  return { safe, mines, probabilities };
}
