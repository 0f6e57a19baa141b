// Turns a gamepad's raw buttons and axes into named inputs, and maps those to the game's controls.
//
// Only a pad with `mapping: 'standard'` has a known layout. Any other comes as its driver reports
// it: the direction pad may be a hat switch on one axis (axis 9 on Windows and macOS) or a pair of
// axes (6 and 7 on Linux), and triggers, pedals and throttles are axes that rest at one end.

import type { Direction } from '@games/bomberman-core';
import { directionsAt } from './devices.ts';

/** `bomb` also confirms in menus, and `back` is the second button, `use`, in a game. */
export const PAD_CONTROLS = ['up', 'left', 'down', 'right', 'bomb', 'back', 'start'] as const;
export type PadControl = (typeof PAD_CONTROLS)[number];

/** The inputs for each control, with names such as `button 0`, `axis 1 -` and `dpad up`. */
export type PadLayout = Record<PadControl, string[]>;

export type PadState = Pick<Gamepad, 'mapping' | 'axes'> & {
  buttons: readonly { pressed: boolean }[];
};

const DEAD_ZONE = 0.45;
const STICK = { up: 'axis 1 -', down: 'axis 1 +', left: 'axis 0 -', right: 'axis 0 +' };
const DPAD_BUTTONS: Record<number, Direction> = { 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
const DPAD_AXES: Record<number, Direction[]> = { 6: ['left', 'right'], 7: ['up', 'down'] };
const HAT_AXIS = 9;
const CLOCKWISE = ['up', 'right', 'down', 'left'] as const;
/** Linux lists an Xbox pad with this many buttons, and with Start as button 7. */
const LINUX_XBOX_BUTTONS = 11;

export function defaultLayout({ mapping, buttons }: PadState): PadLayout {
  const isLinuxXbox = mapping !== 'standard' && buttons.length === LINUX_XBOX_BUTTONS;
  const moving = (direction: Direction): string[] => [`dpad ${direction}`, STICK[direction]];
  return {
    up: moving('up'),
    left: moving('left'),
    down: moving('down'),
    right: moving('right'),
    bomb: ['button 0', 'button 2'],
    back: ['button 1'],
    start: [isLinuxXbox ? 'button 7' : 'button 9'],
  };
}

/** The controls that these inputs hold down, in the inputs' order. */
export function controlsOf(layout: PadLayout, inputs: readonly string[]): PadControl[] {
  const held = inputs.flatMap((input) => PAD_CONTROLS.filter((one) => layout[one].includes(input)));
  return [...new Set(held)];
}

/** Gives a control one input. If that was another control's only input, the two swap. */
export function rebindPad(layout: PadLayout, control: PadControl, input: string): PadLayout {
  const changed = { ...layout };
  for (const other of PAD_CONTROLS) {
    const rest = layout[other].filter((each) => each !== input);
    changed[other] = rest.length > 0 ? rest : layout[control];
  }
  return { ...changed, [control]: [input] };
}

/** Reads one pad, frame after frame. It learns what each axis is from the values that it takes. */
export class PadReader {
  /** Axes that have been at rest. One that never was is a trigger, or stuck, and is ignored. */
  readonly #centred = new Set<number>();
  /** Axes that have been part of the way out, which a direction pad never is. */
  readonly #analog = new Set<number>();
  readonly #hats = new Set([HAT_AXIS]);

  /** The inputs that are held down. */
  read({ mapping, buttons, axes }: PadState): string[] {
    const values = axes.map((value, axis) => this.#learn(value, axis));
    const [x = 0, y = 0] = values;
    const hasDpadButtons = mapping === 'standard' || (buttons.length >= 16 && axes.length < 8);
    return [
      ...directionsAt(x, y, DEAD_ZONE).map((direction) => STICK[direction]),
      ...values.flatMap((value, axis) => (axis < 2 ? [] : this.#readAxis(value, axis))),
      ...buttons.flatMap(({ pressed }, button) => {
        if (!pressed) return [];
        const direction = hasDpadButtons && DPAD_BUTTONS[button];
        return direction ? `dpad ${direction}` : `button ${button}`;
      }),
    ];
  }

  /** Returns the value, or 0 if it is to be ignored. */
  #learn(value: number, axis: number): number {
    const size = Math.abs(value);
    // A hat at rest lies outside the range from -1 to 1, at 1.29 or 3.29.
    const isHatAtRest = size > 1.1;
    if (isHatAtRest) this.#hats.add(axis);
    if (isHatAtRest || size < DEAD_ZONE) this.#centred.add(axis);
    if (size > 0.1 && size < 0.9) this.#analog.add(axis);
    return this.#centred.has(axis) && !isHatAtRest ? value : 0;
  }

  #readAxis(value: number, axis: number): string[] {
    if (this.#hats.has(axis)) return readHat(value).map((direction) => `dpad ${direction}`);
    if (Math.abs(value) < DEAD_ZONE) return [];
    const direction = !this.#analog.has(axis) && DPAD_AXES[axis]?.[value < 0 ? 0 : 1];
    return [direction ? `dpad ${direction}` : `axis ${axis} ${value < 0 ? '-' : '+'}`];
  }
}

/** A hat has eight even steps, clockwise from up at -1 to up-left at 1. 0 is not one of them. */
function readHat(value: number): Direction[] {
  const exact = (value + 1) * 3.5;
  const step = Math.round(exact);
  if (Math.abs(exact - step) > 0.1) return [];
  return CLOCKWISE.filter((_, side) => [7, 0, 1].includes((step - 2 * side + 8) % 8));
}
