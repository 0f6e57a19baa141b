import { GameError } from '@games/minesweeper-core';
import { createLive } from '../../shell/live.ts';
import { record } from '../records/store.ts';
import { rememberHelp } from './practised.ts';
import {
  fromSave,
  idOf,
  idOfSession,
  type Save,
  saves,
  toSave,
  without,
  withSave,
} from './saves.ts';
import { isOver, type Session } from './session.ts';

/** Saving waits this long, so that a run of quick clicks costs one save. Leaving saves at once. */
const SAVE_DELAY_MS = 1000;

/** This tab's game. It outlives the screens, so that it is still there after a look at a replay. */
export const current = createLive<Session | undefined>(undefined);

let changedAt = 0;
/** The `changedAt` of the stored copy when this tab last read or wrote it. */
let storedAt: number | undefined;
let saveTimer: ReturnType<typeof setTimeout> | undefined;
let stopWatching: (() => void) | undefined;

// A copy that another tab or an import has stored takes over. Playing on here would erase its moves.
saves.subscribe(() => {
  const session = current.get();
  const copy = session && storedCopyOf(session);
  if (!copy || copy.changedAt === storedAt) return;
  const newer = open(copy);
  if (newer) adopt(newer, copy.changedAt);
});

/**
 * Makes a game the current one, or else a saved game on the very same board. The one before it,
 * if unfinished, stays among the saves.
 */
export function beginOrResume(session: Session): void {
  suspend();
  const copy = storedCopyOf(session);
  if (copy?.underWay && resume(copy)) return;
  adopt(session);
  saveNow();
}

export function resume(save: Save): boolean {
  const session = open(save);
  if (!session) return false;
  suspend();
  adopt(session, save.changedAt);
  saveNow();
  return true;
}

/** Ends the current game for good, and begins another. One that was under way counts as lost. */
export function replace(next: Session): void {
  const session = current.get();
  if (session?.game.status === 'playing') record(session);
  if (session) saves.update((list) => without(list, idOfSession(session)));
  adopt(next);
  saveNow();
}

/** Stops the clock and saves at once, since the page may be about to go. */
export function suspend(): void {
  current.get()?.setPaused(true);
  saveNow();
}

function storedCopyOf(session: Session): Save | undefined {
  return saves.get().find((save) => idOf(save) === idOfSession(session));
}

/** A save that the engine refuses is set aside, and the player is told. */
function open(save: Save): Session | undefined {
  try {
    return fromSave(save);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const readable = without(saves.get(), idOf(save));
    saves.setAside();
    saves.set(readable);
    return undefined;
  }
}

function adopt(session: Session, lastChange = Date.now()): void {
  stopWatching?.();
  cancelSave();
  changedAt = lastChange;
  storedAt = storedCopyOf(session)?.changedAt;
  stopWatching = session.subscribe(() => {
    // It tells copies apart, so it grows even when the system's clock is set back.
    changedAt = Math.max(Date.now(), changedAt + 1);
    saveTimer ??= setTimeout(saveNow, SAVE_DELAY_MS);
    rememberHelp(session);
    if (isOver(session.get().view)) record(session);
  });
  current.set(session);
}

function cancelSave(): void {
  clearTimeout(saveTimer);
  saveTimer = undefined;
}

function saveNow(): void {
  cancelSave();
  saves.update((list) => {
    // Only now, since reading the list afresh may have brought another tab's copy.
    const session = current.get();
    if (!session) return list;
    storedAt = changedAt;
    return withSave(without(list, idOfSession(session)), toSave(session, changedAt));
  });
}
