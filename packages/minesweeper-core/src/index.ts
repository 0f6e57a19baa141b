export * from '@games/kernel/public';
export { createMinesweeper, definition, loadMinesweeper } from './game/game.ts';
export { toAction } from './rules/action.ts';
export { presets } from './setup/options.ts';
export type {
  FirstClick,
  Mark,
  MinesweeperBot,
  MinesweeperCommand,
  MinesweeperConfig,
  MinesweeperEvent,
  MinesweeperGame,
  MinesweeperOptions,
  MinesweeperPublicConfig,
  MinesweeperRefusal,
  MinesweeperSim,
  MinesweeperStatus,
  MinesweeperTypes,
  MinesweeperView,
  Placement,
  Preset,
} from './types.ts';
