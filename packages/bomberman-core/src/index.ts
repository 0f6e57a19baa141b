export * from '@games/kernel/public';
export { canMove } from './can-move.ts';
export { definition } from './definition.ts';
export { createBomberman, loadBomberman } from './game.ts';
export { toAction, toInput } from './inputs.ts';
export type {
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
  PowerUpKind,
  PowerUpView,
  Rules,
} from './types.ts';
