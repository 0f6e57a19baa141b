// The four directions as integer codes, called headings. Actions and digests use the same codes.

import type { Direction } from '../types.ts';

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
  // Every input passes through here, and this is quicker than a search of `DIRECTIONS`.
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
