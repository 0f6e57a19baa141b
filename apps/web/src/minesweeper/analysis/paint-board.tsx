// The game's board as a surface to paint on. A click, a tap or Enter uses the brush, and the mouse
// can drag it. A right click, a long press or F sets a flag, and a digit's key its number.

import type { RefObject, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { announce } from '../../shell/notices.ts';
import { type Cell, symbolAt } from '../cell.ts';
import type { Moves } from '../input/controls.ts';
import { keyName } from '../input/keyboard.ts';
import type { Point } from '../input/touch.ts';
import { Board, type BoardHandle } from '../scene/board.tsx';
import { placeOfTarget } from '../scene/cell-grid.tsx';
import { MIN_CELL } from '../scene/geometry.ts';
import type { Orientation } from '../scene/orientation.ts';
import type { Scene } from '../scene/scene.ts';
import { words as gameWords } from '../words/index.ts';
import { paint } from './draft.ts';
import { positionStore } from './store.ts';
import { words } from './words.ts';

const COVER_KEYS = ['c', '#', 'delete', 'backspace'];

interface PaintBoardProps {
  scene: Scene;
  /** It must not turn the board. */
  orientation: Orientation;
  brush: string;
  /** Brings the first marker into sight. */
  followsHint: boolean;
  handle: RefObject<BoardHandle | null>;
}

export function PaintBoard(props: PaintBoardProps): VNode {
  const { scene, orientation, brush, followsHint, handle } = props;
  const store = positionStore();
  /** Where the held mouse last was, and whether it has changed anything yet. */
  const stroke = useRef<{ at: Point; hasPainted: boolean }>(undefined);
  const moves = useMemo(
    (): Moves => ({
      isOpen: () => false,
      reveal: (cell) => setCell(cell, brush),
      flag: (cell) => setCell(cell, symbolAt(store.draft.rows, cell) === 'F' ? '#' : 'F'),
      chord: () => undefined,
    }),
    [brush],
  );

  function setCell(cell: Cell, symbol: string): void {
    store.change(paint(store.draft, [cell], symbol));
    announce(gameWords.value.cell.symbols[symbol] ?? symbol);
  }

  function onMouseDown(event: MouseEvent): void {
    const at = { x: event.clientX, y: event.clientY };
    const paints = event.buttons === 1 && !event.ctrlKey && handle.current?.camera?.cellAt(at);
    stroke.current = paints ? { at, hasPainted: false } : undefined;
    onMouseMove(event);
  }

  function onMouseMove({ buttons, clientX: x, clientY: y }: MouseEvent): void {
    if (buttons !== 1) stroke.current = undefined;
    if (!stroke.current) return;
    const { at, hasPainted } = stroke.current;
    const before = store.draft;
    const cells = pointsAlong(at, { x, y }).flatMap(
      (point) => handle.current?.camera?.cellAt(point) ?? [],
    );
    store.change(paint(before, cells, brush), hasPainted);
    stroke.current = { at: { x, y }, hasPainted: hasPainted || store.draft !== before };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const cell = placeOfTarget(event.target);
    const key = keyName(event);
    const symbol = COVER_KEYS.includes(key) ? '#' : /^[0-8]$/.exec(key)?.[0];
    if (!cell || !symbol || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    setCell(cell, symbol);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: these events come from the grid inside it
    <div
      class="mines-field"
      onMouseDown={onMouseDown}
      onMouseMove={onMouseMove}
      onKeyDown={onKeyDown}
    >
      <Board
        key={`${orientation.size.width}×${orientation.size.height}`}
        handle={handle}
        scene={scene}
        mode="play"
        orientation={orientation}
        moves={moves}
        instructions={words.value.instructions}
        ignoresMarkers={!followsHint}
      />
    </div>
  );
}

/** Close enough together that a fast drag skips no cell. */
function pointsAlong(from: Point, to: Point): Point[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / MIN_CELL) || 1;
  return Array.from({ length: steps }, (_, step) => ({
    x: to.x + ((from.x - to.x) * step) / steps,
    y: to.y + ((from.y - to.y) * step) / steps,
  }));
}
