// One attempt at a puzzle: the moves so far, and what the board and the text show for them.

import { explain } from '@games/minesweeper-core/solver';
import { type Cell, includesCell, isClosed, symbolAt } from '../cell.ts';
import { type Advice, type AdviceContext, explainDeduction, mark } from '../coach/advice.ts';
import type { Lesson } from '../saves/lessons.ts';
import type { Marker } from '../scene/scene.ts';
import { percentOf } from '../scene/tiles.ts';
import { withSymbol } from './lessons.ts';
import { grade, type Puzzle, type Verdict } from './puzzles.ts';
import { words } from './words.ts';

export type Claim = keyof Puzzle['answer'];

export interface Attempt {
  readonly puzzle: Puzzle;
  /** The right moves. A safe cell stays covered, since its number would give the others away. */
  readonly found: Readonly<Record<Claim, readonly Cell[]>>;
  readonly last?: { readonly cell: Cell; readonly claim: Claim; readonly verdict: Verdict };
}

export function beginAttempt(puzzle: Puzzle): Attempt {
  return { puzzle, found: { safe: [], mines: [] } };
}

/** Returns the same attempt if the cell is already decided. */
export function answer(attempt: Attempt, cell: Cell, claim: Claim): Attempt {
  const { puzzle, found } = attempt;
  const isDecided = includesCell([...found.safe, ...found.mines], cell);
  if (isDecided || !isClosed(symbolAt(puzzle.rows, cell))) return attempt;
  const verdict = grade(puzzle, cell, claim);
  const added = verdict.type === 'right' && { [claim]: [...found[claim], cell] };
  return { puzzle, found: { ...found, ...added }, last: { cell, claim, verdict } };
}

export function outcomeOf(attempt: Attempt): 'solved' | 'failed' | undefined {
  if (attempt.last && attempt.last.verdict.type !== 'right') return 'failed';
  return cellsLeft(attempt) === 0 ? 'solved' : undefined;
}

function cellsLeft({ puzzle, found }: Attempt): number {
  const left = (claim: Claim) =>
    puzzle.answer[claim].filter((cell) => !includesCell(found[claim], cell)).length;
  return left('safe') + left('mines');
}

export function rowsOf({ puzzle, found }: Attempt): string[] {
  return withSymbol(puzzle.rows, found.mines, 'F');
}

export function showAnswer({ numbers, answer: { safe, mines } }: Puzzle): Marker[] {
  return [...mark(numbers, 'clue'), ...mark(safe, 'safe'), ...mark(mines, 'danger')];
}

export function describeAttempt(attempt: Attempt, lesson: Lesson, context: AdviceContext): Advice {
  const t = words.value;
  const { puzzle, found, last } = attempt;
  const { coach, cell: cellWords } = context.t;
  if (!last || last.verdict.type === 'right') {
    const numbers = puzzle.numbers.map((cell) =>
      coach.number(symbolAt(puzzle.rows, cell), cellWords.place(cell)),
    );
    const left = cellsLeft(attempt);
    const isElsewhere = last && !includesCell(puzzle.answer[last.claim], last.cell);
    const sentences = [
      last ? t.right[last.claim] : t.task(numbers.join(', ')),
      !last && lesson === 'counting' && t.countToo,
      isElsewhere && t.elsewhere,
      left > 0 ? t.left(left) : t.solved,
    ];
    return {
      text: sentences.filter(Boolean).join(' '),
      markers: [...mark(puzzle.numbers, 'clue'), ...mark(found.safe, 'safe')],
    };
  }
  const place = cellWords.place(last.cell);
  const { verdict } = last;
  const isPattern = lesson === '1-2-1' || lesson === '1-2-2-1';
  const proof = verdict.type === 'wrong' ? verdict.proof : !isPattern && explain(puzzle);
  const reason = proof ? explainDeduction(proof, context) : undefined;
  // These arguments are too long for the coach to spell out, so the lesson's rule is added.
  const needsRule = !proof || proof.kind === 'group' || proof.kind === 'mine-count';
  const sentences = [
    verdict.type === 'wrong' ? t.wrong[last.claim](place) : t.guess(place, percentOf(verdict.risk)),
    reason?.text,
    needsRule && t.lessons[lesson].rule,
  ];
  return {
    text: sentences.filter(Boolean).join(' '),
    markers: [
      ...(verdict.type === 'guess' ? mark([last.cell], 'pointer') : []),
      ...(reason?.markers ?? showAnswer(puzzle)),
    ],
  };
}
