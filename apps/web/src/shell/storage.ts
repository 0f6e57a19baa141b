// The only file that touches localStorage, where even a read may throw.

import { createLive } from './live.ts';

export type Trouble = 'blocked' | 'full' | 'damaged' | 'newer';

const PREFIX = 'games:';
const KEPT_PREFIX = 'games-kept:';

/** Each kind of trouble met since the page loaded, once, in order. */
export const troubles = createLive<readonly Trouble[]>([]);

export function reportTrouble(trouble: Trouble): void {
  if (!troubles.get().includes(trouble)) troubles.set([...troubles.get(), trouble]);
}

function attempt<T>(action: (storage: Storage) => T, fallback: T): T {
  try {
    return action(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    reportTrouble(isFull ? 'full' : 'blocked');
    return fallback;
  }
}

export function readText(key: string): string | null {
  return attempt((storage) => storage.getItem(PREFIX + key), null);
}

/** Returns whether the text was stored. */
export function writeText(key: string, text: string): boolean {
  return attempt((storage) => {
    storage.setItem(PREFIX + key, text);
    return true;
  }, false);
}

export function removeText(key: string): void {
  attempt((storage) => storage.removeItem(PREFIX + key), undefined);
}

/** Calls the listener when another tab may have changed the key. */
export function watchText(key: string, listener: () => void): void {
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === null || event.key === PREFIX + key) listener();
  });
  // A page that Back brings out of the browser's cache has heard nothing since it was left.
  globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && listener());
}

/** Stores unreadable text where nothing overwrites it, and returns whether that worked. */
export function keepCopy(key: string, text: string): boolean {
  return attempt((storage) => {
    for (let copy = 1; ; copy++) {
      const name = `${KEPT_PREFIX}${key}:${copy}`;
      if ((storage.getItem(name) ?? text) !== text) continue;
      storage.setItem(name, text);
      return true;
    }
  }, false);
}

/** The copies that `keepCopy` made, by name. */
export function keptCopies(): Record<string, string> {
  return textsUnder(KEPT_PREFIX);
}

export function discardKeptCopies(): void {
  for (const name of Object.keys(keptCopies())) {
    attempt((storage) => storage.removeItem(KEPT_PREFIX + name), undefined);
  }
}

/** All that the stores have written, by key. */
export function storedTexts(): Record<string, string> {
  return textsUnder(PREFIX);
}

function textsUnder(prefix: string): Record<string, string> {
  return attempt((storage) => {
    const names = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
    const ours = names.filter((name) => name.startsWith(prefix)).sort();
    return Object.fromEntries(
      ours.map((name) => [name.slice(prefix.length), storage.getItem(name) ?? '']),
    );
  }, {});
}
