import { defineStore } from '../../shell/store.ts';
import type { BoardType } from '../schemas.ts';
import { mergeRecords, type Played, type Records, recordsSchema } from './records.ts';

export const records = defineStore<Records>({
  key: 'minesweeper.records',
  version: 1,
  schema: recordsSchema,
  initial: [],
  merge: mergeRecords,
});

export function addRecord(board: BoardType, game: Played): void {
  records.update((current) => mergeRecords(current, [{ board, games: [game] }]));
}
