import { ARENAS, type ArenaName, LIMITS, POWER_UPS, type PowerUpKind } from '@games/bomberman-core';
import { SEATS } from '@games/bomberman-core/match';
import { computed } from '@preact/signals';
import * as v from 'valibot';
import { integer } from '../../shell/storage/schemas.ts';
import { defineStore } from '../../shell/storage/store.ts';
import {
  completeBindings,
  DEFAULT_BINDINGS,
  isBindable,
  type StoredBindings,
} from '../input/bindings.ts';
import { PAD_CONTROLS, type PadLayout } from '../input/gamepad-layout.ts';
import { CUSTOM_RANGES, type LobbyChoices, RULE_SETS, TEAM_COUNT } from '../play/battle-options.ts';

interface Settings {
  /** From 0 to 100. */
  volume: number;
  muted: boolean;
  music: boolean;
  showDanger: boolean;
}

export const settings = defineStore<Settings>({
  key: 'bomberman.settings',
  schema: v.object({
    volume: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
    muted: v.boolean(),
    music: v.boolean(),
    showDanger: v.boolean(),
  }),
  initial: { volume: 60, muted: false, music: true, showDanger: false },
});

const key = v.object({
  code: v.pipe(v.string(), v.maxLength(40), v.check(isBindable)),
  label: v.optional(v.pipe(v.string(), v.maxLength(4))),
});
const keyboard = v.object({
  up: key,
  left: key,
  down: key,
  right: key,
  bomb: key,
  use: v.optional(key),
});

export const bindings = defineStore<StoredBindings>({
  key: 'bomberman.keys',
  schema: v.object({ 'keys-1': keyboard, 'keys-2': keyboard }),
  initial: DEFAULT_BINDINGS,
});

/** The stored bindings, with a key for every control. */
export const keyBindings = computed(() => completeBindings(bindings.value));

const layout = v.object(v.entriesFromList(PAD_CONTROLS, v.array(v.string())));

/** The gamepads that have been rebound, by `Gamepad.id`. */
export const padLayouts = defineStore<{ id: string; layout: PadLayout }[]>({
  key: 'bomberman.pads',
  schema: v.array(v.object({ id: v.string(), layout })),
  initial: [],
  merge: (mine, other) => [
    ...mine,
    ...other.filter(({ id }) => mine.every((pad) => pad.id !== id)),
  ],
});

export const MOST_WINS = 9;
export const firstToSchema = integer(1, MOST_WINS);
export const seatsSchema = v.pipe(
  v.array(v.picklist(SEATS)),
  v.minLength(1),
  v.maxLength(LIMITS.players.max),
);

const within = ({ min, max }: { min: number; max: number }) => integer(min, max);
const customRules = v.object({
  friendlyFire: v.boolean(),
  solidPlayers: v.boolean(),
  sight: within(CUSTOM_RANGES.sight),
  lives: within(CUSTOM_RANGES.lives),
  bombs: within(CUSTOM_RANGES.bombs),
  range: within(CUSTOM_RANGES.range),
  blockPercent: within(CUSTOM_RANGES.blockPercent),
  dropPercent: within(CUSTOM_RANGES.dropPercent),
  seconds: within(CUSTOM_RANGES.seconds),
  items: v.record(v.picklist(Object.keys(POWER_UPS) as PowerUpKind[]), within(LIMITS.weight)),
});

/** The lobby as it was last left. */
export const lobby = defineStore<LobbyChoices>({
  key: 'bomberman.lobby',
  schema: v.object({
    seats: v.pipe(seatsSchema, v.minLength(4)),
    firstTo: firstToSchema,
    inTeams: v.optional(v.boolean()),
    teams: v.optional(v.array(integer(0, TEAM_COUNT - 1))),
    arena: v.optional(v.picklist(Object.keys(ARENAS) as ArenaName[])),
    ruleSet: v.optional(v.picklist(RULE_SETS)),
    custom: v.optional(customRules),
  }),
  initial: { seats: ['person', 'easy', 'easy', 'normal'], firstTo: 3 },
});
