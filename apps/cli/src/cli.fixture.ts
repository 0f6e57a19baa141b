import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder, toArgs } from './folder.fixture.ts';

export { REPOSITORY } from './folder.fixture.ts';
export const MAIN = join(import.meta.dirname, '../dist/main.js');

/** A scratch folder that holds `files`, and in which the built command runs. Call it in a test. */
export function sandbox(files = {}) {
  const folder = scratchFolder(files);

  /** Starts a program. `done` gives its exit status and all that it printed. */
  const start = (program, args, { input = '', env = {} } = {}) => {
    const child = spawn(program, args, {
      cwd: folder.dir,
      env: { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, ...env },
    });
    onTestFinished(() => void child.kill());
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        printed[name] += text;
      });
    }
    // The program may well exit before it has read its input.
    child.stdin.on('error', () => {}).end(input);
    const done = new Promise((resolve, reject) => {
      child.on('error', reject).on('close', (status) => resolve({ status, ...printed }));
    });
    return { child, done };
  };

  const launch = (args, settings) => start(process.execPath, [MAIN, ...toArgs(args)], settings);
  return { ...folder, start, launch, games: (args, settings) => launch(args, settings).done };
}
