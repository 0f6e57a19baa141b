import type { GameModule } from '../game-module.ts';
import { createLive } from '../live.ts';
import type { GameEntry } from '../registry.ts';
import { createPlayback, type Playback } from './playback.ts';

export interface WatchedReplay {
  game: GameEntry;
  module: GameModule;
  playback: Playback;
}

/** The replay last opened. It is kept, so that Back and Forward find it where it was left. */
export const watchedReplay = createLive<WatchedReplay | undefined>(undefined);

/** Plays a replay, or its JSON text, through the engine, which throws if it is wrong. */
export function loadReplay(game: GameEntry, module: GameModule, source: unknown): WatchedReplay {
  const viewer = module.openReplay(module.definition, source);
  const replay = typeof source === 'string' ? JSON.parse(source.trim()) : source;
  return { game, module, playback: createPlayback(viewer, replay) };
}
