import { ROOM_LIMITS } from '@games/netcode';
import type { VNode } from 'preact';
import { words } from '../words.ts';
import { useSecondsUntil } from './use-seconds.ts';

export function Reconnecting({ disconnectedAtMs }: { disconnectedAtMs: number }): VNode {
  const t = words.value;
  const seconds = useSecondsUntil(disconnectedAtMs + ROOM_LIMITS.awayMs, () => performance.now());
  return (
    <div class="game-overlay room-overlay">
      <section class="game-panel">
        <h2>{t.reconnecting}</h2>
        <p role="alert">{t.disconnected}</p>
        <p>{t.seatKeptFor(seconds)}</p>
      </section>
    </div>
  );
}
