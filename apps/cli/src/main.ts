#!/usr/bin/env node
import { CommanderError } from 'commander';
import { ExitCode, isUserError } from './errors.ts';
import { warn } from './io/output.ts';
import { createProgram } from './program.ts';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has had enough, as `head` does.
    if (error.code === 'EPIPE') process.exit();
    // The terminal was closed. The command hears of that as SIGHUP, and may have a game to save.
    if (error.code === 'EIO' && stream.isTTY) return;
    warn(`error: cannot write the output: ${error.message}`);
    process.exit(ExitCode.BadInput);
  });
}

try {
  await createProgram().parseAsync();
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
