import type { Point } from '@games/bomberman-core';
import type { CSSProperties, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { useLive } from '../../shell/live.ts';
import { announce } from '../../shell/notices.ts';
import { paint, paintMirrored, sizeOf } from './draft.ts';
import { MapPicture } from './map-picture.tsx';
import { isTool, type Tool } from './tools.ts';
import { type Stroke, useStroke } from './use-stroke.ts';
import { words } from './words.ts';

const DETAIL = 1100;
const ARROWS: Readonly<Record<string, Point>> = {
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
  marks: readonly Point[];
  /** The id of the text that explains the keys. */
  helpId: string;
  onChange(map: string[]): void;
  onTool(tool: Tool): void;
}

export function Board(props: BoardProps): VNode {
  const { map, tool, marks, onChange } = props;
  const t = useLive(words);
  const { width, height } = sizeOf(map);
  const [wantedCursor, setCursor] = useState<Point>({ x: 1, y: 1 });
  const cursorElement = useRef<HTMLDivElement>(null);
  const clamp = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(x, width - 1)),
    y: Math.max(0, Math.min(y, height - 1)),
  });
  const cursor = clamp(wantedCursor);

  const brush = props.mirrored ? paintMirrored : paint;
  const withStroke = ({ tiles, erases }: Stroke): string[] =>
    brush(map, tiles, erases ? '.' : tool);
  // A stroke is only shown until it ends, and then becomes one step of undo.
  const [stroke, pointerHandlers] = useStroke({
    size: { width, height },
    onPoint: setCursor,
    onFinish: (finished) => onChange(withStroke(finished)),
  });
  const shown = useMemo(() => (stroke ? withStroke(stroke) : map), [map, stroke]);

  function moveCursor(to: Point): void {
    setCursor(to);
    requestAnimationFrame(() => {
      cursorElement.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  }

  function describe(rows: readonly string[], { x, y }: Point): void {
    const symbol = rows[y]?.[x] ?? '';
    if (isTool(symbol)) announce(t.tile(t.tools[symbol], x + 1, y + 1));
  }

  function paintByKey(tiles: Point[], symbol: Tool): void {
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
      moveCursor(next);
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

  const place = ({ x, y }: Point): CSSProperties => ({ '--x': x, '--y': y });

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
        {...pointerHandlers}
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
