import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const MAIN = join(import.meta.dirname, '../dist/main.js');
export const REPOSITORY = join(import.meta.dirname, '../../..');

/** A scratch folder that holds `files`, and in which the built command runs. Call it in a test. */
export function sandbox(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'games-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const path = (name) => join(dir, name);
  const write = (name, data) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), data);
  };
  for (const [name, data] of Object.entries(files)) write(name, data);

  /** Starts a program. `done` gives its exit status and all that it printed. */
  const start = (program, args, { input = '', env = {} } = {}) => {
    const child = spawn(program, args, {
      cwd: dir,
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

  /** Starts `games`. The arguments are a list, or one string that is split at its spaces. */
  const launch = (args, settings) =>
    start(process.execPath, [MAIN, ...(Array.isArray(args) ? args : args.split(' '))], settings);

  return {
    dir,
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    exists: (name) => existsSync(path(name)),
    start,
    launch,
    games: (args, settings) => launch(args, settings).done,
  };
}
