// The seconds to a round's start and to its end, by the server's clock.

import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { announce } from '../../shell/notices.ts';
import { useSecondsUntil } from '../../shell/online/screens/use-seconds.ts';
import type { RoundSource } from './source.ts';
import { words } from './words.ts';

/** The end is shown only once it is this near. */
const WARNING_SECONDS = 60;

export function Countdown({ source, untilMs }: { source: RoundSource; untilMs: number }): VNode {
  // The board opens half a round trip after the count has run out.
  const seconds = Math.max(
    1,
    useSecondsUntil(untilMs, () => source.serverMs),
  );
  useLayoutEffect(() => announce(String(seconds)), [seconds]);
  return (
    <p class="mines-panel mines-countdown" role="timer" aria-label={words.value.startsIn(seconds)}>
      {seconds}
    </p>
  );
}

/** Warns of the round's deadline, or that this player is about to time out for making no move. */
export function TimeLeft({ source }: { source: RoundSource }): VNode | null {
  const t = words.value;
  const { endsAtMs, idleAtMs, canPlay } = source.round.value;
  const idlesFirst = canPlay && idleAtMs !== null && idleAtMs < endsAtMs;
  const seconds = useSecondsUntil(idlesFirst ? idleAtMs : endsAtMs, () => source.serverMs);
  const text = idlesFirst ? t.moveWithin(seconds) : t.endsIn(seconds);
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
