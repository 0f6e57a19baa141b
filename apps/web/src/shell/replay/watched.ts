import type { GameModule } from '../game-module.ts';
import { createLive } from '../live.ts';
import type { GameEntry } from '../registry.ts';
import { createPlayback, type Playback } from './playback.ts';

export interface WatchedReplay {
  game: GameEntry;
  module: GameModule;
  playback: Playback;
}

/** Over four hours of Bomberman. More would hold the page up while it is checked. */
const LIMITS = { maxSteps: 1_000_000 };

/** Each game's latest, by its name. Back and Forward find it where it was left. */
export const watchedReplays = createLive<Readonly<Record<string, WatchedReplay>>>({});

/** Readies a replay, or its JSON text, for the viewer. The engine throws if it is wrong. */
export async function loadReplay(game: GameEntry, source: unknown): Promise<void> {
  const module = await game.load();
  const viewer = module.openReplay(module.definition, source, LIMITS);
  const replay = typeof source === 'string' ? JSON.parse(source.trim()) : source;
  const watched = { game, module, playback: createPlayback(viewer, replay) };
  watchedReplays.set({ ...watchedReplays.get(), [game.name]: watched });
}
