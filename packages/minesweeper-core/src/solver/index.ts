export { type Analysis, type AnalyzeOptions, analyze } from './analyze.ts';
export { type Deduction, explain } from './explain.ts';
export {
  generateDaily,
  generateNoGuess,
  type NoGuessBoard,
  type NoGuessOptions,
} from './no-guess.ts';
export type { Position } from './position.ts';
export { type Guess, reviewGuesses } from './review.ts';
export { type BoardStats, boardStats } from './stats.ts';
