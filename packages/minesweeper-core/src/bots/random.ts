import type { Bot } from '@games/kernel';
import type { MinesweeperTypes } from '../types.ts';

/** Reveals any cell that is covered and has no flag, each equally likely. */
export const random: Bot<MinesweeperTypes> =
  ({ rng }) =>
  ({ rows, width }) => {
    const cells: number[] = [];
    rows.forEach((row, y) => {
      for (let x = 0; x < width; x++) {
        if (row[x] === '#' || row[x] === '?') cells.push(y * width + x);
      }
    });
    const cell = rng.pick(cells);
    return { type: 'reveal', x: cell % width, y: Math.floor(cell / width) };
  };
