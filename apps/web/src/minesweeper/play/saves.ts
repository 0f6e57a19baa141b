import { loadMinesweeper } from '@games/minesweeper-core';
import * as v from 'valibot';
import { integer, timestamp } from '../../shell/schemas.ts';
import { defineStore } from '../../shell/store.ts';
import { boardTypeSchema, cellSchema, keyOf } from '../schemas.ts';
import { Session } from './session.ts';

/** Room for a game in each of a few tabs, and for one that a link or a file interrupted. */
const MAX_SAVES = 5;

const saveSchema = v.object({
  board: boardTypeSchema,
  seed: v.string(),
  changedAt: timestamp,
  underWay: v.boolean(),
  start: v.optional(cellSchema),
  firstCell: v.optional(cellSchema),
  helped: v.optional(v.boolean()),
  elapsedMs: v.optional(integer()),
  replay: v.unknown(),
});

export type Save = v.InferOutput<typeof saveSchema>;

/** The game last on screen, then the other unfinished ones, newest first. */
export const saves = defineStore<Save[]>({
  key: 'minesweeper.games',
  version: 1,
  schema: v.array(saveSchema),
  initial: [],
  merge: (mine, imported) => imported.reduceRight(withSave, mine),
});

export function idOf({ board, seed }: Pick<Save, 'board' | 'seed'>): string {
  return `${keyOf(board)} ${seed}`;
}

export function idOfSession({ board, game }: Session): string {
  return idOf({ board, seed: game.seed });
}

/** Puts a game first. Of two copies the later stays, since an import may be out of date. */
export function withSave(list: readonly Save[], save: Save): Save[] {
  const copy = list.find((other) => idOf(other) === idOf(save));
  const others = list.filter((other) => other !== copy && other.underWay);
  return [copy && copy.changedAt > save.changedAt ? copy : save, ...others].slice(0, MAX_SAVES);
}

export function without(list: readonly Save[], id: string): Save[] {
  return list.filter((save) => idOf(save) !== id);
}

export function toSave(session: Session, changedAt: number): Save {
  const { kind: _, ...notes } = session.notes;
  const { board, game } = session;
  const underWay = game.status === 'playing';
  return { board, seed: game.seed, changedAt, underWay, ...notes, replay: game.toReplay() };
}

/** Throws a `GameError` if the replay is damaged. */
export function fromSave({ replay, board, ...notes }: Save): Session {
  return new Session(loadMinesweeper(replay), { ...notes, kind: board.kind });
}
