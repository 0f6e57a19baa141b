// biome-ignore-all lint/a11y/useSemanticElements: a table cannot leave out the cells out of sight
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid the cells take the focus, not the rows

import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Live, useLive } from '../../shell/live.ts';
import type { Cell } from '../cell.ts';
import { type Words, words } from '../words/index.ts';
import { describeCell } from './describe.ts';
import { contains, cropAround, type Range } from './geometry.ts';
import type { Orientation } from './orientation.ts';
import type { Scene } from './scene.ts';

/** Even of the part in sight, so many cells round the cursor are all that the page holds. */
const MOST_CELLS = { width: 32, height: 32 };

export const TAB_STOP = '[tabindex="0"]';

interface GridProps {
  scene: Scene;
  orientation: Orientation;
  inSight: Range;
  /** It is the one tab stop, and stays in the page when it is out of sight. */
  cursor: Live<Cell>;
  /** Called after each render, once the tab stop is in place. */
  onPlaced(): void;
  /** The element that these rows are in. */
  sheet: RefObject<HTMLElement | null>;
}

/** Invisible cells that lie exactly over the drawn ones, for keyboards and screen readers. */
export function CellGrid(props: GridProps): VNode {
  const { scene, orientation, inSight, sheet, onPlaced } = props;
  const cursor = orientation.placeOf(useLive(props.cursor));
  const t = useLive(words).cell;
  const range = cropAround(inSight, cursor, MOST_CELLS);
  const { left, top, right, bottom } = range;
  const stray = contains(range, cursor) ? undefined : cursor;

  // Set by hand, since the cursor moves with every click and would have two rows rendered again.
  useLayoutEffect(() => {
    const tabStop = sheet.current?.querySelector(selectorOf(cursor));
    if (tabStop?.getAttribute('tabindex') === '0') return;
    sheet.current?.querySelector(TAB_STOP)?.setAttribute('tabindex', '-1');
    tabStop?.setAttribute('tabindex', '0');
  });
  useLayoutEffect(onPlaced);

  return useMemo(() => {
    const columns = span(left, right);
    const rows = including(span(top, bottom), stray?.y).map((y) => {
      const shown = y >= top && y < bottom ? columns : [];
      const xs = y === stray?.y ? including(shown, stray.x) : shown;
      return <Row key={y} y={y} xs={xs} scene={scene} orientation={orientation} t={t} />;
    });
    return <>{rows}</>;
  }, [scene, orientation, t, left, top, right, bottom, stray?.x, stray?.y]);
}

interface RowProps {
  y: number;
  xs: readonly number[];
  scene: Scene;
  orientation: Orientation;
  t: Words['cell'];
}

function Row({ y, xs, scene, orientation, t }: RowProps): VNode {
  const { rows, finalRows, probabilities, start } = scene;
  // A click changes a row or two. Preact skips the others when it is handed the same nodes again.
  return useMemo(
    () => (
      <div role="row" aria-rowindex={y + 1} style={{ '--row': y }}>
        {xs.map((x, index) => (
          <div
            key={x}
            role="gridcell"
            aria-colindex={x + 1}
            aria-label={`${describeCell(scene, orientation.cellAt({ x, y }), t)}, ${t.place({ x, y })}`}
            tabIndex={-1}
            style={gapBetween(xs[index - 1] ?? -1, x)}
          />
        ))}
      </div>
    ),
    [t, y, xs.join(), orientation, orientation.lineAt(rows, y), finalRows, probabilities, start],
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

function selectorOf({ x, y }: Cell): string {
  return `[aria-rowindex="${y + 1}"] > [aria-colindex="${x + 1}"]`;
}

function span(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}

function including(numbers: readonly number[], extra: number | undefined): readonly number[] {
  return extra === undefined || numbers.includes(extra)
    ? numbers
    : [...numbers, extra].sort((a, b) => a - b);
}
