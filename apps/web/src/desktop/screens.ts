// Turns the address into what is on screen. The old screen stays until the new one is ready.

import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { routeForLink, routeForQuery } from '../shell/files/open.ts';
import { loadCode, reportProblem } from '../shell/files/problem.ts';
import type { GameModule } from '../shell/game-module.ts';
import { language } from '../shell/i18n/language.ts';
import { dismissErrors, notify } from '../shell/notices.ts';
import { closeShellDialog, openDialogs, startMenuOpen } from '../shell/overlay.ts';
import { findGame, type GameEntry } from '../shell/registry.ts';
import {
  findLatestReplay,
  findReplay,
  type OpenedReplay,
  openedReplays,
} from '../shell/replay/opened.ts';
import type { Viewer } from '../shell/replay/viewer.tsx';
import { words as replayWords } from '../shell/replay/words.ts';
import { navigate, route, splitRoute } from '../shell/routing/router.ts';
import { findProgram } from './programs.ts';
import { words } from './words.ts';

export type Screen =
  | { type: 'desktop' }
  | { type: 'accessory'; name: string }
  | { type: 'game'; name: string; module: GameModule; path: string }
  | { type: 'replay'; name: string; replay: OpenedReplay; cameFrom: string; Viewer: typeof Viewer }
  | { type: 'online'; name: 'online'; Screen: ComponentType<{ route: string }>; route: string }
  | { type: 'not-loaded'; name: string };

export const screen = signal<Screen>({ type: 'desktop' });

/** A game's code is on its way. */
export const loading = signal(false);

/** The route of what is on screen; nothing until the first screen is. */
let shownRoute: string | undefined;
/** The app itself is changing the address, perhaps because of an error that it has just shown. */
let isRedirecting = false;

export function followRoute(): void {
  // An error is about the screen where it was raised, and is worded in the language of that moment.
  language.subscribe(dismissErrors);
  let dialogCount = 0;
  openDialogs.subscribe(({ length }) => {
    if (length > dialogCount) dismissErrors();
    dialogCount = length;
  });
  route.subscribe(show);
}

async function show(): Promise<void> {
  const wanted = route.value;
  if (!isRedirecting) dismissErrors();
  isRedirecting = false;
  startMenuOpen.value = false;
  // After a broken link the address comes back to a screen that never left.
  loading.value = wanted !== shownRoute;
  if (wanted === shownRoute) return;
  const next = await resolve(wanted);
  if (route.value !== wanted) return;
  if (typeof next === 'string') {
    isRedirecting = true;
    return navigate(next, { replace: true });
  }
  closeShellDialog();
  shownRoute = wanted;
  screen.value = next;
  loading.value = false;
}

/** The screen for a route, or another route to go to in its place. */
async function resolve(wanted: string): Promise<Screen | string> {
  const [name, path] = splitRoute(wanted);
  const game = findGame(name);
  if (game) return resolveInGame(game, path);
  if (name === 'room' || (name === 'online' && (!path || findGame(path))))
    return resolveOnline(wanted);
  if (name === '') return { type: 'desktop' };
  return findProgram(wanted) ? { type: 'accessory', name } : notFound('');
}

async function resolveOnline(wanted: string): Promise<Screen> {
  const name = 'online';
  const online = await import('../shell/online/screens/screen.tsx').catch(() => undefined);
  return online
    ? { type: name, name, Screen: online.Screen, route: wanted }
    : { type: 'not-loaded', name };
}

function notFound(fallback: string): string {
  notify(words.value.noSuchPage, 'error');
  return shownRoute ?? fallback;
}

async function resolveInGame(game: GameEntry, path: string): Promise<Screen | string> {
  const { name } = game;
  if (path === 'replay') return (await findLatestReplay(game)) ?? 'replays';
  const module = await game.load().catch(() => undefined);
  if (!module) return { type: 'not-loaded', name };
  if (module.paths.includes(path)) return { type: 'game', name, module, path };
  const [head, rest] = splitRoute(path);
  try {
    if (/^replay\/\w+-\w+$/.test(path)) return await resolveReplay(game, `${name}/${path}`);
    if (/^new(\?|$)/.test(path)) return await routeForQuery(game, path.slice('new'.length));
    if (head !== 'link') return notFound(name);
    const target = await routeForLink(game, rest);
    // A replay keeps its link in the address bar, where it can be copied.
    const replay = openedReplays.get(target);
    return replay ? await viewerOf(replay) : target;
  } catch (error) {
    reportProblem(error, 'link');
    return shownRoute ?? name;
  }
}

async function resolveReplay(game: GameEntry, wanted: string): Promise<Screen | string> {
  const replay = await findReplay(game, wanted);
  if (replay) return viewerOf(replay);
  notify(replayWords.value.notKept, 'error');
  return shownRoute ?? 'replays';
}

async function viewerOf(replay: OpenedReplay): Promise<Screen> {
  const { Viewer } = await loadCode(import('../shell/replay/viewer.tsx'));
  const { name } = replay.game;
  const before = screen.value;
  const cameFrom = before.type === 'replay' ? before.cameFrom : (shownRoute ?? name);
  return { type: 'replay', name, replay, cameFrom, Viewer };
}
