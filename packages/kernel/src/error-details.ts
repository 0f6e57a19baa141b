/**
 * Why a `GameError` was thrown, as plain data for programs that word or translate it themselves.
 * `field` is a path such as `rules.lives` or `moves[3]`. `row` and `column` count from 0.
 */
export type ErrorDetails =
  // A value in the options or in a replay
  | { reason: 'bad-value'; field: string }
  | { reason: 'out-of-range' | 'not-odd'; field: string; min: number; max: number }
  | { reason: 'not-a-choice'; field: string; allowed: readonly string[] }
  | { reason: 'unknown-key'; field: string; value: string; allowed: readonly string[] }
  // A drawn map or layout
  | { reason: 'row-count'; min: number; max: number }
  | { reason: 'row-length'; row: number; min: number; max: number }
  | { reason: 'uneven-row'; row: number; value: number; expected: number }
  | { reason: 'unknown-symbol'; row: number; column: number; value: string; allowed: string[] }
  // A Bomberman map
  | { reason: 'start-twice' | 'start-skipped'; row: number; column: number; value: number }
  | { reason: 'too-few-starts' | 'too-few-players'; min: number }
  | { reason: 'one-team'; field: string }
  | { reason: 'unpaired-teleporter'; row: number; column: number; value: string }
  | { reason: 'bad-boss-start'; row: number; column: number }
  | { reason: 'no-enemy' | 'no-room-for-enemy' }
  // A Minesweeper board or position
  | { reason: 'no-safe-cell' | 'no-guess-not-found' | 'no-mine-count' | 'bad-start' }
  | { reason: 'empty-cell' | 'wrong-number'; row: number; column: number }
  | { reason: 'wrong-mine-count'; value: number; expected: number }
  // A Minesweeper file. `format` is a title such as `AVF`; `line` counts from 1 and `byte` from 0.
  | { reason: 'empty-file' | 'unknown-format' | 'other-rules' }
  | { reason: 'unsupported-format'; format: string }
  | { reason: 'damaged-file' | 'incomplete-file'; format: string; line?: number; byte?: number }
  // A replay
  | { reason: 'not-json' | 'cut-short' | 'not-a-replay' | 'other-game' | 'wrong-result' }
  | { reason: 'refused-move' | 'wrong-checkpoint'; step: number }
  | { reason: 'newer-version'; field: string; value: number; max: number }
  | { reason: 'too-large'; unit: 'bytes' | 'steps' | 'values' | 'work'; max: number };
