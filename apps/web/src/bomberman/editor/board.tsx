import type { Position } from '@games/bomberman-core';
import type { CSSProperties, TargetedPointerEvent, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { announce } from '../../shell/notices.ts';
import { lineTo, paint, paintMirrored, sizeOf } from './draft.ts';
import { MapPicture } from './map-picture.tsx';
import { isTool, type Tool } from './tools.ts';
import { words } from './words.ts';

const DETAIL = 1100;
const SECONDARY_BUTTON = 2;
const ARROWS: Readonly<Record<string, Position>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

interface BoardProps {
  map: readonly string[];
  tool: Tool;
  mirrored: boolean;
  zoomed: boolean;
  /** Tiles that the status line speaks of. */
  marks: readonly Position[];
  /** The id of the text that explains the keys. */
  helpId: string;
  onChange(map: string[]): void;
  onTool(tool: Tool): void;
}

/** A drag that is still going on. It becomes one step of undo when it ends. */
interface Stroke {
  pointer: number;
  tool: Tool;
  tiles: Position[];
}

type Pointer = TargetedPointerEvent<HTMLElement>;

export function Board(props: BoardProps): VNode {
  const { map, tool, marks, onChange } = props;
  const t = useLive(words);
  const { width, height } = sizeOf(map);
  const [wantedCursor, setCursor] = useState<Position>({ x: 1, y: 1 });
  const [stroke, setStroke] = useState<Stroke>();
  const cursorElement = useRef<HTMLDivElement>(null);
  const brush = props.mirrored ? paintMirrored : paint;
  const shown = useMemo(
    () => (stroke ? brush(map, stroke.tiles, stroke.tool) : map),
    [map, stroke, brush],
  );

  const clamp = ({ x, y }: Position): Position => ({
    x: Math.max(0, Math.min(x, width - 1)),
    y: Math.max(0, Math.min(y, height - 1)),
  });
  const cursor = clamp(wantedCursor);

  useLayoutEffect(() => {
    if (!cursorElement.current?.matches(':focus-visible > *') || stroke) return;
    cursorElement.current.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor.x, cursor.y, props.zoomed]);

  function tileUnder({ clientX, clientY, currentTarget }: Pointer): Position {
    const box = currentTarget.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - box.left) / box.width) * width),
      y: Math.floor(((clientY - box.top) / box.height) * height),
    };
  }

  function startStroke(event: Pointer): void {
    // A second finger means that the player is scrolling, not painting.
    if (!event.isPrimary) setStroke(undefined);
    const erases = event.button === SECONDARY_BUTTON;
    if (!event.isPrimary || (event.button !== 0 && !erases)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setCursor(tileUnder(event));
    setStroke({ pointer: event.pointerId, tool: erases ? '.' : tool, tiles: [tileUnder(event)] });
  }

  function extendStroke(event: Pointer): void {
    const tile = tileUnder(event);
    const last = stroke?.tiles.at(-1);
    if (!last || stroke?.pointer !== event.pointerId) return;
    const line = lineTo(last, tile);
    if (line.length === 0) return;
    setCursor(tile);
    setStroke({ ...stroke, tiles: [...stroke.tiles, ...line] });
  }

  function finishStroke(event: Pointer): void {
    if (stroke?.pointer !== event.pointerId) return;
    setStroke(undefined);
    onChange([...shown]);
  }

  function describe(rows: readonly string[], { x, y }: Position): void {
    const symbol = rows[y]?.[x] ?? '';
    if (isTool(symbol)) announce(t.tile(t.tools[symbol], x + 1, y + 1));
  }

  function paintByKey(tiles: Position[], symbol: Tool): void {
    const painted = brush(map, tiles, symbol);
    onChange(painted);
    describe(painted, tiles.at(-1) ?? cursor);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    // Many layouts need AltGr for `#`, which Windows reports as Ctrl and Alt.
    if (isShortcut && key !== '#') return;
    const step = ARROWS[key];
    if (step) {
      const next = clamp({ x: cursor.x + step.x, y: cursor.y + step.y });
      setCursor(next);
      if (event.shiftKey) paintByKey([cursor, next], tool);
      else describe(map, next);
    } else if (key === ' ' || key === 'Enter') paintByKey([cursor], tool);
    else if (key === 'Delete' || key === 'Backspace') paintByKey([cursor], '.');
    else if (isTool(key)) {
      props.onTool(key);
      paintByKey([cursor], key);
    } else return;
    event.preventDefault();
  }

  const place = ({ x, y }: Position): CSSProperties => ({ '--x': x, '--y': y });

  return (
    <div class="bomb-editor-easel" data-zoomed={props.zoomed}>
      <div
        class="bomb-editor-board"
        role="application"
        aria-label={t.board(width, height)}
        aria-describedby={props.helpId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it handles its own keys
        tabIndex={0}
        style={{ '--columns': width, '--rows': height }}
        onPointerDown={startStroke}
        onPointerMove={extendStroke}
        onPointerUp={finishStroke}
        onPointerCancel={() => setStroke(undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
      >
        <MapPicture map={shown} detail={DETAIL} />
        {marks.map((mark) => (
          <div key={`${mark.x} ${mark.y}`} class="bomb-editor-mark" style={place(mark)} />
        ))}
        <div ref={cursorElement} class="bomb-editor-cursor" style={place(cursor)} />
      </div>
    </div>
  );
}
