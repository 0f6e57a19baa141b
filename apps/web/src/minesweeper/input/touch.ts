import type { Cell } from '../cell.ts';
import { activate, type Controls } from './controls.ts';

/** In CSS pixels of the window. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The board as a thing that can be pointed at, dragged and stretched. */
export interface Surface {
  cellAt(point: Point): Cell | undefined;
  panBy(dx: number, dy: number): void;
  zoomBy(factor: number, around?: Point): void;
}

export interface TouchSettings {
  longPressMs: number;
  flagMode: boolean;
}

export interface Touch {
  down(finger: number, point: Point): void;
  move(finger: number, point: Point): void;
  up(finger: number): void;
  /** Ends the gesture with no move. */
  cancel(): void;
}

/** How far a finger may wander and still be tapping. */
const SLOP_PX = 10;

/** Tells taps and long presses, which play, from drags and pinches, which never do. */
export function createTouch(
  controls: Controls,
  surface: Surface,
  settings: () => TouchSettings,
  onLongPress: () => void,
): Touch {
  const fingers = new Map<number, Point>();
  /** The cell under a lone finger that has not moved yet. */
  let tapped: Cell | undefined;
  let dragging = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const endTap = (): void => {
    tapped = undefined;
    clearTimeout(timer);
    controls.press(undefined);
  };

  const startTap = (cell: Cell): void => {
    tapped = cell;
    controls.press({ cell, wide: controls.isOpen(cell) });
    timer = setTimeout(() => {
      endTap();
      activate(controls, cell, settings().flagMode ? 'reveal' : 'flag');
      onLongPress();
    }, settings().longPressMs);
  };

  const startDrag = (): void => {
    dragging = true;
    endTap();
  };

  return {
    down(finger, point) {
      fingers.set(finger, point);
      if (fingers.size > 1) return startDrag();
      dragging = false;
      const cell = surface.cellAt(point);
      if (cell) startTap(cell);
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
    up(finger) {
      if (!fingers.delete(finger)) return;
      const cell = tapped;
      endTap();
      if (cell) activate(controls, cell, settings().flagMode ? 'flag' : 'reveal');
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
