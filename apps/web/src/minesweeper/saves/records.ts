// The player's statistics: every first attempt at a board that was played without help.

import * as v from 'valibot';
import { integer, timestamp } from '../../shell/storage/schemas.ts';
import { defineStore } from '../../shell/storage/store.ts';
import { type BoardType, boardTypeSchema, hasBoardId, keyOf, sizeKeyOf } from '../board-type.ts';
import { solve } from '../coach/solver.ts';
import type { Session } from '../play/session.ts';
import { showFailure } from '../words/index.ts';
import { wasPractised } from './practised.ts';

const gameRecordSchema = v.object({
  seed: v.string(),
  layoutId: v.optional(v.string()),
  at: timestamp,
  /** A win is stored at once, and its 3BV when the solver has counted it. */
  win: v.optional(v.object({ ms: integer(), clicks: integer(), bbbv: v.optional(integer()) })),
  gaveUp: v.optional(v.boolean()),
});
const recordsSchema = v.array(
  v.object({ board: boardTypeSchema, games: v.array(gameRecordSchema) }),
);

/** One game. Without `win` it counts as a loss. */
export type GameRecord = v.InferOutput<typeof gameRecordSchema>;
export type WinRecord = GameRecord & Required<Pick<GameRecord, 'win'>>;
/** A table of games, oldest first, for each type of board. Games can be merged; totals could not. */
type Records = v.InferOutput<typeof recordsSchema>;

interface Summary {
  played: number;
  /** Wins in a row, up to the latest game. */
  streak: number;
  bestStreak: number;
  /** Fastest first. */
  wins: WinRecord[];
}

export const records = defineStore<Records>({
  key: 'minesweeper.records',
  schema: recordsSchema,
  initial: [],
  merge: mergeRecords,
});

/** Counts a game that is over or given up, if it is an unaided first attempt at its board. */
export function recordGame(session: Session): void {
  const { view, helped } = session.state.peek();
  const { board, seed, layoutId } = session.identity;
  if (helped || session.isRepeat || wasPractised(session.lookupIds)) return;
  // Another tab may have played the board since this game began. The merge settles equal seeds.
  const isOtherAttempt = (game: GameRecord, table: BoardType): boolean =>
    game.seed !== seed || keyOf(table) !== keyOf(board);
  if (session.isFixedBoard && hasRecord(session, isOtherAttempt)) return;

  const win = view.status === 'won' ? { ms: view.elapsedMs, clicks: view.clicks } : undefined;
  const gaveUp = view.status === 'playing' || undefined;
  const game = { seed, layoutId, at: Date.now(), win, gaveUp };
  records.update((all) => mergeRecords(all, [{ board, games: [game] }]));
  if (!win) return;
  solve('stats', view).then(({ bbbv }) => {
    const isThisWin = (other: GameRecord): boolean => other.seed === seed && other.at === game.at;
    updateTable(board, (games) =>
      games.map((other) => (isThisWin(other) ? { ...other, win: { ...win, bbbv } } : other)),
    );
  }, showFailure);
}

/** Removes the loss that was counted for giving up this game. */
export function withdrawGiveUp({ identity, isRepeat }: Session): void {
  if (isRepeat) return;
  updateTable(identity.board, (games) =>
    games.filter(({ seed, gaveUp }) => !gaveUp || seed !== identity.seed),
  );
}

/** Whether any table has a game on the session's board. */
export function hasRecord(
  session: Session,
  counts: (game: GameRecord, table: BoardType) => boolean = () => true,
): boolean {
  const ids = session.lookupIds;
  return records.value.some(
    ({ board, games }) =>
      sizeKeyOf(board) === sizeKeyOf(session.board) &&
      games.some((game) => counts(game, board) && hasBoardId({ board, ...game }, ids)),
  );
}

function updateTable(board: BoardType, change: (games: GameRecord[]) => GameRecord[]): void {
  records.update((all) =>
    all
      .map((table) =>
        keyOf(table.board) === keyOf(board) ? { board, games: change(table.games) } : table,
      )
      .filter(({ games }) => games.length > 0),
  );
}

export function gamesOn(all: Records, board: BoardType): GameRecord[] {
  return all.find((table) => keyOf(table.board) === keyOf(board))?.games ?? [];
}

export function mergeRecords(mine: Records, other: Records): Records {
  const tables = new Map(mine.map((table) => [keyOf(table.board), table]));
  for (const { board, games } of other) {
    const known = tables.get(keyOf(board))?.games ?? [];
    tables.set(keyOf(board), { board, games: firstAttempts([...known, ...games]) });
  }
  return [...tables.values()];
}

/** One game for each seed: the earliest. Giving up in one tab yields to finishing in another. */
function firstAttempts(games: readonly GameRecord[]): GameRecord[] {
  const bySeed = new Map<string, GameRecord>();
  for (const game of games.toSorted((a, b) => a.at - b.at)) {
    const earlier = bySeed.get(game.seed);
    if (!earlier || (earlier.gaveUp && !game.gaveUp)) bySeed.set(game.seed, game);
  }
  return [...bySeed.values()].sort((a, b) => a.at - b.at);
}

export function summarize(games: readonly GameRecord[]): Summary {
  let streak = 0;
  let bestStreak = 0;
  for (const game of games) {
    streak = game.win ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const wins = games.filter((game): game is WinRecord => game.win !== undefined);
  wins.sort((a, b) => a.win.ms - b.win.ms);
  return { played: games.length, streak, bestStreak, wins };
}
