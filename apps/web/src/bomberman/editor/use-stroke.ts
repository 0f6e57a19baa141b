import type { Point } from '@games/bomberman-core';
import type { TargetedPointerEvent } from 'preact';
import { useState } from 'preact/hooks';
import { lineTo, type Size } from './draft.ts';

const MAIN_BUTTON = 0;
const SECONDARY_BUTTON = 2;

/** The tiles that a mouse, pen or finger has been dragged over. Some may lie off the map. */
export interface Stroke {
  readonly erases: boolean;
  readonly tiles: readonly Point[];
}

type Pointer = TargetedPointerEvent<HTMLElement>;
type Handlers = Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel'}`, (event: Pointer) => void>;

interface StrokeOptions {
  size: Size;
  onPoint(tile: Point): void;
  onFinish(stroke: Stroke): void;
}

/** The stroke under way, if any, and the handlers for the element that shows the map. */
export function useStroke({
  size,
  onPoint,
  onFinish,
}: StrokeOptions): [Stroke | undefined, Handlers] {
  const [stroke, setStroke] = useState<Stroke>();

  function tileUnder({ clientX, clientY, currentTarget }: Pointer): Point {
    const box = currentTarget.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - box.left) / box.width) * size.width),
      y: Math.floor(((clientY - box.top) / box.height) * size.height),
    };
  }

  const handlers: Handlers = {
    onPointerDown(event) {
      const erases = event.button === SECONDARY_BUTTON;
      // A second finger means that the player is scrolling, not painting.
      const paints = event.isPrimary && (event.button === MAIN_BUTTON || erases);
      setStroke(paints ? { erases, tiles: [tileUnder(event)] } : undefined);
      if (!paints) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      onPoint(tileUnder(event));
    },
    onPointerMove(event) {
      const tile = tileUnder(event);
      onPoint(tile);
      const line = lineTo(stroke?.tiles.at(-1) ?? tile, tile);
      if (stroke && line.length > 0) setStroke({ ...stroke, tiles: [...stroke.tiles, ...line] });
    },
    onPointerUp() {
      setStroke(undefined);
      if (stroke) onFinish(stroke);
    },
    onPointerCancel: () => setStroke(undefined),
  };
  return [stroke, handlers];
}
