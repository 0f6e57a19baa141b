import { type Direction, isPartyGame } from '@games/bomberman-core';
import type { TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Sprite } from '../art/index.ts';
import type { GameSource } from '../play/source.ts';
import { words } from '../words/index.ts';
import { type Control, directionsAt, reportChanges } from './devices.ts';

const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
/** As a share of the pad's width, from its middle. */
const DEAD_ZONE = 0.08;

type Touch = TargetedPointerEvent<HTMLElement>;

/** A pad that follows the thumb as it slides, and the two buttons. CSS shows them to touch screens. */
export function TouchControls(props: { source: GameSource; isRunning: boolean }): VNode {
  const { source, isRunning } = props;
  const t = words.value;
  const [lit, setLit] = useState<readonly Direction[]>([]);
  const held = useRef(lit);
  const thumb = useRef<number | undefined>(undefined);

  const send = ({ timeStamp }: { timeStamp: number }, control: Control, down: boolean): void =>
    source.receive({ device: 'touch', control, down, timeMs: timeStamp });

  useLayoutEffect(clickWithSecondFinger, []);
  // A thumb that has stayed on the pad through a pause still steers.
  useLayoutEffect(() => {
    for (const direction of held.current) send({ timeStamp: performance.now() }, direction, true);
  }, [source, isRunning]);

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

  const button = (control: 'bomb' | 'use', label: string) => ({
    class: 'bomb-trigger',
    'data-control': control,
    'aria-label': label,
    onPointerDown: (event: Touch) => send(event, control, true),
    // A click that no pointer made comes from a screen reader or a switch.
    onClick: (event: MouseEvent) => event.detail === 0 && send(event, control, true),
    onContextMenu: (event: Event) => event.preventDefault(),
  });
  const { config, people } = source.setup;
  const player = source.status.value.view.players[people[0] ?? 0];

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
      <div class="bomb-triggers">
        {isPartyGame(config) && (
          <button
            type="button"
            {...button('use', t.game.useItem)}
            data-idle={!player?.remote && !player?.throw}
          >
            <Sprite name={player?.throw && !player.remote ? 'power-throw' : 'power-remote'} />
          </button>
        )}
        <button type="button" {...button('bomb', t.game.dropBomb)}>
          <Sprite name="bomb" size={48} />
        </button>
      </div>
    </>
  );
}

/** Browsers make no click of a tap while another finger is down, as a thumb on the pad is. */
function clickWithSecondFinger(): () => void {
  let isMultiTouch = false;
  const onStart = (event: TouchEvent): void => {
    isMultiTouch = event.touches.length > 1 && !event.defaultPrevented;
  };
  const onEnd = (event: TouchEvent): void => {
    for (const { target, clientX, clientY } of isMultiTouch ? event.changedTouches : []) {
      const button = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('.button');
      if (!(target instanceof Node && button?.contains(target))) continue;
      if (event.cancelable) event.preventDefault();
      button.click();
    }
  };
  const listening = new AbortController();
  addEventListener('touchstart', onStart, { signal: listening.signal });
  addEventListener('touchend', onEnd, { signal: listening.signal });
  return () => listening.abort();
}
