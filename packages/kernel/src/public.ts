// The names that each engine passes on to its users.

export type {
  AsyncBot,
  Bot,
  BotContext,
  Game,
  GameDefinition,
  GameResult,
  GameTypes,
  MoveResult,
  Point,
  Replay,
  ReplayLimits,
  Sim,
} from './contract.ts';
export { GameError, type GameErrorCode } from './error.ts';
export type { ErrorDetails } from './error-details.ts';
export { type Outcome, type PlayedGame, type PlayOptions, playGame } from './play.ts';
export { createRng, type Rng, type Seed } from './random/rng.ts';
export { openReplay, type ReplayViewer } from './replay/viewer.ts';
