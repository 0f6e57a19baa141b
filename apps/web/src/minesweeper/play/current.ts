import { GameError } from '@games/minesweeper-core';
import { createLive } from '../../shell/live.ts';
import { record } from '../records/store.ts';
import { rememberHelp } from './practised.ts';
import { fromSave, idOf, idOfSession, type Save, saves, toSave, withSave } from './saves.ts';
import { isOver, type Session } from './session.ts';

/** Saving waits this long, so that a run of quick clicks costs one save. Leaving saves at once. */
const SAVE_DELAY_MS = 1000;

/** This tab's game. It outlives the screens, so that it is still there after a look at a replay. */
export const current = createLive<Session | undefined>(undefined);

let changedAt = 0;
let saveTimer: ReturnType<typeof setTimeout> | undefined;
let stopWatching: (() => void) | undefined;

/** Makes a game the current one. The one before it, if unfinished, stays among the saves. */
function begin(session: Session, lastChange = Date.now()): void {
  suspend();
  adopt(session, lastChange);
}

function adopt(session: Session, lastChange: number): void {
  stopWatching?.();
  changedAt = lastChange;
  stopWatching = session.subscribe(() => {
    changedAt = Date.now();
    saveTimer ??= setTimeout(saveNow, SAVE_DELAY_MS);
    rememberHelp(session);
    if (isOver(session.get().view)) record(session);
  });
  current.set(session);
  saveNow();
}

/** Like `begin`, but goes on with a saved game on the very same board, if there is one. */
export function beginOrResume(session: Session): void {
  suspend();
  const save = saves.get().find((save) => save.underWay && idOf(save) === idOfSession(session));
  if (!save || !resume(save)) begin(session);
}

export function resume(save: Save): boolean {
  try {
    begin(fromSave(save), save.changedAt);
    return true;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const readable = saves.get().filter((other) => idOf(other) !== idOf(save));
    saves.setAside();
    saves.set(readable);
    return false;
  }
}

/** Like `begin`, but ends the current game for good. If it was under way, it counts as lost. */
export function replace(next: Session): void {
  const session = current.get();
  if (session?.game.status === 'playing') record(session);
  if (session) saves.update((list) => list.filter((save) => idOf(save) !== idOfSession(session)));
  adopt(next, Date.now());
}

/** Stops the clock and saves at once, since the page may be about to go. */
export function suspend(): void {
  current.get()?.setPaused(true);
  saveNow();
}

function saveNow(): void {
  clearTimeout(saveTimer);
  saveTimer = undefined;
  const session = current.get();
  if (session) saves.update((list) => withSave(list, toSave(session, changedAt)));
}
