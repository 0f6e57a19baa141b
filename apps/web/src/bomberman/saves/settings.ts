import * as v from 'valibot';
import { defineStore } from '../../shell/store.ts';
import { type Bindings, DEFAULT_BINDINGS, isBindable } from '../input/bindings.ts';
import type { Seat } from '../play/match.ts';
import { firstToSchema, seatsSchema } from './schemas.ts';

export interface Settings {
  /** From 0 to 100. */
  volume: number;
  muted: boolean;
  music: boolean;
  showDanger: boolean;
}

export const settings = defineStore<Settings>({
  key: 'bomberman.settings',
  version: 1,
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
const keyboard = v.object({ up: key, left: key, down: key, right: key, bomb: key });

export const bindings = defineStore<Bindings>({
  key: 'bomberman.keys',
  version: 1,
  schema: v.object({ 'keys-1': keyboard, 'keys-2': keyboard }),
  initial: DEFAULT_BINDINGS,
});

/** The lobby as it was last left. */
export const lobby = defineStore<{ seats: Seat[]; firstTo: number }>({
  key: 'bomberman.lobby',
  version: 1,
  schema: v.object({ seats: v.pipe(seatsSchema, v.length(4)), firstTo: firstToSchema }),
  initial: { seats: ['person', 'easy', 'easy', 'normal'], firstTo: 3 },
});
