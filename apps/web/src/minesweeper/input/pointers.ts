// Connects the browser's mouse, wheel, pen and touch events to a board.

import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Cell, isSameCell } from '../cell.ts';
import { settings } from '../saves/settings.ts';
import type { Camera } from '../scene/camera.ts';
import type { Controls, Moves, Press } from './controls.ts';
import { createMouse, type MouseButton, type MouseSettings } from './mouse.ts';
import { createTouch, type Point, type TouchSettings } from './touch.ts';

/** By `MouseEvent.button`. */
const BUTTONS: readonly MouseButton[] = ['left', 'middle', 'right'];
const WHEEL_PIXELS_TO_DOUBLE = 300;
const BUZZ_MS = 15;

interface PointerOptions {
  readonly moves: Moves | undefined;
  readonly flagMode: boolean;
  onMove(cell: Cell): void;
}

interface Connection {
  readonly camera: Camera;
  readonly controls: Controls;
  readonly signal: AbortSignal;
  currentSettings(): MouseSettings & TouchSettings;
}

/** Lets mouse and fingers play a board, and returns what they are holding down. */
export function usePointers(
  camera: Camera | undefined,
  options: PointerOptions,
): ReadonlySignal<Press | undefined> {
  const [press] = useState(() => signal<Press | undefined>(undefined));
  // Connecting anew on every render would forget the buttons that are held.
  const latest = useRef(options);
  latest.current = options;

  useLayoutEffect(() => {
    if (!camera) return undefined;
    const move = (type: 'reveal' | 'flag' | 'chord') => (cell: Cell) => {
      latest.current.onMove(cell);
      latest.current.moves?.[type](cell);
    };
    const listeners = new AbortController();
    const connection: Connection = {
      camera,
      signal: listeners.signal,
      currentSettings: () => ({ ...settings.value, flagMode: latest.current.flagMode }),
      controls: {
        isOpen: (cell) => latest.current.moves?.isOpen(cell) ?? false,
        reveal: move('reveal'),
        flag: move('flag'),
        chord: move('chord'),
        press(next) {
          const shown = latest.current.moves && next;
          const before = press.peek();
          if (!isSameCell(before?.cell, shown?.cell) || before?.move !== shown?.move)
            press.value = shown;
        },
      },
    };
    listenToMouse(connection);
    listenToTouch(connection);
    return () => listeners.abort();
  }, [camera]);

  return press;
}

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/** Mouse events, since pointer events report no second button while one is down. */
function listenToMouse({ camera, controls, signal, currentSettings }: Connection): void {
  const { viewport } = camera;
  const mouse = createMouse(controls, currentSettings);
  let holding = false;

  const down = (event: MouseEvent): void => {
    const button = isMacRightClick(event) ? 'right' : BUTTONS[event.button];
    const cell = camera.cellAt(pointOf(event));
    if (!button || (!cell && !holding)) return;
    // The middle button would start scrolling.
    if (button === 'middle') event.preventDefault();
    // A release outside the window may have gone unseen.
    if (isSingleBit(event.buttons)) mouse.cancel();
    holding = true;
    // A mouse that only hovers runs no script.
    addEventListener('mousemove', move, { signal });
    mouse.down(button, cell, { shift: event.shiftKey, repeated: event.detail > 1 });
  };
  const move = (event: MouseEvent): void => mouse.move(camera.cellAt(pointOf(event)));
  const up = (event: MouseEvent): void => {
    const button = BUTTONS[event.button];
    if (holding && button) batch(() => mouse.up(button, camera.cellAt(pointOf(event))));
    if (event.buttons === 0) cancel();
  };
  const cancel = (): void => {
    holding = false;
    removeEventListener('mousemove', move);
    mouse.cancel();
  };
  const wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    camera.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), pointOf(event));
  };

  viewport.addEventListener('mousedown', down, { signal });
  viewport.addEventListener('wheel', wheel, { signal, passive: false });
  viewport.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('mouseup', up, { signal });
  addEventListener('blur', cancel, { signal });
}

function isMacRightClick(event: MouseEvent): boolean {
  return event.button === 0 && event.ctrlKey;
}

function isSingleBit(bits: number): boolean {
  return (bits & (bits - 1)) === 0;
}

function listenToTouch({ camera, controls, signal, currentSettings }: Connection): void {
  const { viewport } = camera;
  const touch = createTouch(controls, camera, currentSettings, buzz);
  const down = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse' || event.button !== 0) return;
    const isOnBoard = event.target instanceof Node && viewport.contains(event.target);
    // The mouse events that browsers emulate for a tap would play it twice.
    if (isOnBoard) event.preventDefault();
    // The second finger of a pinch may land beside the board.
    if (isOnBoard || touch.isActive()) touch.down(event.pointerId, pointOf(event), event.timeStamp);
    // Only now, so that someone who plays by mouse pays nothing for them. Adding one again is a no-op.
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', up, { signal });
  };
  const move = (event: PointerEvent): void => touch.move(event.pointerId, pointOf(event));
  const up = (event: PointerEvent): void => touch.up(event.pointerId, event.timeStamp);
  // The emulated click would land on the result, which may have just appeared under the finger.
  const preventClick = (event: TouchEvent): void => {
    if (event.cancelable) event.preventDefault();
  };

  addEventListener('pointerdown', down, { signal });
  viewport.addEventListener('touchend', preventClick, { signal });
  addEventListener('pointercancel', touch.cancel, { signal });
  signal.addEventListener('abort', touch.cancel);
}

function buzz(): void {
  // Before the first tap on a page, browsers refuse and log an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}
