import type { Direction } from '@games/bomberman-core';
import type { TargetedPointerEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { Sprite } from '../art/index.ts';
import { words } from '../words/index.ts';
import { type Control, directionsAt, reportChanges, type Signal } from './devices.ts';

const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
/** As a share of the pad's width, from its middle. */
const DEAD_ZONE = 0.08;

type Touch = TargetedPointerEvent<HTMLElement>;

/** A pad that follows the thumb as it slides, and a bomb button. CSS shows them to touch screens. */
export function TouchControls({ onSignal }: { onSignal(signal: Signal): void }): VNode {
  const t = useLive(words);
  const [lit, setLit] = useState<readonly Direction[]>([]);
  const held = useRef(lit);
  const thumb = useRef<number | undefined>(undefined);

  const send = (event: Event, control: Control, down: boolean): void =>
    onSignal({ device: 'touch', control, down, timeMs: event.timeStamp });

  const hold = (event: Touch, directions: readonly Direction[]): void => {
    if (event.pointerId !== thumb.current) return;
    reportChanges(held.current, directions, (direction, down) => send(event, direction, down));
    held.current = directions;
    setLit(directions);
  };
  const follow = (event: Touch): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const x = (event.clientX - box.left) / box.width - 0.5;
    const y = (event.clientY - box.top) / box.height - 0.5;
    hold(event, directionsAt(x, y, DEAD_ZONE));
  };
  const land = (event: Touch): void => {
    thumb.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const lift = (event: Touch): void => {
    hold(event, []);
    if (event.pointerId === thumb.current) thumb.current = undefined;
  };

  return (
    <>
      <div
        class="bomb-pad"
        role="img"
        aria-label={t.game.touchPad}
        onPointerDown={land}
        onPointerMove={follow}
        onPointerUp={lift}
        onPointerCancel={lift}
        onContextMenu={(event) => event.preventDefault()}
      >
        {DIRECTIONS.map((direction) => (
          <span key={direction} data-direction={direction} data-held={lit.includes(direction)} />
        ))}
      </div>
      <button
        type="button"
        class="bomb-trigger"
        aria-label={t.game.dropBomb}
        onPointerDown={(event) => send(event, 'bomb', true)}
        // A click that no pointer made comes from a screen reader or a switch.
        onClick={(event) => event.detail === 0 && send(event, 'bomb', true)}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Sprite name="bomb" size={48} />
      </button>
    </>
  );
}
