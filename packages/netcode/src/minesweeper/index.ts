export {
  createMinesweeperClient,
  type MinesweeperClient,
  type MinesweeperClientOptions,
  type MinesweeperRoundView,
} from './client.ts';
export { hostMinesweeper } from './host.ts';
export type { Standing } from './messages.ts';
export type { MinesweeperRoundOptions } from './round.ts';
export {
  MINESWEEPER_LIMITS,
  type MinesweeperSettings,
  maxMines,
  minesweeperSettingsSchema,
  penaltyMs,
} from './settings.ts';
