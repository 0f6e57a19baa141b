// A bot as a module:
//   games simulate minesweeper --bot examples/bots/minesweeper.ts

import type { Bot, MinesweeperCommand, MinesweeperTypes } from '@games/minesweeper-core';

interface Cell {
  x: number;
  y: number;
}

const bot: Bot<MinesweeperTypes> =
  ({ rng }) =>
  ({ rows }) =>
    chooseMove(rows, rng.int(2 ** 30));

export default bot;

/** Follows the first number that settles its neighbours, and guesses if none does. */
export function chooseMove(rows: string[], random: number): MinesweeperCommand[] {
  const cells = rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
  const showing = (symbol: string, among: Cell[]): Cell[] =>
    among.filter(({ x, y }) => rows[y]?.[x] === symbol);

  for (const cell of cells) {
    const mines = Number(rows[cell.y]?.[cell.x]);
    if (!(mines > 0)) continue;
    const covered = showing('#', around(cell));
    const unflagged = mines - showing('F', around(cell)).length;
    if (covered.length === 0) continue;
    if (unflagged === 0) return [{ type: 'chord', ...cell }];
    if (unflagged === covered.length) return covered.map((mine) => ({ type: 'flag', ...mine }));
  }
  const covered = showing('#', cells);
  return [{ type: 'reveal', ...(covered[random % covered.length] as Cell) }];
}

function around({ x, y }: Cell): Cell[] {
  return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })));
}
