#!/usr/bin/env node
import { runProgram } from './args/program.ts';
import { ExitCode } from './errors.ts';
import { warn } from './io/output.ts';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has closed the pipe, as `head` does. The command still finishes, because its exit
    // status may be the verdict of a check, and it may have files to write.
    if (error.code === 'EPIPE') return;
    // The terminal was closed. The command hears of that as SIGHUP, and may have a game to save.
    if (error.code === 'EIO' && stream.isTTY) return;
    warn(`error: cannot write the output: ${error.message}`);
    process.exit(ExitCode.BadInput);
  });
}

await runProgram(process.argv.slice(2));
