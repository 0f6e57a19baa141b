// The entry of a list that this tab edits. Every change is saved at once, and can be undone.

import { signal } from '@preact/signals';
import { type Entry, type SaveList, SaveSlot } from './save-list.ts';
import { openElsewhere } from './tabs.ts';

const MAX_UNDO_STEPS = 200;

/** In `past` and `future`, the version nearest to the present comes last. */
interface History<T> {
  past: readonly T[];
  present: T;
  future: readonly T[];
}

export class SavedDraft<T> {
  protected readonly slot: SaveSlot<T>;
  readonly #blank: T;
  readonly #history;

  /**
   * Opens the entry that the tab had before a reload, or else the newest. If another tab has that
   * one open, it opens `blank`.
   */
  constructor(list: SaveList<T>, blank: T) {
    this.slot = new SaveSlot(list);
    this.#blank = blank;
    this.#history = signal<History<T>>({ past: [], present: blank, future: [] });
    const last = list.entriesOfThisTab[0] ?? list.entries[0];
    if (last && isFree(last)) this.open(last);
  }

  get draft(): T {
    return this.#history.value.present;
  }

  get canUndo(): boolean {
    return this.#history.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.value.future.length > 0;
  }

  isOpen(entry: Entry<T>): boolean {
    return entry.revision === this.slot.entry?.revision;
  }

  /** Undo starts afresh. Without an entry it opens the blank, which is saved once it is changed. */
  open(entry: Entry<T> | undefined): void {
    if (entry && this.isOpen(entry)) return;
    if (entry) this.slot.hold(entry);
    else this.slot.close();
    this.#history.value = { past: [], present: entry?.data ?? this.#blank, future: [] };
  }

  /** With `amends`, it joins the last change in one step of undo. */
  edit(draft: T, amends = false): void {
    const { past, present } = this.#history.value;
    if (JSON.stringify(present) === JSON.stringify(draft)) return;
    const steps = amends ? past : [...past, present].slice(-MAX_UNDO_STEPS);
    this.#save({ past: steps, present: draft, future: [] });
  }

  undo(): void {
    const { past, present, future } = this.#history.value;
    const last = past.at(-1);
    if (last) this.#save({ past: past.slice(0, -1), present: last, future: [...future, present] });
  }

  redo(): void {
    const { past, present, future } = this.#history.value;
    const next = future.at(-1);
    if (next) this.#save({ past: [...past, present], present: next, future: future.slice(0, -1) });
  }

  #save(history: History<T>): void {
    this.#history.value = history;
    this.slot.save(history.present);
  }
}

/** Whether no other tab has the entry open. */
export function isFree({ id }: Entry<unknown>): boolean {
  return !openElsewhere.peek().has(id);
}
