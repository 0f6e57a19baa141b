export { checkSameOptions, deepFreeze } from './config.ts';
export { STREAM_WORDS } from './constants.ts';
export { isOver } from './contract.ts';
export { Digest } from './digest.ts';
export { readRows } from './drawing.ts';
export { defineGame, type Engine, type StepCode } from './engine.ts';
export { badOption, mustBe, quote } from './error.ts';
export * from './public.ts';
export { parseSeed, readSeed } from './random/rng.ts';
export { nextBelow, nextWord, seedStream } from './random/stream.ts';
export { RecordedGame } from './replay/recorded-game.ts';
export { readReplay, startRecording } from './replay/replay.ts';
export type { Timeline } from './replay/timeline.ts';
export {
  findUnknownKey,
  isIntegerIn,
  isRecord,
  readBoolean,
  readChoice,
  readInteger,
  readRecord,
  type Unchecked,
} from './validate.ts';
