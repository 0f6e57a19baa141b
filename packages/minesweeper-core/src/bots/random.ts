import type { Point } from '@games/kernel';
import type { MinesweeperBot, MinesweeperView } from '../types.ts';
import { isInPlay, reveal } from './views.ts';

/** Reveals any covered cell, each equally likely. It tries flagged cells only when no other is left. */
export const random: MinesweeperBot =
  ({ rng }) =>
  (view) => {
    if (!isInPlay(view)) return [];
    const unflagged = cellsShowing(view, '#', '?');
    if (unflagged.length > 0) return { type: 'reveal', ...rng.pick(unflagged) };
    return reveal(view, [rng.pick(cellsShowing(view, 'F'))]);
  };

function cellsShowing({ rows }: MinesweeperView, symbol: string, other = symbol): Point[] {
  const cells: Point[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === symbol || row[x] === other) cells.push({ x, y });
    }
  });
  return cells;
}
