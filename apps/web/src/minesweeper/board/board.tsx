import type { Ref, VNode } from 'preact';
import { useImperativeHandle, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { useStage } from '../../shell/use-stage.ts';
import { type Cell, isSameCell } from '../cell.ts';
import type { Moves, Press } from '../input/controls.ts';
import { listenToPointers } from '../input/listen.ts';
import { settings } from '../settings.ts';
import { words } from '../words/index.ts';
import { actionFor } from './board-keys.ts';
import { Camera } from './camera.ts';
import { CellGrid, placeOfTarget } from './cell-grid.tsx';
import type { Framing } from './geometry.ts';
import type { Orientation } from './orientation.ts';
import { Painter } from './painter.ts';
import type { Scene } from './scene.ts';
import { THEMES } from './themes.ts';
import './board.css';

export interface BoardHandle {
  focus(): void;
  zoomBy(factor: number): void;
}

interface BoardProps {
  scene: Scene;
  orientation: Orientation;
  /** Without them, the board can only be looked at. */
  moves?: Moves;
  flagMode?: boolean;
  concealed?: boolean;
  handle?: Ref<BoardHandle>;
}

/** A canvas for the eye under a grid for the keyboard. It knows no rule, and reports intent. */
export function Board(props: BoardProps): VNode {
  const { scene, orientation, moves, concealed = false, handle = null } = props;
  const t = useLive(words).cell;
  const { theme, cellSize } = useLive(settings);
  const viewport = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  const wantsFocus = useRef(false);
  const [painter, setPainter] = useState<Painter>();
  const [framing, setFraming] = useState<Framing>();
  const [press, setPress] = useState<Press>();
  const [cursor, setCursor] = useState(() => orientation.cellAt({ x: 0, y: 0 }));
  const latest = useRef(props);
  latest.current = props;

  const zoomBy = (factor: number): void => camera.current?.zoomBy(factor);
  const moveCursor = (cell: Cell): void => {
    wantsFocus.current ||= sheet.current?.contains(document.activeElement) ?? false;
    camera.current?.bringIntoSight(cell);
    setCursor({ ...cell });
  };
  const focus = (): void => {
    wantsFocus.current = true;
    setCursor((cell) => ({ ...cell }));
  };
  useImperativeHandle(handle, () => ({ focus, zoomBy }), []);

  const host = useStage((stage) => {
    const created = new Painter(stage);
    setPainter(created);
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    if (!viewport.current || !sheet.current) return undefined;
    const lens = new Camera(viewport.current, sheet.current, orientation, setFraming, cellSize);
    const move = (type: 'reveal' | 'flag' | 'chord') => (cell: Cell) => {
      setCursor(cell);
      latest.current.moves?.[type](cell);
    };
    const disconnect = listenToPointers({
      viewport: viewport.current,
      surface: lens,
      settings: () => ({ ...settings.get(), flagMode: latest.current.flagMode ?? false }),
      controls: {
        isOpen: (cell) => latest.current.moves?.isOpen(cell) ?? false,
        reveal: move('reveal'),
        flag: move('flag'),
        chord: move('chord'),
        press: (next) => setPress((old) => (isSamePress(old, next) ? old : next)),
      },
    });
    camera.current = lens;
    return () => {
      disconnect();
      lens.destroy();
    };
  }, [orientation, cellSize]);

  const pointedOut = scene.markers?.[0]?.cell ?? scene.start;
  useLayoutEffect(() => pointedOut && moveCursor(pointedOut), [pointedOut, orientation]);

  const shownPress = moves && press;
  useLayoutEffect(() => {
    if (framing)
      painter?.paint({ scene, press: shownPress, orientation, framing, theme: THEMES[theme] });
  }, [painter, scene, shownPress, orientation, framing, theme]);

  useLayoutEffect(() => {
    const tabStop =
      wantsFocus.current && sheet.current?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!tabStop) return;
    wantsFocus.current = false;
    tabStop.focus({ preventScroll: true });
  }, [cursor, framing === undefined]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const action = actionFor(event, { scene, orientation, cursor, moves, moveCursor, zoomBy });
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  const onFocusIn = ({ target }: FocusEvent): void => {
    const place = placeOfTarget(target);
    const cell = place && orientation.cellAt(place);
    if (cell) setCursor((old) => (isSameCell(old, cell) ? old : cell));
  };

  return (
    <div class="mines-board" data-concealed={concealed || undefined}>
      <div class="mines-canvas" ref={host} />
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
          onKeyDown={onKeyDown}
          onFocusIn={onFocusIn}
        >
          {framing && (
            <CellGrid
              scene={scene}
              orientation={orientation}
              inSight={framing.inSight}
              cursor={orientation.placeOf(cursor)}
            />
          )}
        </div>
      </div>
    </div>
  );
}

function isSamePress(a: Press | undefined, b: Press | undefined): boolean {
  return isSameCell(a?.cell, b?.cell) && a?.wide === b?.wide;
}
