export * from '@games/kernel/public';
export { toAction } from './action.ts';
export { createMinesweeper, definition, loadMinesweeper } from './definition.ts';
export { presets } from './options.ts';
export type {
  FirstClick,
  Mark,
  MinesweeperBot,
  MinesweeperCommand,
  MinesweeperConfig,
  MinesweeperEvent,
  MinesweeperGame,
  MinesweeperOptions,
  MinesweeperRefusal,
  MinesweeperSim,
  MinesweeperStatus,
  MinesweeperTypes,
  MinesweeperView,
  Placement,
  Preset,
} from './types.ts';
