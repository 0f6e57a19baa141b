export { isOver } from './contract.ts';
export { Digest } from './digest.ts';
export { defineGame, type Engine } from './engine.ts';
export { mustBe, quote } from './error.ts';
export {
  badOption,
  deepFreeze,
  findUnknownKey,
  isIntegerIn,
  isRecord,
  readBoolean,
  readChoice,
  readInteger,
  readRecord,
  readRows,
  type Unchecked,
} from './options.ts';
export * from './public.ts';
export { RecordedGame } from './recorded-game.ts';
export { type Recording, readReplay, startRecording } from './replay.ts';
export { checkSameOptions } from './same-options.ts';
export { parseSeed, readSeed } from './seed.ts';
export { nextBelow, nextWord, STREAM_WORDS, seedStream } from './stream.ts';
