// The public `rankGuesses`. It takes a position, and returns its best guesses in order: by a search
// of the whole game tree in an endgame, and otherwise by looking two guesses ahead.

import { type Point, readInteger, readRecord } from '@games/kernel';
import { Budget, MAX_BUDGET } from '../budget.ts';
import type { BoardCount, TotalCount } from '../count/probability-engine.ts';
import { countPosition } from '../count-position.ts';
import { CellState } from '../grid.ts';
import type { Position } from '../position.ts';
import type { Solver } from '../solver.ts';
import { findCandidates, safestCell, TOLERANCE } from './candidates.ts';
import { type EndgameMove, listLayouts, rankEndgame } from './endgame.ts';
import { chooseGuess, QUICK, THOROUGH, unknownCells } from './guess.ts';
import { bestByLookAhead } from './look-ahead.ts';
import { findPseudoFiftyFifties } from './pseudo-fifty-fifty.ts';
import { WhatIf } from './what-if.ts';

export interface RankingOptions {
  /** The most guesses to list: 5 unless given. */
  readonly limit?: number;
  /** The most work to spend on the game tree: 12 million unless given. */
  readonly searchBudget?: number;
}

export interface RankedGuess extends Point {
  /** The chance that it is no mine. */
  safety: number;
  /** The chance that it is safe, and then proves another cell safe or wins. `null` if unknown. */
  progress: number | null;
  /** The chance of winning with this guess and perfect play after it. `null` if unknown. */
  winChance: number | null;
}

export interface GuessRanking {
  /** Best first. Empty while a cell is provably safe, or if only mines are covered. */
  guesses: RankedGuess[];
  /** The chance of winning with perfect play. `null` unless the whole game tree was searched. */
  winChance: number | null;
  /** How many layouts fit. It is approximate above a billion, and `null` if they were not counted. */
  layouts: number | null;
}

const MAX_LIMIT = 100;
/** Each layout takes a byte for every covered cell. */
const MAX_LAYOUTS = 100_000;
/** No search costs less than this for each layout, so a smaller budget is not spent on trying. */
const MIN_COST_PER_LAYOUT = 500;

/** Ranks the guesses of a position, taking every layout that fits it as equally likely. */
export function rankGuesses(position: Position, options?: RankingOptions): GuessRanking {
  const given = readRecord('options', options, ['limit', 'searchBudget']);
  const limit = readInteger('limit', given.limit, 1, MAX_LIMIT, 5);
  const work = readInteger(
    'searchBudget',
    given.searchBudget,
    0,
    MAX_BUDGET,
    THOROUGH.searchBudget,
  );

  const { solver, boardCount, total } = countPosition(position);
  const { grid, chances } = solver;
  const safe = grid.cellsKnownAs(CellState.Safe);
  const layouts = total ? Math.round(Math.exp(total.logLayouts)) : null;
  if (layouts === 1) return { guesses: [], winChance: 1, layouts };

  const endgame = layouts
    ? solveEndgame(solver, boardCount, safe, layouts, limit, work)
    : undefined;
  const chanceOf = (move?: EndgameMove): number | null =>
    move && layouts ? move.wins / layouts : null;
  const winChance = chanceOf(endgame?.[0]);
  if (safe.length > 0 || grid.unknownCount === 0) return { guesses: [], winChance, layouts };

  const cells =
    endgame?.map(({ cell }) => cell) ?? rankByScore(solver, boardCount, total, limit, work);
  const guesses = cells.map((cell, index) => ({
    ...grid.locate(cell),
    safety: 1 - chances[cell],
    progress: total ? progressOf(startWhatIf(solver, boardCount, total), cell) : null,
    winChance: chanceOf(endgame?.[index]),
  }));
  return { guesses, winChance, layouts };
}

/** The safe cells take part, since the numbers that they hide tell layouts apart. */
function solveEndgame(
  { grid }: Solver,
  boardCount: BoardCount,
  safe: readonly number[],
  count: number,
  limit: number,
  work: number,
): EndgameMove[] | undefined {
  if (count > Math.min(MAX_LAYOUTS, work / MIN_COST_PER_LAYOUT)) return undefined;
  const budget = new Budget(work);
  const informative = safe.filter((cell) => grid.unknownAround[cell] !== 0);
  const cells = [...unknownCells(grid, boardCount), ...informative];
  const layouts = listLayouts(grid, cells, grid.minesLeft, count, budget);
  return layouts && rankEndgame(layouts, safe.length > 0 ? 1 : limit, budget);
}

/** First the guess that the bots' rules pick, then the best by look-ahead, then the safest. */
function rankByScore(
  solver: Solver,
  boardCount: BoardCount,
  total: TotalCount | undefined,
  limit: number,
  work: number,
): number[] {
  const { grid, chances } = solver;
  const ranked = new Set<number>();
  if (total) {
    const { lookAheadBudget } = THOROUGH;
    const valueBudget = Math.min(work, THOROUGH.valueBudget);
    ranked.add(chooseGuess(solver, boardCount, { ...QUICK, lookAheadBudget, valueBudget }));
    const whatIf = startWhatIf(solver, boardCount, total);
    const candidates = findCandidates(solver, boardCount.regions);
    const { unavoidableRisk } = findPseudoFiftyFifties(whatIf);
    for (const { cell } of bestByLookAhead(whatIf, candidates, limit, unavoidableRisk))
      ranked.add(cell);
  }
  if (ranked.size < limit) {
    const riskOf = (cell: number): number => Math.round(chances[cell] / TOLERANCE);
    const safest = grid.cellsKnownAs(CellState.Unknown).sort((a, b) => riskOf(a) - riskOf(b));
    for (const cell of [safestCell(solver), ...safest.slice(0, limit)]) ranked.add(cell);
  }
  return [...ranked].slice(0, limit);
}

function startWhatIf(solver: Solver, boardCount: BoardCount, total: TotalCount): WhatIf {
  return new WhatIf(solver, boardCount, total, new Budget(THOROUGH.lookAheadBudget));
}

function progressOf(whatIf: WhatIf, cell: number): number | null {
  let progress = 0;
  for (let number = 0; number <= 8; number++) {
    const outcome = whatIf.reveal(cell, number);
    if (outcome?.makesProgress) progress += outcome.chance;
  }
  // Rounding must not make it likelier than the safety that it is a part of.
  return whatIf.budget.isSpent ? null : Math.min(progress, 1 - whatIf.chances[cell]);
}
