import { useLayoutEffect, useState } from 'preact/hooks';

const REDRAW_EVERY_MS = 250;

/** The whole seconds left until a time on the clock `now`, kept up to date. */
export function useSecondsUntil(dueMs: number, now: () => number): number {
  const secondsLeft = (): number => Math.max(0, Math.ceil((dueMs - now()) / 1000));
  const [, setSeconds] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => setSeconds(secondsLeft()), REDRAW_EVERY_MS);
    return () => clearInterval(timer);
  }, [dueMs]);
  return secondsLeft();
}
