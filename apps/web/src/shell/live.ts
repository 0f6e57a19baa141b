import { useLayoutEffect, useReducer } from 'preact/hooks';

/** A value that tells its listeners when it changes. */
export interface Live<T> {
  get(): T;
  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void;
}

export interface SettableLive<T> extends Live<T> {
  set(value: T): void;
}

export function createLive<T>(initial: T): SettableLive<T> {
  const listeners = new Set<() => void>();
  let value = initial;
  return {
    get: () => value,
    set(next) {
      if (Object.is(next, value)) return;
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A value worked out from others. It lasts as long as they do. */
export function deriveLive<T>(sources: readonly Live<unknown>[], compute: () => T): Live<T> {
  const derived = createLive(compute());
  for (const source of sources) source.subscribe(() => derived.set(compute()));
  return derived;
}

/** The current value; the component renders again whenever it changes. */
export function useLive<T>(live: Live<T>): T {
  const [, renderAgain] = useReducer<number, void>((count) => count + 1, 0);
  const value = live.get();
  useLayoutEffect(() => {
    // A child's effect may have changed the value since this render read it.
    if (!Object.is(live.get(), value)) renderAgain();
    return live.subscribe(() => renderAgain());
  }, [live]);
  return value;
}
