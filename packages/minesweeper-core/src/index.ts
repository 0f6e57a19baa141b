export * from '@games/kernel/public';
export { toAction } from './action.ts';
export { definition } from './definition.ts';
export { createMinesweeper, loadMinesweeper } from './game.ts';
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
  MinesweeperPublicConfig,
  MinesweeperRefusal,
  MinesweeperSim,
  MinesweeperStatus,
  MinesweeperTypes,
  MinesweeperView,
  Placement,
  Preset,
} from './types.ts';
