// This tab's game: starting, resuming, restarting and deleting one, and saving it as it is played.

import { GameError } from '@games/minesweeper-core';
import { computed, effect, signal, untracked } from '@preact/signals';
import { announce, notify } from '../../shell/notices.ts';
import { type Entry, SaveSlot } from '../../shell/storage/save-list.ts';
import { openElsewhere } from '../../shell/storage/tabs.ts';
import { boardIds } from '../board-type.ts';
import {
  findUnfinished,
  type SavedGame,
  savedGames,
  toSavedGame,
  toSession,
} from '../saves/games.ts';
import { markPractised, wasPractised } from '../saves/practised.ts';
import { hasRecord, recordGame, withdrawGiveUp } from '../saves/records.ts';
import { nameGame, showFailure, words } from '../words/index.ts';
import { nextGame } from './new-game.ts';
import { isOver, type Session } from './session.ts';

/** Saving waits for a gap in the moves, so that a run of quick clicks costs few saves. */
const SAVE_DELAY_MS = { afterMove: 1000, atMost: 3000 };

/** It outlives the screens, so that it is still there after a look at a replay. */
export const current = signal<Session | undefined>(undefined);
/** The game that Restart has just given up. It can be brought back until the next one is begun. */
export const givenUp = signal<Session | undefined>(undefined);

const slot = new SaveSlot(savedGames);
export const isOpenElsewhere = computed(() => openElsewhere.value.has(slot.entry?.id ?? ''));

let hasUnsavedChanges = false;
/** A game that ends here is deleted when the next starts. One that was opened finished stays in the list. */
let wasOpenedFinished = false;
let mayResumeLastGame = true;
let saveTimer: ReturnType<typeof setTimeout> | undefined;
let saveDeadline: number | undefined;
let stopWatching: (() => void) | undefined;

// A paused tab follows the moves made in another. If both play on, each keeps its own version.
effect(() => {
  const { newer } = slot;
  untracked(() => newer && !hasUnsavedChanges && !current.value?.isRunning && resume(newer));
});

/**
 * Starts a game, or resumes the unfinished one on the same board. Returns the path of the screen to
 * show, which is the start screen if another tab has that game open.
 */
export function beginOrResume(session: Session): 'play' | '' {
  mayResumeLastGame = false;
  suspend();
  const unfinished = session.isFixedBoard ? findUnfinished(session.lookupIds) : undefined;
  if (unfinished && unfinished.id === slot.entry?.id) return 'play';
  if (unfinished && openElsewhere.value.has(unfinished.id)) {
    notify(words.value.start.openElsewhere);
    return '';
  }
  if (!unfinished || !resume(unfinished)) begin(session);
  return 'play';
}

/** Opens a saved game. One that the engine refuses is set aside, and the player is told. */
export function resume(entry: Entry<SavedGame>): boolean {
  if (entry.revision === slot.entry?.revision) return true;
  let session: Session;
  try {
    session = toSession(entry.data);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    savedGames.setAside(entry);
    return false;
  }
  leave();
  slot.hold(entry);
  watch(session);
  return true;
}

/** Once after a page load: resumes this tab's own game, or else the latest, unless another tab has it. */
export function resumeLastGame({ evenIfFinished = false } = {}): boolean {
  if (!mayResumeLastGame) return false;
  mayResumeLastGame = false;
  const entry = savedGames.entriesOfThisTab[0] ?? savedGames.entries[0];
  if (!entry || openElsewhere.value.has(entry.id)) return false;
  return (entry.data.status === 'playing' || evenIfFinished) && resume(entry);
}

/**
 * Starts another game of the same type. An unfinished one is given up and counts as lost, unless
 * it is to be kept or another tab has it open.
 */
