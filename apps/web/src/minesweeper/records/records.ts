import * as v from 'valibot';
import { integer, timestamp } from '../../shell/schemas.ts';
import { type BoardType, boardTypeSchema, keyOf } from '../schemas.ts';

/** A win is stored at once, and its 3BV when the solver has counted it. */
const winSchema = v.object({ ms: integer(), clicks: integer(), bbbv: v.optional(integer()) });
const playedSchema = v.object({ seed: v.string(), at: timestamp, win: v.optional(winSchema) });
export const recordsSchema = v.array(
  v.object({ board: boardTypeSchema, games: v.array(playedSchema) }),
);

/** One game played with no help. With no `win` it was lost or given up. */
export type Played = v.InferOutput<typeof playedSchema>;
export type Won = Required<Played>;
/** Every game, oldest first, for each type of board. Whole games merge; running totals would not. */
export type Records = v.InferOutput<typeof recordsSchema>;

export interface Summary {
  played: number;
  won: number;
  /** Wins in a row, up to the latest game. */
  streak: number;
  bestStreak: number;
  /** The wins, fastest first. */
  ranking: Won[];
}

export function gamesOn(records: Records, board: BoardType): Played[] {
  return records.find((table) => keyOf(table.board) === keyOf(board))?.games ?? [];
}

/** Every game of both. A board's mines are known after one go, so only its first attempt stays. */
export function mergeRecords(mine: Records, theirs: Records): Records {
  const tables = new Map(mine.map((table) => [keyOf(table.board), table]));
  for (const { board, games } of theirs) {
    const known = tables.get(keyOf(board))?.games ?? [];
    tables.set(keyOf(board), { board, games: firstAttempts([...known, ...games]) });
  }
  return [...tables.values()];
}

function firstAttempts(games: readonly Played[]): Played[] {
  const seen = new Set<string>();
  return games
    .toSorted((a, b) => a.at - b.at)
    .filter(({ seed }) => !seen.has(seed) && seen.add(seed));
}

/** Adds the 3BV to the win on a seed. */
export function withBbbv(records: Records, board: BoardType, seed: string, bbbv: number): Records {
  const complete = (game: Played): Played =>
    game.seed === seed && game.win ? { ...game, win: { ...game.win, bbbv } } : game;
  return records.map((table) =>
    keyOf(table.board) === keyOf(board) ? { board, games: table.games.map(complete) } : table,
  );
}

export function summarize(games: readonly Played[]): Summary {
  let streak = 0;
  let bestStreak = 0;
  for (const game of games) {
    streak = game.win ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const ranking = games.filter(isWon).sort((a, b) => a.win.ms - b.win.ms);
  return { played: games.length, won: ranking.length, streak, bestStreak, ranking };
}

export function isWon(game: Played): game is Won {
  return game.win !== undefined;
}
