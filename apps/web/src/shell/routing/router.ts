import { type ReadonlySignal, signal } from '@preact/signals';

/** `#/bomberman/editor` gives `bomberman/editor`; the desktop is the empty route. */
function parseHash(hash: string): string {
  // A query is left as it is, since a seed may hold slashes.
  return hash.replace(/^[^?]*/, (path) => path.split('/').slice(1).filter(Boolean).join('/'));
}

export function hrefTo(route: string): string {
  return `#/${route}`;
}

/** A route's first part, and the rest. */
export function splitRoute(route: string): [head: string, rest: string] {
  const [head = '', ...rest] = route.split('/');
  return [head, rest.join('/')];
}

const current = signal(parseHash(globalThis.location?.hash ?? ''));
globalThis.addEventListener?.('hashchange', () => {
  current.value = parseHash(location.hash);
});

/** The route in the address bar. */
export const route: ReadonlySignal<string> = current;

export function navigate(to: string, { replace = false } = {}): void {
  if (to === current.value) return;
  if (replace) history.replaceState(null, '', hrefTo(to));
  else history.pushState(null, '', hrefTo(to));
  current.value = to;
}

export function joinRoute(game: string, path: string): string {
  return path ? `${game}/${path}` : game;
}

/** The screens of a game, by their paths under its name. The empty path is its start screen. */
export function defineRoutes<const Path extends string>(game: string, paths: readonly Path[]) {
  const routeOf = (path: Path): string => joinRoute(game, path);
  const goTo = (path: Path, options?: { replace: boolean }): void =>
    navigate(routeOf(path), options);
  return { paths, routeOf, goTo };
}
