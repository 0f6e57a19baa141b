import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import type { Session } from '../play/session.ts';
import { words } from '../words/index.ts';

const SECOND_MS = 1000;

interface CounterProps {
  label: string;
  value: string;
  area: 'opened' | 'mines' | 'time';
}

export function Counter({ label, value, area }: CounterProps): VNode {
  return (
    <p class="mines-counter" data-counter={area}>
      <span>{label}</span> <b>{value}</b>
    </p>
  );
}

/** Whole seconds. It wakes only when the next one is due. */
export function Timer({ session }: { session: Session }): VNode {
  const t = useLive(words);
  const { view, paused } = useLive(session);
  const [ticks, setTicks] = useState(0);
  const running = view.status === 'playing' && !paused;
  useLayoutEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(
      () => setTicks(ticks + 1),
      SECOND_MS - (session.elapsedMs % SECOND_MS),
    );
    return () => clearTimeout(timer);
  }, [session, running, ticks]);
  return <Counter area="time" label={t.game.time} value={`${wholeSeconds(session.elapsedMs)}`} />;
}

export function wholeSeconds(ms: number): number {
  return Math.floor(ms / SECOND_MS);
}
