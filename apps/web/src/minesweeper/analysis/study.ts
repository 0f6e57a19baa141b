// Everything that the analysis board shows of a position, from one run of the solver.

import { GameError } from '@games/minesweeper-core';
import {
  type Analysis,
  analyze,
  type Conflict,
  type Deduction,
  explain,
  explainCell,
  findConflict,
  type GuessRanking,
  type Position,
  rankGuesses,
} from '@games/minesweeper-core/solver';
import { blockAround, type Cell, isNumber, symbolAt } from '../cell.ts';
import { paint } from './draft.ts';

export interface Findings {
  readonly analysis: Analysis;
  /** The steps of a hint, ending with the one that proves a cell safe. Empty if no cell is safe. */
  readonly hints: readonly Deduction[];
  readonly ranking: GuessRanking;
}

/** The solver's findings or, for an impossible position, why it is impossible. */
export type Study = Findings | { readonly conflict: Conflict };

/** A few milliseconds of an endgame's search, so that the answer keeps up with the edits. */
const QUICK_SEARCH_BUDGET = 2_000_000;

export function study(position: Position): Study {
  try {
    const analysis = analyze(position);
    const ranking = rankGuesses(position, { searchBudget: QUICK_SEARCH_BUDGET });
    return { analysis, hints: findHints(position, analysis), ranking };
  } catch (error) {
    if (!(error instanceof GameError) || error.code !== 'impossible') throw error;
    return { conflict: findConflict(position) ?? { numbers: [], nearestMines: null } };
  }
}

/**
 * The player asks what to open, so the hint always ends at a safe cell. If it relies on mines that
 * no single number proves, the deduction of one of those comes first.
 */
function findHints(position: Position, { safe, mines }: Analysis): Deduction[] {
  if (safe.length === 0) return [];
  const flagged = withObviousMinesFlagged(position, mines);
  const simplest = explain(flagged);
  if (simplest?.safe.length) return [simplest];
  const hint = explain(paint({ rows: [...flagged.rows], mines: flagged.mines }, mines, 'F'));
  const hidden = hint?.knownMines.find((mine) => symbolAt(flagged.rows, mine) !== 'F');
  return [hidden && explainCell(flagged, hidden), hint].filter((step) => !!step);
}

/** Flags the mines that a single number proves, which need no explanation. */
function withObviousMinesFlagged({ rows, mines }: Position, proven: readonly Cell[]): Position {
  const coveredAround = (cell: Cell): number =>
    blockAround(cell).filter((near) => /[#F]/.test(symbolAt(rows, near))).length;
  const needsAll = (cell: Cell): boolean =>
    isNumber(symbolAt(rows, cell)) && Number(symbolAt(rows, cell)) === coveredAround(cell);
  const obvious = proven.filter((mine) => blockAround(mine).some(needsAll));
  return paint({ rows: [...rows], mines }, obvious, 'F');
}
