import { vi } from 'vitest';
import { troubles } from './storage.ts';

/** Gives the test an empty localStorage, whose room and permission it may take away. */
export function fakeStorage(initial: Record<string, string> = {}) {
  const items = new Map(Object.entries(initial));
  const state = { items, isFull: false, isBlocked: false };
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem(key) {
      if (state.isBlocked) throw new DOMException('denied', 'SecurityError');
      return items.get(key) ?? null;
    },
    setItem(key, text) {
      if (state.isBlocked) throw new DOMException('denied', 'SecurityError');
      if (state.isFull) throw new DOMException('no room', 'QuotaExceededError');
      items.set(key, text);
    },
    removeItem: (key) => items.delete(key),
  };
  vi.stubGlobal('localStorage', storage);
  troubles.set([]);
  return state;
}
