// The controls of the game, the devices that have them, and who plays with which device.

import type { Direction } from '@games/bomberman-core';

export const CONTROLS = ['up', 'left', 'down', 'right', 'bomb', 'use'] as const;
export type Control = (typeof CONTROLS)[number];

/** A button acts once for each press, whereas a direction acts for as long as it is held. */
export function isButton(control: string): control is 'bomb' | 'use' {
  return control === 'bomb' || control === 'use';
}

export const KEYBOARDS = ['keys-1', 'keys-2'] as const;
export const GAMEPADS = ([1, 2, 3, 4, 5, 6, 7, 8] as const).map((n) => `pad-${n}` as const);
export type Keyboard = (typeof KEYBOARDS)[number];
export type Pad = (typeof GAMEPADS)[number];
export type Device = Keyboard | Pad | 'touch';

/** A control going down or coming up, whatever it is on. */
export interface ControlEvent {
  device: Device;
  control: Control;
  down: boolean;
  timeMs: number;
}

/**
 * Which of the people at the screen plays with a device. Gamepads go to the last person first,
 * because only the first two have keys. Someone playing alone gets every device.
 */
export function ownerOf(device: Device, people: number): number {
  if (device === 'touch' || device === 'keys-1') return 0;
  if (device === 'keys-2') return Math.min(1, people - 1);
  return people - 1 - (GAMEPADS.indexOf(device) % people);
}

/** The weaker axis counts too once it is this share of the stronger: about 30° off straight. */
const DIAGONAL_SHARE = 0.6;

/** The directions that a stick or thumb at (x, y) holds, the stronger one last. */
export function directionsAt(x: number, y: number, deadZone: number): Direction[] {
  if (Math.hypot(x, y) < deadZone) return [];
  const across = { direction: x < 0 ? 'left' : 'right', pull: Math.abs(x) } as const;
  const along = { direction: y < 0 ? 'up' : 'down', pull: Math.abs(y) } as const;
  const [weak, strong] = across.pull < along.pull ? [across, along] : [along, across];
  const isDiagonal = weak.pull >= strong.pull * DIAGONAL_SHARE;
  return isDiagonal ? [weak.direction, strong.direction] : [strong.direction];
}

/** Reports what came up and then what went down, for devices that only tell what is held. */
export function reportChanges<T>(
  before: readonly T[],
  after: readonly T[],
  report: (control: T, down: boolean) => void,
): void {
  for (const control of before) if (!after.includes(control)) report(control, false);
  for (const control of after) if (!before.includes(control)) report(control, true);
}
