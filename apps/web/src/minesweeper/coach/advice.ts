// Puts the solver's deductions, guesses and reviews into sentences, with the cells to frame.

import type { MinesweeperConfig } from '@games/minesweeper-core';
import type { Deduction, Guess } from '@games/minesweeper-core/solver';
import { type Cell, symbolAt } from '../cell.ts';
import type { Orientation } from '../scene/orientation.ts';
import type { Marker } from '../scene/scene.ts';
import { type Highlight, percentOf } from '../scene/tiles.ts';
import type { Words } from '../words/index.ts';
import type { Output } from './solver.worker.ts';

/** What the coach says, and the cells that it points at. The text makes sense without them. */
export interface Advice {
  readonly text: string;
  readonly markers: readonly Marker[];
}

/** The board as the player sees it, and their language. */
export interface AdviceContext {
  readonly rows: readonly string[];
  readonly orientation: Orientation;
  /** See `hasPlacementRule`. */
  readonly isNonUniform: boolean;
  readonly t: Words;
}

/** A longer list is cut short; the board shows all of it. */
const MAX_NAMED_CELLS = 3;

/**
 * The solver takes every layout to be equally likely, so its chances are only estimates on a board
 * made by a further rule: spread-out mines, or no guessing, which is a layout with a start cell.
 */
export function hasPlacementRule(
  { placement, layout }: MinesweeperConfig,
  hasStart: boolean,
): boolean {
  return placement === 'spread' || (layout !== undefined && hasStart);
}

/** Whether a guess's risk is only an estimate. A certain mine is certain under any rule. */
export function isEstimate({ exact, risk }: Guess, { isNonUniform }: AdviceContext): boolean {
  return !exact || (isNonUniform && risk < 1);
}

export function explainDeduction(deduction: Deduction, context: AdviceContext): Advice {
  const { numbers, safe, mines, knownMines } = deduction;
  const t = context.t.coach;
  const unflagged = knownMines.filter((cell) => symbolAt(context.rows, cell) !== 'F');
  const sentences = [
    unflagged.length > 0 && t.knownMines(listPlaces(unflagged, context)),
    reasonFor(deduction, context),
    safe.length > 0 && t.safe(listPlaces(safe, context)),
    mines.length > 0 && t.mines(listPlaces(mines, context)),
    safe.some((cell) => symbolAt(context.rows, cell) === 'F') && t.wrongFlag,
  ];
  return {
    text: sentences.filter(Boolean).join(' '),
    markers: [
      ...mark(safe, 'safe'),
      ...mark([...mines, ...unflagged], 'danger'),
      ...mark(numbers, 'clue'),
    ],
  };
}

function reasonFor({ kind, numbers, safe }: Deduction, context: AdviceContext): string {
  const t = context.t.coach;
  const [first = '', second = ''] = numbers.map((cell) =>
    t.number(symbolAt(context.rows, cell), placeOf(cell, context)),
  );
  switch (kind) {
    case 'single':
      return safe.length > 0 ? t.satisfied(first) : t.needsAll(first);
    case 'subset':
      return safe.length > 0 ? t.subsetSafe(first, second) : t.subsetMines(first, second);
    case 'overlap':
      return t.overlap(first, second);
    case 'group':
      return t.group(numbers.length);
    case 'mine-count':
      return t.mineCount;
  }
}

/** For a position in which nothing can be deduced. */
export function suggestGuess(analysis: Output<'analyze'>, context: AdviceContext): Advice {
  const { best, probabilities, exact } = analysis;
  const t = context.t.coach;
  if (!best) return { text: t.nothingCertain, markers: [] };
  const percent = percentOf(probabilities[best.y]?.[best.x] ?? 0);
  const sentences = [t.nothingCertain, t.bestGuess(placeOf(best, context), percent)];
  return {
    text: [...sentences, ...(exact && !context.isNonUniform ? [] : [t.estimate])].join(' '),
    markers: mark([best], 'clue'),
  };
}

/** Whether a guess was forced, what it risked, and where a safe cell lay. */
export function reviewGuess(guess: Guess, context: AdviceContext): Advice {
  const { x, y, risk, lowestRisk, safe } = guess;
  const t = context.t.coach;
  const place = placeOf({ x, y }, context);
  const riskier = percentOf(risk) > percentOf(lowestRisk);
  const sentences = [
    risk === 1 ? t.certainMine(place) : t.risked(place, percentOf(risk)),
    safe ? t.notForced(placeOf(safe, context)) : t.forced,
    !safe && (riskier ? t.saferGuess(percentOf(lowestRisk)) : t.noSaferGuess),
    isEstimate(guess, context) && t.estimate,
  ];
  // A frame would only hide the mine that went off.
  const risky = symbolAt(context.rows, guess) === 'X' ? [] : [{ x, y }];
  return {
    text: sentences.filter(Boolean).join(' '),
    markers: [...mark(risky, 'danger'), ...mark(safe ? [safe] : [], 'safe')],
  };
}

/** The text under the board: any advice, and a warning if the odds on it are only estimates. */
export function captionOf(
  advice: Advice | undefined,
  odds: Output<'analyze'> | undefined,
  { isNonUniform, t }: AdviceContext,
): string {
  const areEstimates = odds && (isNonUniform || !odds.exact);
  return [advice?.text, areEstimates && t.coach.oddsEstimated].filter(Boolean).join(' ');
}

export function mark(cells: readonly Cell[], highlight: Highlight): Marker[] {
  return cells.map((cell) => ({ cell, highlight }));
}

function placeOf(cell: Cell, { orientation, t }: AdviceContext): string {
  return t.cell.place(orientation.placeOf(cell));
}

function listPlaces(cells: readonly Cell[], context: AdviceContext): string {
  const named = cells.slice(0, MAX_NAMED_CELLS).map((cell) => placeOf(cell, context));
  const rest = cells.length - named.length;
  return rest > 0 ? context.t.coach.andMore(named.join('; '), rest) : named.join('; ');
}
