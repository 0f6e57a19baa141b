// What the host of a room chooses for Bomberman, and the limits that online play puts on it.

import {
  ARENAS,
  type ArenaName,
  BOSSES,
  type BombermanOptions,
  type BossKind,
  LIMITS,
  MAP_SYMBOLS,
} from '@games/bomberman-core';
import * as v from 'valibot';

/** Tighter than the engine's limits, since many rooms share one process. */
export const BOMBERMAN_LIMITS = Object.freeze({
  side: 31,
  enemies: 40,
  firstTo: 20,
  /** After this long, everyone who is still in resigns. A classic game has no end of its own. */
  roundMinutes: 20,
});

/** The engine's options, but for the seats and the seed. `classic` and `adventure` are co-op. */
export type BombermanSettings = Omit<
  BombermanOptions,
  'mode' | 'pace' | 'players' | 'carry' | 'seed'
> & {
  readonly mode?: 'battle' | 'classic' | 'adventure';
  readonly pace?: 'realtime';
  /** How many rounds win a battle. */
  readonly firstTo?: number;
};

const { side, enemies, firstTo } = BOMBERMAN_LIMITS;
const tooLarge = `an online map is at most ${side}×${side}`;
const integer = v.pipe(v.number(), v.integer());
const sideLength = v.pipe(integer, v.maxValue(side, tooLarge));
const tableOf = <T extends v.GenericSchema>(value: T) => v.record(v.string(), v.optional(value));

const drawnMap = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(side, tooLarge))),
  v.maxLength(side, tooLarge),
  v.check(
    (rows) => [...rows.join('')].filter((at) => MAP_SYMBOLS.enemies.includes(at)).length <= enemies,
    `an online map has at most ${enemies} enemies`,
  ),
);

/** Checks shapes and sizes. Whether the options fit together is for `hostBomberman` to say. */
export const bombermanSettings: v.GenericSchema<unknown, BombermanSettings> = v.strictObject({
  mode: v.optional(v.picklist(['battle', 'classic', 'adventure']), 'battle'),
  pace: v.optional(v.literal('realtime', 'an online game runs in real time')),
  firstTo: v.optional(v.pipe(integer, v.minValue(1), v.maxValue(firstTo)), 1),
  level: v.optional(integer),
  width: v.optional(sideLength),
  height: v.optional(sideLength),
  map: v.optional(drawnMap),
  arena: v.optional(v.picklist(Object.keys(ARENAS) as ArenaName[])),
  boss: v.optional(v.picklist(Object.keys(BOSSES) as BossKind[])),
  teams: v.optional(v.pipe(v.array(integer), v.maxLength(LIMITS.players.max))),
  rules: v.optional(tableOf(v.union([v.number(), v.boolean()]))),
  items: v.optional(v.union([v.literal('party'), tableOf(v.number())])),
});

/** What a room may show its guests. In fog, the map is a secret. */
export function publicSettings(settings: BombermanSettings): BombermanSettings {
  const { map: _map, arena: _arena, ...knownInFog } = settings;
  return settings.rules?.sight ? knownInFog : settings;
}