export async function restart(session: Session, { keep = false } = {}): Promise<void> {
  const next = await nextGame(session).catch(showFailure);
  if (!next || current.peek() !== session) return;
  const givesUp = session.game.status === 'playing' && !keep && !isOpenElsewhere.peek();
  if (givesUp) {
    session.setPaused(true);
    recordGame(session);
    discard();
  }
  begin(next);
  if (givesUp) givenUp.value = session;
  announce(words.value.said.newGame(nameGame(next.identity, words.value)));
}

export function undoRestart(): void {
  const session = givenUp.peek();
  if (!session) return;
  leave();
  withdrawGiveUp(session);
  watch(session);
  hasUnsavedChanges = true;
  save();
}

/** Deleting counts no loss, but playing that board again counts as practice. */
export function deleteGame(entry: Entry<SavedGame>): void {
  if (entry.revision === slot.entry?.revision) {
    discard();
    current.value = undefined;
  } else savedGames.remove(entry);
  const isStillInPlay = openElsewhere.value.has(entry.id) || findUnfinished(boardIds(entry.data));
  if (entry.data.status === 'playing' && !isStillInPlay) markPractised(entry.data);
}

/** Stops the clock and saves at once, since the page may be about to go. */
export function suspend(): void {
  const session = current.peek();
  session?.setPaused(true);
  // Scrolling alone is saved only where it cannot make a second version of the game.
  const stored = savedGames.entries.find(({ revision }) => revision === slot.entry?.revision);
  if (stored && !isOpenElsewhere.peek()) {
    hasUnsavedChanges ||= JSON.stringify(stored.data.camera) !== JSON.stringify(session?.camera);
  }
  save();
}

/** Starts a game, even if there is an unfinished one on the same board. */
export function begin(session: Session): void {
  leave();
  // Boards that a closed tab left without opening a cell hold nothing to keep.
  for (const entry of savedGames.entries) {
    if (entry.data.status === 'ready' && !openElsewhere.value.has(entry.id))
      savedGames.remove(entry);
  }
  if (session.isFixedBoard) {
    const ids = session.lookupIds;
    session.isRepeat = wasPractised(ids) || hasRecord(session) || !!findUnfinished(ids);
  }
  watch(session);
  hasUnsavedChanges = true;
}

/** Lets go of the current game. An unfinished one stays in the list. */
function leave(): void {
  mayResumeLastGame = false;
  givenUp.value = undefined;
  const game = current.peek()?.game;
  const stays = game?.status === 'playing' || (game && isOver(game) && wasOpenedFinished);
  if (stays) suspend();
  else discard();
  slot.close();
}

function discard(): void {
  stopWatching?.();
  hasUnsavedChanges = false;
  slot.remove();
}

/** Makes a game the current one, and keeps its save and the records up to date from now on. */
function watch(session: Session): void {
  stopWatching?.();
  let previous = session.state.peek();
  wasOpenedFinished = isOver(previous.view);
  if (previous.helped) markPractised(session.identity);
  stopWatching = session.state.subscribe((state) => {
    if (state === previous) return;
    const { view, helped } = state;
    const hasStatusOrHelpChanged =
      helped !== previous.helped || view.status !== previous.view.status;
    previous = state;
    saveSoon();
    if (givenUp.peek()) givenUp.value = undefined;
    if (!hasStatusOrHelpChanged) return;
    if (helped || (session.isRepeat && isOver(view))) markPractised(session.identity);
    else if (isOver(view)) recordGame(session);
  });
  current.value = session;
}

function saveSoon(): void {
  hasUnsavedChanges = true;
  const now = performance.now();
  saveDeadline ??= now + SAVE_DELAY_MS.atMost;
  clearTimeout(saveTimer);
  saveTimer = setTimeout(save, Math.min(SAVE_DELAY_MS.afterMove, saveDeadline - now));
}

function save(): void {
  clearTimeout(saveTimer);
  saveDeadline = undefined;
  const session = current.peek();
  if (!session || !hasUnsavedChanges) return;
  hasUnsavedChanges = false;
  slot.save(toSavedGame(session));
}
