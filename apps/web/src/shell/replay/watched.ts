import type { GameModule } from '../game-module.ts';
import { createLive } from '../live.ts';
import { Problem } from '../problem.ts';
import type { GameEntry } from '../registry.ts';
import { words } from '../words.ts';
import { createPlayback, type Playback } from './playback.ts';

export interface WatchedReplay {
  game: GameEntry;
  module: GameModule;
  playback: Playback;
}

/** Over four hours of Bomberman. More would hold the page up while it is checked. */
const LIMITS = { maxSteps: 1_000_000 };
/** Nothing checks `meta`, and one nested without end could be neither copied nor saved again. */
const DEEPEST_META = 64;

/** Each game's latest, by its name. Back and Forward find it where it was left. */
export const watchedReplays = createLive<Readonly<Record<string, WatchedReplay>>>({});

/** Readies a replay, or its JSON text, for the viewer. The engine throws if it is wrong. */
export async function loadReplay(game: GameEntry, source: unknown): Promise<void> {
  const module = await game.load();
  const viewer = module.openReplay(module.definition, source, LIMITS);
  const replay = typeof source === 'string' ? JSON.parse(source.trim()) : source;
  if (!isShallow(viewer.meta, DEEPEST_META)) throw new Problem(words.get().causes['too-large']);
  const watched = { game, module, playback: createPlayback(viewer, replay) };
  watchedReplays.set({ ...watchedReplays.get(), [game.name]: watched });
}

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((item) => isShallow(item, levels - 1));
}
