// The `games` program: its commands, and how their errors become an exit status.

import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { ExitCode, isUserError } from '../errors.ts';
import { GAME_NAMES } from '../games/registry.ts';
import { warn } from '../io/output.ts';
import { withFile } from '../io/system.ts';
import { minesweeperCommands } from '../minesweeper/commands.ts';
import { onlineCommands } from '../online/commands.ts';
import { commonCommands } from './commands.ts';
import { formatExamples } from './define-command.ts';

const EXAMPLES = ['games simulate minesweeper --bot fast', 'games simulate --help'];

export function createProgram(): Command {
  const program = new Command('games')
    .description(`Simulate, test, verify and play these games: ${GAME_NAMES.join(', ')}.`)
    .version(version)
    .addHelpText('after', formatExamples(EXAMPLES))
    .hook('preAction', () => void withFile('the working directory', process.cwd))
    .exitOverride()
    .configureOutput({ outputError: (text) => warn(text.trim().replaceAll('\n', ' ')) });
  for (const command of [...commonCommands(), ...onlineCommands(), ...minesweeperCommands()]) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  return program;
}

/** Runs the command that `args` name, and sets `process.exitCode`. */
export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? ExitCode.Success : ExitCode.BadInput;
    } else if (isUserError(error)) {
      warn(`error: ${error.message}`);
      process.exitCode = ExitCode.BadInput;
    } else {
      throw error;
    }
  }
}
