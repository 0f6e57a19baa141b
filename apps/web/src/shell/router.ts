import { createLive, type Live } from './live.ts';

/** `#/bomberman/editor` gives `bomberman/editor`; the desktop is the empty route. */
function parseHash(hash: string): string {
  return hash.split('/').slice(1).filter(Boolean).join('/');
}

export function hrefTo(route: string): string {
  return `#/${route}`;
}

/** A route's first part, and the rest. */
export function splitRoute(route: string): [head: string, rest: string] {
  const [head = '', ...rest] = route.split('/');
  return [head, rest.join('/')];
}

const current = createLive(parseHash(globalThis.location?.hash ?? ''));
globalThis.addEventListener?.('hashchange', () => current.set(parseHash(location.hash)));

/** The route in the address bar. */
export const route: Live<string> = current;

export function navigate(to: string, { replace = false } = {}): void {
  if (to === current.get()) return;
  if (replace) history.replaceState(null, '', hrefTo(to));
  else history.pushState(null, '', hrefTo(to));
  current.set(to);
}
