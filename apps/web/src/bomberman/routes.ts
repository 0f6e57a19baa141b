import { navigate, splitRoute } from '../shell/router.ts';
import type { Match } from './play/match.ts';

/** The paths under `#/bomberman`. `seed/<seed>` is the start screen too. */
export type Route =
  | ''
  | 'levels'
  | 'coop'
  | 'battle'
  | 'scores'
  | 'settings'
  | 'help'
  | 'editor'
  | 'editor/battle'
  | `play/${Match['kind']}`;

export function goTo(route: Route, options?: { replace: boolean }): void {
  navigate(route ? `bomberman/${route}` : 'bomberman', options);
}

export function seedIn(path: string): string | undefined {
  const [head, seed] = splitRoute(path);
  if (head !== 'seed' || !seed) return undefined;
  try {
    return decodeURIComponent(seed);
  } catch {
    // A stray percent sign: any text will do as a seed.
    return seed;
  }
}
