import type { Cell } from '../solver/position.ts';
import type { MinesweeperCommand, MinesweeperView } from '../types.ts';

/** The commands that open some cells. A flag keeps its cell shut, so it is taken off first. */
export function reveal({ rows }: MinesweeperView, cells: readonly Cell[]): MinesweeperCommand[] {
  const commands: MinesweeperCommand[] = [];
  for (const { x, y } of cells) {
    if (rows[y][x] === 'F') commands.push({ type: 'flag', x, y, to: 'none' });
    commands.push({ type: 'reveal', x, y });
  }
  return commands;
}
