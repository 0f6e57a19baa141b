import { useLayoutEffect, useState } from 'preact/hooks';

const SECOND_MS = 1000;

/** Whole seconds until a time on the clock `now`, rounded up. It renders again when they change. */
export function useSecondsUntil(dueMs: number, now: () => number): number {
  const [, setTicks] = useState(0);
  const leftMs = Math.max(0, dueMs - now());
  useLayoutEffect(() => {
    if (leftMs === 0) return undefined;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), leftMs % SECOND_MS);
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / SECOND_MS);
}
