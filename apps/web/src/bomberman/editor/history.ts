import { type Draft, isSameDraft } from './draft.ts';

const LONGEST_HISTORY = 200;

/** The drafts that undo and redo lead to, the nearest last. */
export interface History {
  readonly past: readonly Draft[];
  readonly present: Draft;
  readonly future: readonly Draft[];
}

export function startHistory(present: Draft): History {
  return { past: [], present, future: [] };
}

export function record(history: History, next: Draft): History {
  const { past, present } = history;
  if (isSameDraft(present, next)) return history;
  return { past: [...past, present].slice(-LONGEST_HISTORY), present: next, future: [] };
}

export function undo(history: History): History {
  const { past, present, future } = history;
  const previous = past.at(-1);
  if (!previous) return history;
  return { past: past.slice(0, -1), present: previous, future: [...future, present] };
}

export function redo(history: History): History {
  const { past, present, future } = history;
  const next = future.at(-1);
  if (!next) return history;
  return { past: [...past, present], present: next, future: future.slice(0, -1) };
}
