import * as v from 'valibot';
import { defineStore } from '../../shell/store.ts';
import { idOfSession } from './saves.ts';
import type { Session } from './session.ts';

const MOST_REMEMBERED = 200;

/** The daily and shared boards that had help, latest first. Starting one over does not undo that. */
export const practised = defineStore<string[]>({
  key: 'minesweeper.practised',
  version: 1,
  schema: v.array(v.string()),
  initial: [],
  merge: join,
});

function join(first: readonly string[], second: readonly string[]): string[] {
  return [...new Set([...first, ...second])].slice(0, MOST_REMEMBERED);
}

export function wasPractised(session: Session): boolean {
  return practised.get().includes(idOfSession(session));
}

export function rememberHelp(session: Session): void {
  if (!session.get().helped || !session.isOneOfAKind || wasPractised(session)) return;
  practised.update((ids) => join([idOfSession(session)], ids));
}
