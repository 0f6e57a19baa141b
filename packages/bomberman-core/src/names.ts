// The integer codes of the fast tier, and the words and symbols that stand for them outside it.

import type { BombermanStatus, Direction, EnemyKind, FlameView, PowerUpKind } from './types.ts';

export enum Heading {
  None,
  Up,
  Down,
  Left,
  Right,
}

export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

export function directionOf(heading: Heading): Direction {
  return DIRECTIONS[heading - Heading.Up];
}

/** `Heading.None` for anything but a direction. */
export function headingOf(direction: unknown): Heading {
  if (direction === 'up') return Heading.Up;
  if (direction === 'down') return Heading.Down;
  if (direction === 'left') return Heading.Left;
  return direction === 'right' ? Heading.Right : Heading.None;
}

export function opposite(heading: Heading): Heading {
  return heading === Heading.Up || heading === Heading.Left ? heading + 1 : heading - 1;
}

export function stepX(heading: Heading): number {
  return heading === Heading.Left ? -1 : heading === Heading.Right ? 1 : 0;
}

export function stepY(heading: Heading): number {
  return heading === Heading.Up ? -1 : heading === Heading.Down ? 1 : 0;
}

export enum Species {
  Drifter,
  Stalker,
  Tracker,
  Evader,
}

export const ENEMY_KINDS: readonly EnemyKind[] = ['drifter', 'stalker', 'tracker', 'evader'];
export const ENEMY_SYMBOLS = 'dste';

export enum PowerUp {
  None,
  Bomb,
  Range,
  Speed,
  Kick,
}

export const POWER_UP_KINDS: readonly PowerUpKind[] = ['bomb', 'range', 'speed', 'kick'];
export const POWER_UP_SYMBOLS = 'BRSK';

export function kindOf(powerUp: PowerUp): PowerUpKind {
  return POWER_UP_KINDS[powerUp - PowerUp.Bomb];
}

/** Flags: a cross is both of the others. */
export enum Shape {
  Horizontal = 1,
  Vertical = 2,
  Cross = 3,
}

export const SHAPES: readonly FlameView['shape'][] = ['horizontal', 'vertical', 'cross'];
export const STATUSES: readonly BombermanStatus[] = ['playing', 'won', 'lost', 'draw'];
export const START_SYMBOLS = '1234';

/** The character codes of terrain, in a map and in a view's rows. */
export enum Terrain {
  Wall = 0x23, // #
  Block = 0x2b, // +
  Floor = 0x2e, // .
}
