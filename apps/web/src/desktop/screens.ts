// Turns the address into what is on screen. The old screen stays until the new one is ready.

import type { GameModule } from '../shell/game-module.ts';
import { createLive } from '../shell/live.ts';
import { notify } from '../shell/notices.ts';
import { routeForLink, routeForQuery } from '../shell/open.ts';
import { closeShellDialog, startMenuOpen } from '../shell/overlay.ts';
import { reportProblem, withdrawProblem } from '../shell/problem.ts';
import { findGame, type GameEntry } from '../shell/registry.ts';
import { watchedReplays } from '../shell/replay/watched.ts';
import { navigate, route, splitRoute } from '../shell/router.ts';
import { findProgram } from './programs.ts';
import { words } from './words.ts';

export type Screen =
  | { type: 'desktop' }
  | { type: 'accessory'; name: string }
  | { type: 'game'; name: string; module: GameModule; path: string }
  | { type: 'replay'; name: string; cameFrom: string }
  | { type: 'not-loaded'; name: string };

export const screen = createLive<Screen>({ type: 'desktop' });

/** A game's code is on its way. */
export const loading = createLive(false);

/** The route of what is on screen; nothing until the first screen is. */
let shownRoute: string | undefined;

export function followRoute(): void {
  route.subscribe(show);
  show();
}

async function show(): Promise<void> {
  const wanted = route.get();
  startMenuOpen.set(false);
  // After a broken link the address comes back to a screen that never left.
  loading.set(wanted !== shownRoute);
  if (wanted === shownRoute) return;
  const next = await resolve(wanted);
  if (route.get() !== wanted) return;
  if (typeof next === 'string') return navigate(next, { replace: true });
  closeShellDialog();
  shownRoute = wanted;
  screen.set(next);
  loading.set(false);
}

/** The screen for a route, or another route to go to in its place. */
async function resolve(wanted: string): Promise<Screen | string> {
  const [name, path] = splitRoute(wanted);
  const game = findGame(name);
  if (game) return resolveInGame(game, path);
  if (name === '') return { type: 'desktop' };
  return findProgram(wanted) ? { type: 'accessory', name } : turnAway('');
}

function turnAway(fallback: string): string {
  notify(words.get().noSuchPage, 'error');
  return shownRoute ?? fallback;
}

async function resolveInGame(game: GameEntry, path: string): Promise<Screen | string> {
  const { name } = game;
  if (path === 'replay') return name in watchedReplays.get() ? viewerOf(game) : 'replays';
  const module = await game.load().catch(() => undefined);
  if (!module) return { type: 'not-loaded', name };
  if (module.paths.includes(path)) return { type: 'game', name, module, path };
  const [head, link] = splitRoute(path);
  if (head === 'link') return resolveLink(game, routeForLink(game, link));
  if (!/^new(\?|$)/.test(path)) return turnAway(name);
  return resolveLink(game, routeForQuery(game, path.slice('new'.length)));
}

async function resolveLink(game: GameEntry, opening: Promise<string>): Promise<Screen | string> {
  try {
    const target = await opening;
    withdrawProblem();
    // A replay keeps its link in the address bar, so that a reload shows it again.
    return target === `${game.name}/replay` ? viewerOf(game) : target;
  } catch (error) {
    reportProblem(error, 'link');
    return shownRoute ?? game.name;
  }
}

function viewerOf({ name }: GameEntry): Screen {
  const before = screen.get();
  const cameFrom = before.type === 'replay' ? before.cameFrom : (shownRoute ?? name);
  return { type: 'replay', name, cameFrom };
}
