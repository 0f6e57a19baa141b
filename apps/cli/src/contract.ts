// What all games share. Every engine exports these names, and each copy works with every game.

export {
  type AsyncBot,
  type Bot,
  type BotContext,
  createRng,
  type Game,
  type GameDefinition,
  GameError,
  type GameResult,
  type GameTypes,
  type MoveResult,
  type Outcome,
  openReplay,
  type PlayedGame,
  playGame,
  type ReplayViewer,
} from '@games/minesweeper-core';
