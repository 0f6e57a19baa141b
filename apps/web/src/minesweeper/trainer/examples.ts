// The worked example that opens each lesson.

import type { Lesson } from '../saves/lessons.ts';
import { cellsOf } from './lessons.ts';
import type { Puzzle } from './puzzles.ts';

/**
 * The mine count, then the rows. `S` and `M` are the covered cells that the lesson shows to be safe
 * and mines, and `a` to `c` are the numbers 1 to 3 that show it.
 */
const DRAWINGS: Record<Lesson, readonly [mines: number, rows: string]> = {
  mines: [2, '0000 0a11 01M# 01##'],
  safe: [2, '0000 01a1 01FS 01##'],
  '1-1': [2, '##S## aa111 00000'],
  '1-2': [3, '#S##M# 11ab21 000000'],
  '1-2-1': [2, 'SMSMS 1aba1 00000'],
  '1-2-2-1': [4, '#SSMMSS# 11abba11 00000000'],
  reduction: [3, '##S## bb111 F1000 11000'],
  groups: [3, '##S##S### aa1aa1111 000000000'],
  counting: [1, '0a#S 01#S'],
};

export function exampleOf(lesson: Lesson): Puzzle {
  const [mines, text] = DRAWINGS[lesson];
  const drawn = text.split(' ');
  const find = (symbols: RegExp) =>
    cellsOf(drawn).filter(({ x, y }) => symbols.test(drawn[y]?.[x] ?? ''));
  const rows = drawn.map((row) =>
    row.replace(/[SM]/g, '#').replace(/[a-c]/g, (letter) => String(' abc'.indexOf(letter))),
  );
  return { rows, mines, numbers: find(/[a-c]/), answer: { safe: find(/S/), mines: find(/M/) } };
}
