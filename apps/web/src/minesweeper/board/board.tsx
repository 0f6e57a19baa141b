import type { Ref, VNode } from 'preact';
import { useImperativeHandle, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { createLive, useLive } from '../../shell/live.ts';
import { type Cell, isSameCell } from '../cell.ts';
import type { Moves } from '../input/controls.ts';
import { words } from '../words/index.ts';
import { actionFor } from './board-keys.ts';
import { Canvas } from './canvas.tsx';
import { CellGrid, placeOfTarget, TAB_STOP } from './cell-grid.tsx';
import { hiddenEdges, type Purpose } from './geometry.ts';
import type { Orientation } from './orientation.ts';
import type { Scene } from './scene.ts';
import { useCamera } from './use-camera.ts';
import { usePointers } from './use-pointers.ts';
import './board.css';

export interface BoardHandle {
  focus(): void;
  zoomBy(factor: number): void;
}

interface BoardProps {
  scene: Scene;
  orientation: Orientation;
  purpose: Purpose;
  /** Without them, the board can only be looked at. */
  moves?: Moves;
  flagMode?: boolean;
  concealed?: boolean;
  handle?: Ref<BoardHandle>;
}

/** A canvas for the eye under a grid for the keyboard. It knows no rule, and reports intent. */
export function Board(props: BoardProps): VNode {
  const { scene, orientation, purpose, moves, flagMode = false, concealed, handle = null } = props;
  const t = useLive(words).cell;
  const { viewport, sheet, camera, framing } = useCamera(orientation, purpose);
  // The cursor and the press change several times in a click, so only what shows them follows them.
  const [cursor] = useState(() => createLive(orientation.cellAt({ x: 0, y: 0 })));
  // F2 or Shift would make the browser draw the cursor for someone who plays by mouse.
  const [pointing, setPointing] = useState(false);
  const wantsFocus = useRef(false);
  const press = usePointers(camera, {
    moves,
    flagMode,
    onMove(cell) {
      setPointing(true);
      placeCursor(cell);
    },
  });

  function placeCursor(cell: Cell): void {
    wantsFocus.current ||= sheet.current?.contains(document.activeElement) ?? false;
    // A copy, so that the grid renders, and the wish is met, even if the cursor stays.
    cursor.set({ ...cell });
  }

  function moveCursor(cell: Cell): void {
    camera?.bringIntoSight(cell);
    placeCursor(cell);
  }

  /** The cursor's cell may not be in the page yet; then a later render does it. */
  function focusIfWanted(): void {
    if (!wantsFocus.current) return;
    const tabStop = sheet.current?.querySelector<HTMLElement>(TAB_STOP);
    wantsFocus.current = !tabStop;
    if (tabStop !== document.activeElement) tabStop?.focus({ preventScroll: true });
  }

  function focus(): void {
    wantsFocus.current = true;
    focusIfWanted();
  }

  function zoomBy(factor: number): void {
    camera?.zoomBy(factor);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = actionFor(event, {
      scene,
      orientation,
      cursor: cursor.get(),
      moves,
      moveCursor,
      zoomBy,
    });
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    setPointing(false);
    action();
  }

  /** A screen reader can put the focus on any cell. */
  function onFocusIn({ target }: FocusEvent): void {
    const place = placeOfTarget(target);
    const cell = place && orientation.cellAt(place);
    if (cell && !isSameCell(cell, cursor.get())) cursor.set(cell);
  }

  const pointedOut = scene.markers?.[0]?.cell ?? scene.start;
  useLayoutEffect(() => pointedOut && moveCursor(pointedOut), [pointedOut, camera]);
  useImperativeHandle(handle, () => ({ focus, zoomBy }));

  return (
    <div class="mines-board" data-concealed={concealed || undefined}>
      {framing && (
        <Canvas scene={scene} press={press} orientation={orientation} framing={framing} />
      )}
      <div class="mines-viewport" ref={viewport}>
        {/* biome-ignore lint/a11y/useSemanticElements: a table cannot leave out the cells out of sight */}
        <div
          class="mines-sheet"
          ref={sheet}
          role="grid"
          tabIndex={-1}
          aria-label={t.board(orientation.size.height, orientation.size.width)}
          aria-description={moves && t.instructions}
          aria-readonly={!moves}
          aria-rowcount={orientation.size.height}
          aria-colcount={orientation.size.width}
          data-pointing={pointing || undefined}
          onKeyDown={onKeyDown}
          onKeyUp={({ key }) => key === 'Tab' && setPointing(false)}
          onFocusIn={onFocusIn}
        >
          {framing && (
            <CellGrid
              sheet={sheet}
              scene={scene}
              orientation={orientation}
              inSight={framing.inSight}
              cursor={cursor}
              onPlaced={focusIfWanted}
            />
          )}
        </div>
      </div>
      {framing &&
        hiddenEdges(framing.inSight, orientation.size).map((edge) => (
          <span key={edge} class="mines-more" data-edge={edge} style={framing.bars} />
        ))}
    </div>
  );
}
