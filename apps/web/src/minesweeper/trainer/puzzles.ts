// Makes puzzles from real play, and grades answers. A game is played by the hints that `explain`
// gives, and a position becomes a puzzle if the hint there is of the lesson's kind.

import { createMinesweeper } from '@games/minesweeper-core';
import { analyze, type Deduction, explain, explainCell } from '@games/minesweeper-core/solver';
import { type Cell, includesCell, symbolAt } from '../cell.ts';
import type { Lesson } from '../saves/lessons.ts';
import { closedAround, findPatterns, lessonOf, withSymbol } from './lessons.ts';

export interface Puzzle {
  /** Its flags are all provably right. */
  readonly rows: readonly string[];
  readonly mines: number;
  /** The numbers to reason from. */
  readonly numbers: readonly Cell[];
  /** The cells that they decide. */
  readonly answer: Pick<Deduction, 'safe' | 'mines'>;
}

/** Small enough for a phone, and as dense as an intermediate board. */
const BOARD = { width: 9, height: 9, mines: 14, firstClick: 'opening' } as const;
const CENTRE = { x: 4, y: 4 };
/** Beyond these a puzzle is a chore. */
const MAX_NUMBERS = 4;
const MAX_ANSWER_CELLS = 7;
const GAMES_BETWEEN_PAUSES = 5;

/** Plays games until one has a puzzle, with pauses in which the page can respond. */
export async function nextPuzzle(lesson: Lesson, signal: AbortSignal): Promise<Puzzle | undefined> {
  for (let games = 1; !signal.aborted; games++) {
    const puzzles = findPuzzles(lesson);
    if (puzzles.length > 0) return puzzles[Math.floor(Math.random() * puzzles.length)];
    if (games % GAMES_BETWEEN_PAUSES === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return undefined;
}

/** A lesson's puzzles in one game. Where there is no hint, the best guess is played. */
export function findPuzzles(lesson: Lesson, seed?: string): Puzzle[] {
  const game = createMinesweeper({ ...BOARD, seed });
  const puzzles: Puzzle[] = [];
  game.command({ type: 'reveal', ...CENTRE });
  while (game.status === 'playing') {
    const { rows, mines } = game.view();
    const deduction = explain({ rows, mines });
    const puzzle = deduction && toPuzzle(lesson, rows, deduction);
    if (puzzle) puzzles.push(puzzle);
    const toOpen = deduction?.safe ?? [analyze({ rows, mines }).best ?? CENTRE];
    for (const cell of deduction?.mines ?? []) game.command({ type: 'flag', ...cell });
    for (const cell of toOpen) game.command({ type: 'reveal', ...cell });
  }
  return puzzles;
}

function toPuzzle(lesson: Lesson, rows: readonly string[], hint: Deduction): Puzzle | undefined {
  const position = { rows, mines: BOARD.mines };
  if (lesson === '1-2-1' || lesson === '1-2-2-1') {
    const [numbers] = hint.kind === 'single' ? [] : findPatterns(rows, lesson);
    if (!numbers) return undefined;
    const proved = analyze(position);
    const touchesPattern = (cell: Cell): boolean => includesCell(closedAround(rows, numbers), cell);
    const answer = {
      safe: proved.safe.filter(touchesPattern),
      mines: proved.mines.filter(touchesPattern),
    };
    return { ...position, numbers, answer };
  }
  const { numbers, safe, mines } = hint;
  const digits = numbers.map((cell) => symbolAt(rows, cell)).join('-');
  const fits =
    lessonOf(hint) === lesson &&
    (lesson === '1-1' || lesson === '1-2' ? digits === lesson : numbers.length > 0) &&
    numbers.length <= MAX_NUMBERS &&
    safe.length + mines.length <= MAX_ANSWER_CELLS;
  return fits ? { ...position, numbers, answer: { safe, mines } } : undefined;
}

export type Verdict =
  | { readonly type: 'right' }
  /** The opposite can be proved. */
  | { readonly type: 'wrong'; readonly proof: Deduction }
  | { readonly type: 'guess'; readonly risk: number };

/** Any move that can be proved is right, whether or not it is part of the answer. */
export function grade(puzzle: Puzzle, cell: Cell, claim: keyof Puzzle['answer']): Verdict {
  const proof = explainCell(puzzle, cell);
  if (!proof) return { type: 'guess', risk: analyze(puzzle).probabilities[cell.y]?.[cell.x] ?? 0 };
  if (includesCell(proof[claim], cell)) return { type: 'right' };
  // Prefer the simpler proof: with the answer's mines flagged, one number may decide the cell.
  const rows = withSymbol(puzzle.rows, puzzle.answer.mines, 'F');
  const simpler = proof.kind === 'group' && explainCell({ ...puzzle, rows }, cell);
  return { type: 'wrong', proof: simpler && simpler.kind === 'single' ? simpler : proof };
}
