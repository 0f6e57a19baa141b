// The boards that the player has seen outside the records: with help, in a replay, or in a game
// that was deleted. A game on one of them sets no record.

import type { MinesweeperConfig, MinesweeperView } from '@games/minesweeper-core';
import { computed } from '@preact/signals';
import * as v from 'valibot';
import { defineStore } from '../../shell/storage/store.ts';
import { type BoardIdentity, boardIds, layoutIdOf } from '../board-type.ts';

/** Board ids. Release 1.0 wrote the kind of board in front of each. */
export const practised = defineStore<string[]>({
  key: 'minesweeper.practised',
  schema: v.array(v.string()),
  initial: [],
  merge: (mine, other) => [...new Set([...mine, ...other])],
  isWork: false,
});

const practisedIds = computed(
  () => new Set(practised.value.map((id) => id.replace(/^(daily|shared) /, ''))),
);

export function wasPractised(ids: readonly string[]): boolean {
  return ids.some((id) => practisedIds.value.has(id));
}

/** The last view of a finished game shows every mine. */
export function markWatched({ seed, layout }: MinesweeperConfig, last: MinesweeperView): void {
  const layoutId = layoutIdOf(last.rows);
  markPractised({ board: { ...last, kind: 'shared' }, seed: layout ? layoutId : seed, layoutId });
}

export function markPractised(identity: BoardIdentity): void {
  const added = boardIds(identity).filter((id) => !wasPractised([id]));
  if (added.length > 0) practised.update((ids) => [...ids, ...added]);
}
