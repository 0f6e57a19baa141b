import { MAP_SYMBOLS, type Point } from '@games/bomberman-core';
import type { CSSProperties, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { announce } from '../../shell/notices.ts';
import { type Draft, paint, paintMirrored, sizeOf, withMap } from './draft.ts';
import { MapPicture } from './map-picture.tsx';
import { optionsOf } from './options.ts';
import { findTool, type Tool } from './tools.ts';
import { type Stroke, useStroke } from './use-stroke.ts';
import { words } from './words.ts';

const BOARD_PIXELS = 1100;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

interface BoardProps {
  draft: Draft;
  tool: Tool;
  mirrored: boolean;
  zoomed: boolean;
  /** The tiles that the status line refers to. */
  marks: readonly Point[];
  /** The id of the text that explains the keys. */
  helpId: string;
  onChange(map: string[]): void;
  onTool(tool: Tool): void;
}

/** The map, which a pointer or the keyboard paints on. */
export function Board(props: BoardProps): VNode {
  const { draft, tool, marks, onChange } = props;
  const { map } = draft;
  const t = words.value;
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
    brush(map, tiles, erases ? MAP_SYMBOLS.floor : tool.symbol);
  // A stroke is only shown until it ends, and then becomes one step of undo.
  const [stroke, pointerHandlers] = useStroke({
    size: { width, height },
    onPoint: setCursor,
    onFinish: (finished) => onChange(withStroke(finished)),
  });
  const shown = useMemo(() => {
    const painted = stroke ? withMap(draft, withStroke(stroke)) : draft;
    return optionsOf(painted);
  }, [draft, stroke]);

  function moveCursor(to: Point): void {
    setCursor(to);
    requestAnimationFrame(() => {
      cursorElement.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  }

  function describe(rows: readonly string[], { x, y }: Point): void {
    const tile = findTool(rows[y]?.[x]);
    if (tile) announce(t.tile(tile.name(), x + 1, y + 1));
  }

  function paintByKey(tiles: Point[], symbol: string): void {
    const painted = brush(map, tiles, symbol);
    onChange(painted);
    describe(painted, tiles.at(-1) ?? cursor);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    // Many layouts need AltGr or Option for signs such as `#` and `@`. Windows reports AltGr as
    // Ctrl and Alt.
    const isSign = event.altKey && /^[^\w ]$/.test(key);
    if (isShortcut && !isSign) return;
    const step = ARROWS[key];
    const typed = findTool(key);
    if (step) {
      const next = clamp({ x: cursor.x + step.x, y: cursor.y + step.y });
      moveCursor(next);
      if (event.shiftKey) paintByKey([cursor, next], tool.symbol);
      else describe(map, next);
    } else if (key === ' ' || key === 'Enter') paintByKey([cursor], tool.symbol);
    else if (key === 'Delete' || key === 'Backspace') paintByKey([cursor], MAP_SYMBOLS.floor);
    else if (typed) {
      props.onTool(typed);
      paintByKey([cursor], key);
    } else return;
    event.preventDefault();
  }

  const place = ({ x, y }: Point): CSSProperties => ({ '--x': x, '--y': y });

  return (
    <div class="bomb-editor-viewport" data-zoomed={props.zoomed}>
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
        <MapPicture map={shown.map} boss={shown.boss} teams={shown.teams} pixels={BOARD_PIXELS} />
        {marks.map((mark) => (
          <div key={`${mark.x} ${mark.y}`} class="bomb-editor-mark" style={place(mark)} />
        ))}
        <div ref={cursorElement} class="bomb-editor-cursor" style={place(cursor)} />
      </div>
    </div>
  );
}
