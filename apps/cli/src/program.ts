import { Command } from 'commander';
import { version } from '../package.json';
import { commonCommands } from './commands.ts';
import { warn } from './io/output.ts';
import { minesweeperCommands } from './minesweeper/commands.ts';

export function createProgram(): Command {
  const program = new Command('games')
    .description('Simulate, test, verify and play Bomberman and Minesweeper.')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(text.trim().replaceAll('\n', ' ')) });
  for (const command of [...commonCommands(), ...minesweeperCommands()]) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  return program;
}
