// biome-ignore-all lint/a11y/useSemanticElements: a table cannot leave out the cells out of sight
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid the cells take the focus, not the rows

import { computed, type ReadonlySignal } from '@preact/signals';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Cell, isSameCell } from '../cell.ts';
import { words } from '../words/index.ts';
import { describeCell } from './describe.ts';
import { contains, cropAround, type Range } from './geometry.ts';
import type { Orientation } from './orientation.ts';
import { differsOnlyInRows, type Scene } from './scene.ts';

/** The page holds at most this many of the visible cells, around the cursor. */
const MAX_CELLS = { width: 32, height: 32 };

export const TAB_STOP = '[tabindex="0"]';

interface GridProps {
  scene: ReadonlySignal<Scene>;
  orientation: Orientation;
  visible: Range;
  /** It is the one tab stop, and stays in the page when it is out of sight. */
  cursor: ReadonlySignal<Cell>;
  /** Called after each render or move of the cursor, once the tab stop is in place. */
  onPlaced(): void;
  /** The element that these rows are in. */
  grid: RefObject<HTMLElement | null>;
}

/** Invisible cells that lie exactly over the drawn ones, for keyboards and screen readers. */
export function CellGrid(props: GridProps): VNode {
  const { orientation, visible, cursor, grid, onPlaced } = props;
  // The cursor moves with every click, so the grid renders for it only when other cells are needed.
  const crop = useMemo(
    () => trackCrop(cursor, visible, orientation),
    [cursor, visible, orientation],
  );
  const { left, top, right, bottom, hiddenCursor } = crop.value;

  const rows = useMemo(() => {
    const columns = span(left, right);
    return including(span(top, bottom), hiddenCursor?.y).map((y) => {
      const shown = y >= top && y < bottom ? columns : [];
      return { y, xs: y === hiddenCursor?.y ? including(shown, hiddenCursor.x) : shown };
    });
  }, [left, top, right, bottom, hiddenCursor?.x, hiddenCursor?.y]);
  useLabels(props, rows);

  const tabStop = useRef<Element>(undefined);
  useLayoutEffect(() =>
    cursor.subscribe((cell) => {
      const { x, y } = orientation.placeOf(cell);
      const row = rows.findIndex((shown) => shown.y === y);
      const element = grid.current?.children[row]?.children[rows[row]?.xs.indexOf(x) ?? -1];
      if (element !== tabStop.current) {
        tabStop.current?.setAttribute('tabindex', '-1');
        element?.setAttribute('tabindex', '0');
        tabStop.current = element;
      }
      onPlaced();
    }),
  );

  return useMemo(
    () => (
      <>
        {rows.map((row) => (
          <GridRow key={row.y} {...row} />
        ))}
      </>
    ),
    [rows],
  );
}

/** The places of one row that are in the page. */
interface Row {
  readonly y: number;
  readonly xs: readonly number[];
}

/** Writes the labels straight to the page, and after a move only those that it has changed. */
function useLabels({ scene, orientation, grid }: GridProps, rows: readonly Row[]): void {
  const t = words.value.cell;
  const labelled = useRef<Scene>(undefined);
  useLayoutEffect(() => {
    labelled.current = undefined;
  }, [rows, orientation, t]);
  useLayoutEffect(
    () =>
      scene.subscribe((next) => {
        const last = labelled.current;
        const before = last && differsOnlyInRows(last, next) ? last.rows : [];
        labelled.current = next;
        rows.forEach(({ y, xs }, row) => {
          const [was, line] = [orientation.lineAt(before, y), orientation.lineAt(next.rows, y)];
          if (was === line) return;
          const cells = grid.current?.children[row]?.children;
          xs.forEach((x, index) => {
            if (was[x] === line[x]) return;
            const content = describeCell(next, orientation.cellAt({ x, y }), t);
            cells?.[index]?.setAttribute('aria-label', `${content}, ${t.place({ x, y })}`);
          });
        });
      }),
    [scene, rows, orientation, t],
  );
}

/** The cells to put in the page: a range, and the cursor's cell if it lies outside. */
type Crop = Range & { hiddenCursor?: Cell };

function trackCrop(
  cursor: ReadonlySignal<Cell>,
  visible: Range,
  orientation: Orientation,
): ReadonlySignal<Crop> {
  let crop: Crop | undefined;
  return computed(() => {
    const place = orientation.placeOf(cursor.value);
    const range = cropAround(visible, place, MAX_CELLS);
    const hiddenCursor = contains(range, place) ? undefined : place;
    const hasMoved = crop?.left !== range.left || crop.top !== range.top;
    if (!crop || hasMoved || !isSameCell(crop.hiddenCursor, hiddenCursor)) {
      crop = { ...range, hiddenCursor };
    }
    return crop;
  });
}

/** Scrolling up or down leaves most rows as they are. */
function GridRow({ y, xs }: Row): VNode {
  return useMemo(
    () => (
      <div role="row" aria-rowindex={y + 1} style={{ '--row': y }}>
        {xs.map((x, index) => (
          <div
            key={x}
            role="gridcell"
            aria-colindex={x + 1}
            tabIndex={-1}
            style={gapBetween(xs[index - 1] ?? -1, x)}
          />
        ))}
      </div>
    ),
    [y, xs.join()],
  );
}

/** Leaves room for the columns that are not in the page. */
function gapBetween(previous: number, x: number): { marginLeft: string } | undefined {
  const missing = x - previous - 1;
  return missing > 0 ? { marginLeft: `calc(${missing} * var(--cell))` } : undefined;
}

/** The place of the grid cell that an event came from. */
export function placeOfTarget(target: EventTarget | null): Cell | undefined {
  if (!(target instanceof Element) || !target.matches('[role=gridcell]')) return undefined;
  return {
    x: Number(target.getAttribute('aria-colindex')) - 1,
    y: Number(target.parentElement?.getAttribute('aria-rowindex')) - 1,
  };
}

function span(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}

function including(numbers: readonly number[], extra: number | undefined): readonly number[] {
  return extra === undefined || numbers.includes(extra)
    ? numbers
    : [...numbers, extra].sort((a, b) => a - b);
}
