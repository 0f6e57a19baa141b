import type { Cell, Size } from '../cell.ts';

const PAGE_ROWS = 10;

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey'>;

/** Where a key takes the cursor, by the conventions of ARIA grids; nothing for any other key. */
export function cursorAfter(press: KeyPress, cursor: Cell, size: Size): Cell | undefined {
  const target = targetOf(press, cursor);
  return (
    target && {
      x: Math.max(0, Math.min(target.x, size.width - 1)),
      y: Math.max(0, Math.min(target.y, size.height - 1)),
    }
  );
}

function targetOf({ key, ctrlKey }: KeyPress, { x, y }: Cell): Cell | undefined {
  const targets: Record<string, Cell> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    PageUp: { x, y: y - PAGE_ROWS },
    PageDown: { x, y: y + PAGE_ROWS },
    Home: { x: 0, y: ctrlKey ? 0 : y },
    End: { x: Infinity, y: ctrlKey ? Infinity : y },
  };
  return targets[key];
}
