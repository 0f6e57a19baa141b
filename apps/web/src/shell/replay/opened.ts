// The replays that the player has opened. Each has an address, `<game>/replay/<id>`, where the id
// comes from its text. This tab keeps them in memory, so Back and Forward find each where it was left.

import { checksum } from '../files/files.ts';
import { loadCode } from '../files/problem.ts';
import type { GameModule } from '../game-module.ts';
import type { GameEntry } from '../registry.ts';
import { cacheReplay, listCachedReplays, readCachedReplay } from './cache.ts';
import { checkInWorker } from './check.tsx';
import type { Playback } from './playback.ts';

export interface OpenedReplay {
  game: GameEntry;
  module: GameModule;
  playback: Playback;
}

/** Over four hours of Bomberman. */
const MAX_STEPS = 1_000_000;

/** By route. */
export const openedReplays = new Map<string, OpenedReplay>();
/** By game, the route of the replay that this tab opened last. */
const latestRoutes = new Map<GameEntry, string>();

/**
 * Checks a replay's JSON text and returns the route that shows it, or throws. A trusted replay is
 * one that was played or accepted here before, and may take any amount of work to check.
 */
export async function openReplay(game: GameEntry, text: string, trusted = false): Promise<string> {
  const id = `${checksum(new TextEncoder().encode(text))}-${text.length.toString(36)}`;
  const route = `${game.name}/replay/${id}`;
  if (!openedReplays.has(route)) openedReplays.set(route, await load(game, text, trusted));
  latestRoutes.set(game, route);
  await cacheReplay(route, text);
  return route;
}

/** The replay at a route, from memory or from the cache. */
export async function findReplay(
  game: GameEntry,
  route: string,
): Promise<OpenedReplay | undefined> {
  const text = openedReplays.has(route) ? undefined : await readCachedReplay(route);
  if (text) openedReplays.set(route, await load(game, text, true));
  return openedReplays.get(route);
}

/** The route of the game's replay that this tab opened last or, after a reload, any tab. */
export async function findLatestReplay(game: GameEntry): Promise<string | undefined> {
  const isOfGame = (route: string): boolean => route.startsWith(`${game.name}/`);
  return latestRoutes.get(game) ?? (await listCachedReplays()).find(isOfGame);
}

async function load(game: GameEntry, text: string, trusted: boolean): Promise<OpenedReplay> {
  const [module, { createPlayback }] = await Promise.all([
    game.load(),
    loadCode(import('./playback.ts')),
  ]);
  const limits = { maxSteps: MAX_STEPS, maxWork: trusted ? Infinity : undefined };
  const checked = await checkInWorker(module.createReplayWorker(), { text, limits });
  const playback = createPlayback(module.definition, checked, JSON.parse(text.trim()));
  return { game, module, playback };
}
