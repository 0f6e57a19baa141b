// Tells taps and long presses, which play a move, from drags and pinches, which never do. A move is
// played only when the finger lifts, since until then any touch can still become a drag.

import type { Cell } from '../cell.ts';
import type { Controls, Press } from './controls.ts';

/** In CSS pixels of the window. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a gesture needs of the board on screen. */
export interface Surface {
  cellAt(point: Point): Cell | undefined;
  panBy(dx: number, dy: number): void;
  zoomBy(factor: number, around?: Point): void;
}

export interface TouchSettings {
  longPressMs: number;
  flagMode: boolean;
}

/** `time` is the event's own, on the clock of `performance.now()`: a busy page handles it late. */
interface Touch {
  down(finger: number, point: Point, time: number): void;
  move(finger: number, point: Point): void;
  up(finger: number, time: number): void;
  /** Ends the gesture with no move. */
  cancel(): void;
  isActive(): boolean;
}

/** How far a finger may wander and still be tapping. */
const SLOP_PX = 10;

/** `onLongPress` is called when a press has lasted long enough, so that the player can be told. */
export function createTouch(
  controls: Controls,
  surface: Surface,
  settings: () => TouchSettings,
  onLongPress: () => void,
): Touch {
  const fingers = new Map<number, Point>();
  /** A lone finger that has not moved yet. */
  let tap: { cell: Cell; time: number } | undefined;
  let dragging = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const moveAt = (cell: Cell, isLong: boolean): Press['move'] => {
    if (controls.isOpen(cell)) return 'chord';
    return isLong === settings().flagMode ? 'reveal' : 'flag';
  };

  const endTap = (): void => {
    tap = undefined;
    clearTimeout(timer);
    controls.press(undefined);
  };

  const startTap = (cell: Cell, time: number): void => {
    tap = { cell, time };
    controls.press({ cell, move: moveAt(cell, false) });
    const remainingMs = time + settings().longPressMs - performance.now();
    timer = setTimeout(() => {
      controls.press({ cell, move: moveAt(cell, true) });
      onLongPress();
    }, remainingMs);
  };

  const startDrag = (): void => {
    dragging = true;
    endTap();
  };

  return {
    isActive: () => fingers.size > 0,
    down(finger, point, time) {
      fingers.set(finger, point);
      if (fingers.size > 1) return startDrag();
      dragging = false;
      const cell = surface.cellAt(point);
      if (cell) startTap(cell, time);
    },
    move(finger, point) {
      const from = fingers.get(finger);
      if (!from || (!dragging && distance(from, point) <= SLOP_PX)) return;
      if (!dragging) startDrag();
      const before = spanOf([...fingers.values()]);
      fingers.set(finger, point);
      const after = spanOf([...fingers.values()]);
      surface.panBy(after.centre.x - before.centre.x, after.centre.y - before.centre.y);
      if (before.length > 0) surface.zoomBy(after.length / before.length, after.centre);
    },
    up(finger, time) {
      if (!fingers.delete(finger) || !tap) return;
      const { cell } = tap;
      const isLong = time - tap.time >= settings().longPressMs;
      endTap();
      controls[moveAt(cell, isLong)](cell);
    },
    cancel() {
      fingers.clear();
      endTap();
    },
  };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The line between the first two fingers. One finger makes a line of no length. */
function spanOf([a = { x: 0, y: 0 }, b = a]: Point[]): { centre: Point; length: number } {
  return { centre: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, length: distance(a, b) };
}
