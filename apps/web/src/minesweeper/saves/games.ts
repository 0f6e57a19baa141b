// The saved games: every unfinished one, and the game that each tab has on screen.

import { loadMinesweeper } from '@games/minesweeper-core';
import * as v from 'valibot';
import { type Entry, SaveList } from '../../shell/storage/save-list.ts';
import { integer } from '../../shell/storage/schemas.ts';
import { boardTypeSchema, hasBoardId } from '../board-type.ts';
import { cellSchema } from '../cell.ts';
import { Session } from '../play/session.ts';
import { MAX_CELL, MIN_CELL } from '../scene/geometry.ts';
import { convertLegacyGames } from './legacy.ts';

const cellSize = v.pipe(v.number(), v.minValue(MIN_CELL), v.maxValue(MAX_CELL));

const savedGameSchema = v.object({
  board: boardTypeSchema,
  seed: v.string(),
  layoutId: v.optional(v.string()),
  status: v.picklist(['ready', 'playing', 'won', 'lost']),
  start: v.optional(cellSchema),
  firstCell: v.optional(cellSchema),
  helped: v.optional(v.boolean()),
  isRepeat: v.optional(v.boolean()),
  elapsedMs: v.optional(integer()),
  camera: v.optional(v.object({ x: v.number(), y: v.number(), cellSize: v.optional(cellSize) })),
  replay: v.unknown(),
});

export type SavedGame = v.InferOutput<typeof savedGameSchema>;

export const savedGames = new SaveList<SavedGame>({
  key: 'minesweeper.saves',
  schema: savedGameSchema,
  legacyKeys: {
    'minesweeper.games': (data) =>
      convertLegacyGames(data).map((game) => ({
        savedAt: game.changedAt,
        data: v.parse(savedGameSchema, game),
      })),
  },
  fingerprint: ({ board, helped = false, replay }) => JSON.stringify([board, helped, replay]),
});

export function toSavedGame(session: Session): SavedGame {
  const { game, identity, details } = session;
  return { ...identity, status: game.status, ...details, replay: game.toReplay() };
}

/** Throws a `GameError` if the replay is damaged. */
export function toSession(saved: SavedGame): Session {
  return new Session(loadMinesweeper(saved.replay), saved.board.kind, { ...saved, ...saved.board });
}

/** The latest unfinished game on a board with one of these ids. */
export function findUnfinished(ids: readonly string[]): Entry<SavedGame> | undefined {
  return savedGames.entries.find(({ data }) => data.status === 'playing' && hasBoardId(data, ids));
}
