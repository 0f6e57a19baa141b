// Turns the bytes that a terminal sends into named keys and mouse clicks.

import type { Point } from '@games/kernel/contract';
import type { Key } from '../games/plugin.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

const DIRECTION_KEYS: readonly [Direction, ...string[]][] = [
  ['up', 'w', 'k'],
  ['down', 's', 'j'],
  ['left', 'a', 'h'],
  ['right', 'd', 'l'],
];

export function directionOf(keyName: string): Direction | undefined {
  return DIRECTION_KEYS.find((names) => names.includes(keyName))?.[0];
}

export const ESCAPE = '\x1b';

/** Ctrl-C and Ctrl-D quit as `q` does. */
const CHARACTER_NAMES: Readonly<Record<string, string>> = {
  ' ': 'space',
  '\r': 'enter',
  '\n': 'enter',
  '\x03': 'q',
  '\x04': 'q',
  '\x1a': 'suspend',
};

/** By what follows `ESC [` or `ESC O`. */
const SEQUENCE_NAMES: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  '1~': 'home',
  '4~': 'end',
};

const BUTTON_NAMES: Readonly<Record<string, string>> = { 0: 'click', 2: 'right-click' };

const TOKEN = new RegExp(`${ESCAPE}[[O]([<\\d;]*[A-Za-z~])|.`, 'gsu');
const MOUSE_PRESS = /^<(\d+);(\d+);(\d+)M$/;

/** What a terminal sent, as keys. A click's `cell` is its column and line, from 0. */
export function parseKeys(input: string): Key[] {
  return [...input.matchAll(TOKEN)].flatMap(([character, sequence]): Key[] => {
    if (!sequence) return [{ name: CHARACTER_NAMES[character] ?? character.toLowerCase() }];
    const [, button, column, line] = MOUSE_PRESS.exec(sequence) ?? [];
    const name = button ? BUTTON_NAMES[button] : SEQUENCE_NAMES[sequence];
    if (!name) return [];
    return [button ? { name, cell: { x: Number(column) - 1, y: Number(line) - 1 } } : { name }];
  });
}
