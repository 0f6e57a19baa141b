// What online play keeps in the browser: the player's names, and the replays of their rounds.

import type { Replay } from '@games/kernel/contract';
import { effect } from '@preact/signals';
import * as v from 'valibot';
import { SaveList } from '../storage/save-list.ts';
import { defineStore } from '../storage/store.ts';

/** As typed: the player's own, and that of a second person at this browser. */
export const typedNames = defineStore<string[]>({
  key: 'online.names',
  schema: v.pipe(v.array(v.string()), v.maxLength(2)),
  initial: [],
});

export interface SavedRound {
  players: string[];
  replay: Replay;
}

// The game's engine checks the rest when the replay is opened.
const replayOutline = v.object({ game: v.string(), seed: v.string() });

/** Each round has a seed of its own, which the replays of a race share. */
function fingerprint({ replay }: SavedRound): string {
  return JSON.stringify([replay.seed, replay.meta?.seat]);
}

export const savedRounds = new SaveList<SavedRound>({
  key: 'online.rounds',
  schema: v.object({
    players: v.array(v.string()),
    replay: v.custom<Replay>((replay) => v.is(replayOutline, replay)),
  }),
  fingerprint,
});

// Two tabs in one room each save its replay. Both sort the copies alike, and so keep the same one.
effect(() => {
  const seen = new Set<string>();
  for (const entry of savedRounds.entries.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const print = fingerprint(entry.data);
    if (seen.has(print)) savedRounds.remove(entry);
    seen.add(print);
  }
});

export const stores = [typedNames, savedRounds];
