// The board component: a canvas, under an invisible grid for keyboards and screen readers. It knows
// no rule of the game, and only reports the moves that the player asks for.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentChildren, Ref, VNode } from 'preact';
import { useImperativeHandle, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Cell, isSameCell } from '../cell.ts';
import type { Moves } from '../input/controls.ts';
import { boardKeyAction } from '../input/keyboard.ts';
import { usePointers } from '../input/pointers.ts';
import { settings } from '../saves/settings.ts';
import { words } from '../words/index.ts';
import { Camera } from './camera.ts';
import { Canvas } from './canvas.tsx';
import { CellGrid, placeOfTarget, TAB_STOP } from './cell-grid.tsx';
import {
  type BoardMode,
  type CameraPosition,
  contains,
  hiddenEdges,
  type ScreenLayout,
} from './geometry.ts';
import type { Orientation } from './orientation.ts';
import type { Scene } from './scene.ts';
import './board.css';

export interface BoardHandle {
  readonly camera: Camera | undefined;
  focus(): void;
  /** Puts the cursor on a cell, and brings it into sight. */
  moveCursor(cell: Cell): void;
}

interface BoardProps {
  /** A signal's rows can change with no render, which halves the cost of a click. */
  scene: Scene | ReadonlySignal<Scene>;
  orientation: Orientation;
  mode: BoardMode;
  /** Without them, the board can only be looked at. */
  moves?: Moves;
  flagMode?: boolean;
  concealed?: boolean;
  /** What the keys do, for screen readers, if not what they do in a game. */
  instructions?: string;
  /** Leaves the cursor and the scroll alone when the markers change. */
  ignoresMarkers?: boolean;
  /** Holds the scroll and zoom: the board starts from it, and keeps it up to date. */
  memory?: { camera: CameraPosition | undefined };
  handle?: Ref<BoardHandle>;
  /** Lies over the cells, and scrolls and zooms with them. */
  overlay?: ComponentChildren;
}

export function Board(props: BoardProps): VNode {
  const { orientation, mode, moves, flagMode = false, concealed, handle = null } = props;
  const scene = useMemo(
    () => ('rows' in props.scene ? signal(props.scene) : props.scene),
    [props.scene],
  );
  const t = words.value.cell;
  const viewport = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState<Camera>();
  const [screenLayout, setScreenLayout] = useState<ScreenLayout>();
  const position = useRef(props.memory?.camera);
  const cellSize = (mode === 'play' && settings.value.cellSize) || undefined;
  const lastCellSize = useRef(cellSize);
  // The cursor and the press change several times in a click, so only what shows them follows them.
  const [cursor] = useState(() => signal(orientation.cellAt({ x: 0, y: 0 })));
  // F2 or Shift would make the browser draw the cursor for someone who plays by mouse.
  const [pointing, setPointing] = useState(false);
  const wantsFocus = useRef(false);
  const press = usePointers(camera, {
    moves,
    flagMode,
    onMove(cell) {
      setPointing(true);
      if (!isSameCell(cell, cursor.peek())) placeCursor(cell);
    },
  });

  function placeCursor(cell: Cell): void {
    wantsFocus.current ||= grid.current?.contains(document.activeElement) ?? false;
    // A copy, so that the grid renders and takes the focus even if the cursor stays.
    cursor.value = { ...cell };
  }

  function moveCursor(cell: Cell): void {
    camera?.scrollIntoView(cell);
    placeCursor(cell);
  }

  /** The cursor's cell may not be in the page yet; then a later render does it. */
  function focusIfWanted(): void {
    if (!wantsFocus.current) return;
    const tabStop = grid.current?.querySelector<HTMLElement>(TAB_STOP);
    wantsFocus.current = !tabStop;
    if (tabStop !== document.activeElement) tabStop?.focus({ preventScroll: true });
  }

  function focus(): void {
    wantsFocus.current = true;
    focusIfWanted();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = boardKeyAction(event, {
      scene: scene.value,
      orientation,
      cursor: cursor.value,
      moves,
      moveCursor,
      zoomBy: (factor) => camera?.zoomBy(factor),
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
    if (cell && !isSameCell(cell, cursor.value)) cursor.value = cell;
  }

  useLayoutEffect(() => {
    if (!viewport.current || !grid.current) return undefined;
    // Choosing a cell size in the settings ends the zoom.
    if (cellSize !== lastCellSize.current)
      position.current &&= { ...position.current, cellSize: undefined };
    lastCellSize.current = cellSize;
    const created = new Camera(viewport.current, grid.current, {
      orientation,
      mode,
      cellSize,
      position: position.current,
      onChange(next, moved) {
        position.current = moved;
        setScreenLayout(next);
      },
    });
    setCamera(created);
    return () => created.destroy();
  }, [orientation, mode, cellSize]);
  // A resumed game has its own scroll and zoom. A new one goes on with those on screen.
  useLayoutEffect(() => {
    if (props.memory?.camera) camera?.moveTo(props.memory.camera);
  }, [props.memory]);
  useLayoutEffect(() => {
    if (props.memory) props.memory.camera = position.current;
  }, [props.memory, screenLayout]);
  // On a board that comes back scrolled, the first arrow key must not jump to the corner.
  useLayoutEffect(() => {
    if (!screenLayout || contains(screenLayout.visible, orientation.placeOf(cursor.peek()))) return;
    placeCursor(orientation.cellAt({ x: screenLayout.visible.left, y: screenLayout.visible.top }));
  }, [camera]);

  const { markers, start } = scene.peek();
  const highlighted = props.ignoresMarkers ? undefined : (markers?.[0]?.cell ?? start);
  useLayoutEffect(() => highlighted && moveCursor(highlighted), [highlighted, camera]);
  useImperativeHandle(handle, () => ({ camera, focus, moveCursor }));

  return (
    <div class="mines-board" data-concealed={concealed || undefined}>
      {screenLayout && (
        <Canvas scene={scene} press={press} orientation={orientation} screenLayout={screenLayout} />
      )}
      <div class="mines-viewport" ref={viewport}>
        {/* biome-ignore lint/a11y/useSemanticElements: a table cannot leave out the cells out of sight */}
        <div
          class="mines-grid"
          ref={grid}
          role="grid"
          tabIndex={-1}
          aria-label={t.board(orientation.size.height, orientation.size.width)}
          aria-description={moves && (props.instructions ?? t.instructions)}
          aria-readonly={!moves}
          aria-rowcount={orientation.size.height}
          aria-colcount={orientation.size.width}
          data-pointing={pointing || undefined}
          onKeyDown={onKeyDown}
          onKeyUp={({ key }) => key === 'Tab' && setPointing(false)}
          onFocusIn={onFocusIn}
        >
          {screenLayout && (
            <CellGrid
              grid={grid}
              scene={scene}
              orientation={orientation}
              visible={screenLayout.visible}
              cursor={cursor}
              onPlaced={focusIfWanted}
            />
          )}
          {props.overlay}
        </div>
      </div>
      {screenLayout &&
        hiddenEdges(screenLayout.visible, orientation.size).map((edge) => (
          <span key={edge} class="mines-more" data-edge={edge} style={screenLayout.bars} />
        ))}
    </div>
  );
}
