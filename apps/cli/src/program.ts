import { Command } from 'commander';
import { version } from '../package.json';
import { formatExamples } from './command.ts';
import { commonCommands } from './commands.ts';
import { warn } from './io/output.ts';
import { minesweeperCommands } from './minesweeper/commands.ts';

const EXAMPLES = ['games simulate minesweeper --bot fast', 'games simulate --help'];

export function createProgram(): Command {
  const program = new Command('games')
    .description('Simulate, test, verify and play Bomberman and Minesweeper.')
    .version(version)
    .addHelpText('after', formatExamples(EXAMPLES))
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(text.trim().replaceAll('\n', ' ')) });
  for (const command of [...commonCommands(), ...minesweeperCommands()]) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  return program;
}
