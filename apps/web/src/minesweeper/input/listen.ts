import type { Controls } from './controls.ts';
import { createMouse, type MouseButton, type MouseSettings } from './mouse.ts';
import { createTouch, type Point, type Surface, type TouchSettings } from './touch.ts';

/** By `MouseEvent.button`. */
const BUTTONS: readonly MouseButton[] = ['left', 'middle', 'right'];
const WHEEL_PIXELS_TO_DOUBLE = 300;
const BUZZ_MS = 15;

export interface Wiring {
  /** Scrolls, and holds the board. */
  readonly viewport: HTMLElement;
  readonly surface: Surface;
  readonly controls: Controls;
  readonly settings: () => MouseSettings & TouchSettings;
}

/** Connects mouse, wheel, pen and fingers to a board, and returns a function that disconnects them. */
export function listenToPointers(wiring: Wiring): () => void {
  const connection = new AbortController();
  listenToMouse(wiring, connection.signal);
  listenToTouch(wiring, connection.signal);
  return () => connection.abort();
}

function pointOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/** Mouse events, since pointer events report no second button while one is down. */
function listenToMouse(
  { viewport, surface, controls, settings }: Wiring,
  signal: AbortSignal,
): void {
  const mouse = createMouse(controls, settings);
  let holding = false;

  const down = (event: MouseEvent): void => {
    const button = isMacRightClick(event) ? 'right' : BUTTONS[event.button];
    const cell = surface.cellAt(pointOf(event));
    if (!button || (!cell && !holding)) return;
    // The middle button would start scrolling.
    if (button === 'middle') event.preventDefault();
    // A release outside the window may have gone unseen.
    if (isSingleBit(event.buttons)) mouse.cancel();
    holding = true;
    mouse.down(button, cell, { shift: event.shiftKey, repeated: event.detail > 1 });
  };
  const move = (event: MouseEvent): void => {
    if (holding) mouse.move(surface.cellAt(pointOf(event)));
  };
  const up = (event: MouseEvent): void => {
    const button = BUTTONS[event.button];
    if (holding && button) mouse.up(button, surface.cellAt(pointOf(event)));
    if (event.buttons === 0) cancel();
  };
  const cancel = (): void => {
    holding = false;
    mouse.cancel();
  };
  const wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    surface.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), pointOf(event));
  };

  viewport.addEventListener('mousedown', down, { signal });
  viewport.addEventListener('wheel', wheel, { signal, passive: false });
  viewport.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('mousemove', move, { signal });
  addEventListener('mouseup', up, { signal });
  addEventListener('blur', cancel, { signal });
}

function isMacRightClick(event: MouseEvent): boolean {
  return event.button === 0 && event.ctrlKey;
}

function isSingleBit(bits: number): boolean {
  return (bits & (bits - 1)) === 0;
}

function listenToTouch(
  { viewport, surface, controls, settings }: Wiring,
  signal: AbortSignal,
): void {
  const touch = createTouch(controls, surface, settings, buzz);
  const down = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse' || event.button !== 0) return;
    // The mouse events that browsers make up for a tap would play it twice.
    event.preventDefault();
    touch.down(event.pointerId, pointOf(event));
  };
  // The made-up click would land on the result, which may have just appeared under the finger.
  const preventClick = (event: TouchEvent): void => {
    if (event.cancelable) event.preventDefault();
  };

  viewport.addEventListener('pointerdown', down, { signal });
  viewport.addEventListener('touchend', preventClick, { signal });
  addEventListener('pointermove', (e) => touch.move(e.pointerId, pointOf(e)), { signal });
  addEventListener('pointerup', (e) => touch.up(e.pointerId), { signal });
  addEventListener('pointercancel', touch.cancel, { signal });
  signal.addEventListener('abort', touch.cancel);
}

function buzz(): void {
  // Before the first tap on a page, browsers refuse and log an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}
