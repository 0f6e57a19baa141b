// A Minesweeper round's messages, as JSON. A client sends moves and its cursor. The host sends the
// parts of the client's state that have changed, and of a board only the rows that have.

import * as v from 'valibot';
import { MINESWEEPER_LIMITS, minesweeperSettingsSchema } from './settings.ts';

export const MOVES_PER_MESSAGE = 64;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const point = { x: count, y: count };

/** A mark is always named, so that two players who flag one cell at once do not undo each other. */
const moveSchema = v.variant('type', [
  v.strictObject({ type: v.picklist(['reveal', 'chord']), ...point }),
  v.strictObject({
    type: v.literal('flag'),
    ...point,
    to: v.picklist(['flag', 'question', 'none']),
  }),
]);
export type Move = v.InferOutput<typeof moveSchema>;

export const clientMessageSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('moves'),
    /** The host sends it back as `answered`. */
    id: count,
    moves: v.pipe(v.array(moveSchema), v.maxLength(MOVES_PER_MESSAGE)),
  }),
  v.strictObject({ type: v.literal('cursor'), ...point }),
]);

/** How one seat stands. Every client is told this of every seat. */
export interface Standing {
  /** `out` is after the last life, and `timed-out` after idling or at the round's deadline. */
  readonly status: 'playing' | 'finished' | 'out' | 'timed-out' | 'resigned';
  /** The cells that this seat has opened. In a race, the start's opening counts for everyone. */
  readonly opened: number;
  readonly minesHit: number;
  /** Once it has stopped playing: its time, with penalties. */
  readonly elapsedMs?: number;
}

const standingSchema: v.GenericSchema<unknown, Standing> = v.object({
  status: v.picklist(['playing', 'finished', 'out', 'timed-out', 'resigned']),
  opened: count,
  minesHit: count,
  elapsedMs: v.optional(count),
});

const rowsSchema = v.pipe(v.array(v.string()), v.maxLength(MINESWEEPER_LIMITS.side.max));

const stateSchema = v.object({
  settings: minesweeperSettingsSchema,
  /** The cell that opens by itself when the countdown ends. */
  start: v.object(point),
  startsAtMs: v.number(),
  endsAtMs: v.number(),
  idleAtMs: v.nullable(v.number()),
  phase: v.picklist(['countdown', 'playing', 'over']),
  standings: v.array(standingSchema),
  cursors: v.array(v.nullable(v.object(point))),
  /** A view's fields, apart from its size and its rows. */
  counters: v.object({
    status: v.picklist(['ready', 'playing', 'won', 'lost']),
    minesLeft: v.number(),
    livesLeft: v.optional(count),
    revealed: count,
    clicks: count,
    elapsedMs: count,
  }),
  rows: rowsSchema,
  /** Empty until the round is over. */
  finalRows: rowsSchema,
  openers: rowsSchema,
  answered: count,
});

/** All that one client knows of a round. */
export type ClientState = v.InferOutput<typeof stateSchema>;

export const updateSchema = v.partial(stateSchema);
type Update = v.InferOutput<typeof updateSchema>;

const BOARDS = ['rows', 'finalRows', 'openers'] as const;

/** The fields that differ, or nothing if none does. A row that is the same as before is empty. */
export function diffState(before: ClientState | undefined, after: ClientState): Update | undefined {
  if (!before) return after;
  const changed = (Object.keys(after) as (keyof ClientState)[]).filter(
    (key) =>
      before[key] !== after[key] && JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  if (changed.length === 0) return undefined;
  const update: Update = Object.fromEntries(changed.map((key) => [key, after[key]]));
  for (const key of BOARDS) {
    update[key] &&= after[key].map((row, y) => (row === before[key][y] ? '' : row));
  }
  return update;
}

/** The state after an update, or nothing if a first update lacks a field. */
export function patchState(
  before: ClientState | undefined,
  update: Update,
): ClientState | undefined {
  if (!before) return v.is(stateSchema, update) ? (update as ClientState) : undefined;
  const after = { ...before, ...update };
  for (const key of BOARDS) {
    after[key] = update[key]?.map((row, y) => row || (before[key][y] ?? '')) ?? before[key];
  }
  return after;
}
