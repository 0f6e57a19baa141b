export { type Analysis, type AnalyzeOptions, analyze } from './analyze.ts';
export { sampleLayout } from './count/sample.ts';
export { type Conflict, findConflict } from './explain/conflict.ts';
export { type Deduction, explain, explainCell } from './explain/explain.ts';
export { type BbbvRangeOptions, generateInBbbvRange } from './generate/bbbv-range.ts';
export {
  generateDaily,
  generateNoGuess,
  type NoGuessBoard,
  type NoGuessOptions,
} from './generate/no-guess.ts';
export {
  type GuessRanking,
  type RankedGuess,
  type RankingOptions,
  rankGuesses,
} from './guess/ranking.ts';
export type { Position } from './position.ts';
export { type Guess, reviewGuesses } from './stats/review.ts';
export { type BoardStats, boardStats } from './stats/stats.ts';
