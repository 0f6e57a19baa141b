import type { Point, Rng } from '@games/kernel';
import type { MinesweeperBot, MinesweeperView } from '../types.ts';
import { isInPlay, reveal } from './views.ts';

/** Reveals any covered cell, each equally likely. It tries flagged cells only when no other is left. */
export const random: MinesweeperBot =
  ({ rng }) =>
  (view) => {
    if (!isInPlay(view)) return [];
    const unflagged = drawCell(view, rng, '#', '?');
    if (unflagged) return { type: 'reveal', ...unflagged };
    const flagged = drawCell(view, rng, 'F', 'F');
    return reveal(view, flagged ? [flagged] : []);
  };

/** It counts the cells and then finds the one drawn, since a list of millions would take seconds. */
function drawCell(
  { rows }: MinesweeperView,
  rng: Rng,
  symbol: string,
  other: string,
): Point | undefined {
  const countIn = (row: string): number => {
    let count = 0;
    for (let x = 0; x < row.length; x++) if (row[x] === symbol || row[x] === other) count++;
    return count;
  };
  const counts = rows.map(countIn);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) return undefined;
  let skip = rng.int(total);
  let y = 0;
  while (skip >= counts[y]) skip -= counts[y++];
  for (let x = 0; ; x++) {
    if ((rows[y][x] === symbol || rows[y][x] === other) && skip-- === 0) return { x, y };
  }
}
