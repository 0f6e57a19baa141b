import { type Lesson, lessonScores, type Score } from '../saves/lessons.ts';

export const STREAK_TO_PASS = 5;

export function scoreOf(lesson: Lesson): Score {
  return lessonScores.value[lesson] ?? { tried: 0, solved: 0, streak: 0, bestStreak: 0 };
}

export function isPassed(lesson: Lesson): boolean {
  return scoreOf(lesson).bestStreak >= STREAK_TO_PASS;
}

export function recordPuzzle(lesson: Lesson, isSolved: boolean): void {
  const before = scoreOf(lesson);
  const streak = isSolved ? before.streak + 1 : 0;
  const score = {
    tried: before.tried + 1,
    solved: before.solved + Number(isSolved),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
  };
  lessonScores.update((all) => ({ ...all, [lesson]: score }));
}
