import type { Command } from 'commander';

/** The commands that only Minesweeper has. This file is loaded on every start, so keep it light. */
export function minesweeperCommands(): Command[] {
  return [];
}
