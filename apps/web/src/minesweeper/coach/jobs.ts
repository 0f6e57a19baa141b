import {
  analyze,
  boardStats,
  explain,
  generateDaily,
  generateNoGuess,
  reviewGuesses,
} from '@games/minesweeper-core/solver';

/** All that the page asks of the solver. Each job takes and gives plain data. */
export const JOBS = {
  analyze,
  explain,
  stats: boardStats,
  review: reviewGuesses,
  noGuess: generateNoGuess,
  daily: generateDaily,
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
