// The position that this tab analyses.

import { presets } from '@games/minesweeper-core';
import { untracked } from '@preact/signals';
import { Problem } from '../../shell/files/problem.ts';
import type { Entry } from '../../shell/storage/save-list.ts';
import { isFree, SavedDraft } from '../../shell/storage/saved-draft.ts';
import { MAX_SHARED_SIDE } from '../board-type.ts';
import { type Cell, sizeOf } from '../cell.ts';
import { blankDraft, usualMines } from './draft.ts';
import { type Draft, savedPositions } from './saves.ts';
import { words } from './words.ts';

/** A position from a game, a file, a link or a screenshot. */
export interface OutsidePosition {
  /** As in the view of a game in play. A mine that has cost a life becomes a flag. */
  readonly rows: readonly string[];
  readonly mines?: number;
  readonly unsure?: readonly Cell[];
  /** Called once the solver's findings are on screen, which is when a game has had help. */
  readonly onStudied?: () => void;
}

class PositionStore extends SavedDraft<Draft> {
  /** That of the position that was opened last. */
  onStudied: OutsidePosition['onStudied'];

  /** A change that the player makes. With `amends`, it joins the last one in one step of undo. */
  change(draft: Draft, amends = false): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.edit({ ...draft, isUntouched: undefined }, amends);
  }

  /** Goes on to another position. One that the player has edited stays in the list. */
  add(draft: Draft): void {
    const added = { ...draft, isUntouched: true };
    if (JSON.stringify(added) === JSON.stringify(this.draft)) return;
    if (!this.draft.isUntouched) this.slot.close();
    this.edit(added);
  }

  /** Going back to a position that is in the list opens its entry, and so makes no copy of it. */
  override undo(): void {
    const wasUntouched = this.draft.isUntouched;
    super.undo();
    const { rows, mines } = this.draft;
    const original = savedPositions.entries.find(
      (entry) =>
        entry.data.mines === mines &&
        entry.data.rows.join() === rows.join() &&
        !this.isOpen(entry) &&
        isFree(entry),
    );
    if (!wasUntouched || !original) return;
    this.slot.remove();
    this.open(original);
  }

  remove(entry: Entry<Draft>): void {
    if (this.isOpen(entry)) this.open(undefined);
    savedPositions.remove(entry);
  }
}

let store: PositionStore | undefined;

export function positionStore(): PositionStore {
  const { medium } = presets;
  store ??= untracked(() => new PositionStore(savedPositions, blankDraft(medium, medium.mines)));
  return store;
}

/** Puts a position on the analysis board. Throws a `Problem`, and changes nothing, if it is too large. */
export function openPosition({ rows, mines, unsure, onStudied }: OutsidePosition): void {
  const draft = { rows: rows.map((row) => row.replaceAll('X', 'F').replaceAll('?', '#')) };
  const size = sizeOf(draft);
  if (Math.max(size.width, size.height) > MAX_SHARED_SIDE)
    throw new Problem(words.value.tooLarge(MAX_SHARED_SIDE));
  positionStore().onStudied = onStudied;
  positionStore().add({
    ...draft,
    mines: Math.min(mines ?? usualMines(size), size.width * size.height),
    unsure: unsure && [...unsure],
    isCountGuessed: mines === undefined || undefined,
  });
}
