import { defineStore } from '../../shell/store.ts';
import { solve } from '../coach/solver.ts';
import { showFailure } from '../failure.ts';
import type { Session } from '../play/session.ts';
import { mergeRecords, type Records, recordsSchema, withBbbv } from './records.ts';

export const records = defineStore<Records>({
  key: 'minesweeper.records',
  version: 1,
  schema: recordsSchema,
  initial: [],
  merge: mergeRecords,
});

/** Counts a game that is over or given up, unless it had help. */
export function record(session: Session): void {
  const { view, helped } = session.get();
  if (helped) return;
  const { board } = session;
  const { seed } = session.game;
  const win = view.status === 'won' ? { ms: view.elapsedMs, clicks: view.clicks } : undefined;
  records.update((all) => mergeRecords(all, [{ board, games: [{ seed, at: Date.now(), win }] }]));
  if (!win) return;
  solve('stats', view).then(
    ({ bbbv }) => records.update((all) => withBbbv(all, board, seed, bbbv)),
    showFailure,
  );
}
