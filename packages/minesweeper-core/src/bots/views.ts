import { badOption, isOver, type Point } from '@games/kernel';
import type { MinesweeperCommand, MinesweeperView } from '../types.ts';

/** Whether a view leaves a move to make. It refuses what is no view of this game. */
export function isInPlay(view: MinesweeperView): boolean {
  if (
    !Array.isArray(view?.rows) ||
    view.rows.length !== view.height ||
    !Number.isInteger(view.mines)
  ) {
    throw badOption('view', "a Minesweeper game's view", view);
  }
  return !isOver(view.status);
}

/** The commands that open some cells. A flag keeps its cell shut, so it is taken off first. */
export function reveal({ rows }: MinesweeperView, cells: readonly Point[]): MinesweeperCommand[] {
  const commands: MinesweeperCommand[] = [];
  for (const { x, y } of cells) {
    if (rows[y][x] === 'F') commands.push({ type: 'flag', x, y, to: 'none' });
    commands.push({ type: 'reveal', x, y });
  }
  return commands;
}
