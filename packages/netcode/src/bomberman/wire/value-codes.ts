// Encodes a field's value as one integer. Strings, booleans and null are sent as their index in a
// list, so changing the list changes the protocol.

import { BOSSES, type BombermanEvent, DISEASES, ENEMIES, POWER_UPS } from '@games/bomberman-core';

/** Keyed by type, so that the compiler notices an event that is missing. */
const EVENT_TYPES: Record<BombermanEvent['type'], 0> = {
  'power-up-appeared': 0,
  'bomb-placed': 0,
  'bomb-kicked': 0,
  'power-up-taken': 0,
  exploded: 0,
  'block-destroyed': 0,
  'power-up-destroyed': 0,
  'wall-fell': 0,
  'player-hit': 0,
  'player-out': 0,
  'enemy-killed': 0,
  'bomb-thrown': 0,
  teleported: 0,
  infected: 0,
  cured: 0,
  'mount-lost': 0,
  'boss-warned': 0,
  'boss-attacked': 0,
  'boss-hit': 0,
  'boss-killed': 0,
  ended: 0,
};

const ENUM_VALUES: readonly unknown[] = [
  ...[undefined, null, false, true],
  ...['up', 'down', 'left', 'right', 'horizontal', 'vertical', 'cross'],
  ...['playing', 'won', 'lost', 'draw'],
  ...DISEASES,
  ...[POWER_UPS, ENEMIES, BOSSES, EVENT_TYPES].flatMap(Object.keys),
];
const CODES = new Map(ENUM_VALUES.map((value, index) => [value, 0 - index]));

/** A number from −1 up gets a positive code, a listed value a negative one, and `undefined` 0. */
export function toCode(value: unknown): number {
  if (typeof value === 'number') return value + 2;
  if (value === undefined) return 0;
  const code = CODES.get(value);
  if (code === undefined) throw new Error(`the protocol has no word for ${value}`);
  return code;
}

export function fromCode(code: number): unknown {
  return code > 0 ? code - 2 : ENUM_VALUES[0 - code];
}
