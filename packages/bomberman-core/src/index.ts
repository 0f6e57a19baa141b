export * from '@games/kernel/public';
export { canMove } from './can-move.ts';
export { type BombermanGame, createBomberman, definition, loadBomberman } from './game.ts';
export type { BombermanSim } from './sim.ts';
export type {
  BombermanBot,
  BombermanConfig,
  BombermanEvent,
  BombermanOptions,
  BombermanPublicConfig,
  BombermanRefusal,
  BombermanStatus,
  BombermanTypes,
  BombermanView,
  BombView,
  Carry,
  ClosingWall,
  Direction,
  EnemyKind,
  EnemyView,
  FlameView,
  Input,
  Mode,
  MoverView,
  Pace,
  PlayerView,
  Position,
  PowerUpKind,
  PowerUpView,
  Rules,
} from './types.ts';
