// Turns the solver's results for a position into sentences, and the cells to highlight.

import type { Conflict } from '@games/minesweeper-core/solver';
import { formatNumber } from '../../shell/i18n/language.ts';
import { type Cell, symbolAt } from '../cell.ts';
import { type Advice, type AdviceContext, explainDeduction, mark } from '../coach/advice.ts';
import type { Findings, Study } from './study.ts';
import type { Words } from './words.ts';

/** A percentage to one decimal place. 0 and 100 are kept for certainty. */
export function formatChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  return `${formatNumber(Math.max(0.1, Math.min(100 * chance, 99.9)), 1)}%`;
}

export function describeStudy(study: Study, context: AdviceContext, t: Words): Advice {
  return 'conflict' in study
    ? describeConflict(study.conflict, context, t)
    : advise(study, context, t);
}

function describeConflict(
  { numbers, nearestMines }: Conflict,
  context: AdviceContext,
  t: Words,
): Advice {
  const cells = numbers.flat();
  const [first] = cells;
  const reason = first
    ? t.numbersConflict(cells.length, context.t.cell.place(first))
    : nearestMines !== null && t.wrongTotal(nearestMines);
  return { text: [t.impossible, reason].filter(Boolean).join(' '), markers: mark(cells, 'danger') };
}

function advise({ analysis, hints, ranking }: Findings, context: AdviceContext, t: Words): Advice {
  const { safe, mines, exact } = analysis;
  const isFlagged = (cell: Cell): boolean => symbolAt(context.rows, cell) === 'F';
  const wrongFlags = safe.filter(isFlagged);
  const flags = context.rows.join('').split('F').length - 1;
  const unproven = flags - wrongFlags.length - mines.filter(isFlagged).length;
  const [guess] = ranking.guesses;
  const { coach, cell } = context.t;
  const steps = hints.map((hint) => explainDeduction(hint, context));
  if (steps.length === 0) {
    steps.push({
      text: guess ? `${coach.nothingCertain} ${t.bestGuess(cell.place(guess))}` : t.solved,
      markers: mark(guess ? [guess] : [], 'clue'),
    });
  }
  const sentences = [
    ...steps.map(({ text }) => text),
    wrongFlags.length > 0 && t.wrongFlags(wrongFlags.length),
    unproven > 0 && t.unprovenFlags(unproven),
    !exact && coach.estimate,
  ];
  return {
    text: sentences.filter(Boolean).join(' '),
    markers: [...steps.flatMap(({ markers }) => markers), ...mark(wrongFlags, 'safe')],
  };
}
