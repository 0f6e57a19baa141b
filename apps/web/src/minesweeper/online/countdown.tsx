// The seconds to a round's start and to its end, by the server's clock.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { announce } from '../../shell/notices.ts';
import type { RoundSource } from './source.ts';
import { words } from './words.ts';

const SECOND_MS = 1000;
/** The end is shown only once it is this near. */
const WARNING_SECONDS = 60;

/** Whole seconds until a time of the server, rounded up. It renders again when they change. */
function useSecondsUntil(source: RoundSource, serverMs: number): number {
  const [, setTicks] = useState(0);
  const leftMs = Math.max(0, serverMs - source.serverMs);
  useLayoutEffect(() => {
    if (leftMs === 0) return undefined;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), leftMs % SECOND_MS);
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / SECOND_MS);
}

export function Countdown({ source, untilMs }: { source: RoundSource; untilMs: number }): VNode {
  // The board opens half a round trip after the count has run out.
  const seconds = Math.max(1, useSecondsUntil(source, untilMs));
  useLayoutEffect(() => announce(String(seconds)), [seconds]);
  return (
    <p class="mines-panel mines-countdown" role="timer" aria-label={words.value.startsIn(seconds)}>
      {seconds}
    </p>
  );
}

export function TimeLeft(props: { source: RoundSource; endsAtMs: number }): VNode | null {
  const seconds = useSecondsUntil(props.source, props.endsAtMs);
  const text = words.value.endsIn(seconds);
  const isNear = seconds <= WARNING_SECONDS;
  useLayoutEffect(() => {
    if (isNear) announce(text);
  }, [isNear]);
  return isNear ? (
    <p class="mines-time-left" role="timer">
      {text}
    </p>
  ) : null;
}
