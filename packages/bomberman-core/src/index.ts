export * from '@games/kernel/public';
export { createBomberman, definition, loadBomberman } from './game/game.ts';
export { toAction, toInput } from './game/inputs.ts';
export { ARENAS } from './setup/arenas.ts';
export { isPartyGame } from './setup/setup.ts';
export {
  BOSSES,
  DISEASES,
  ENEMIES,
  LIMITS,
  MAP_SYMBOLS,
  POWER_UPS,
  TILES,
} from './setup/tables.ts';
export type {
  ArenaName,
  BombermanBot,
  BombermanConfig,
  BombermanEvent,
  BombermanGame,
  BombermanOptions,
  BombermanPublicConfig,
  BombermanRefusal,
  BombermanSim,
  BombermanStatus,
  BombermanTypes,
  BombermanView,
  BombView,
  BossKind,
  BossView,
  Carry,
  ClosingWall,
  Direction,
  Disease,
  EnemyKind,
  EnemyView,
  FlameView,
  Input,
  ItemWeights,
  LastingItem,
  Mode,
  MoverView,
  Pace,
  PlayerView,
  PowerUpKind,
  PowerUpView,
  Rules,
  TileKind,
  Warning,
} from './types.ts';
export { canMove } from './view/queries.ts';
