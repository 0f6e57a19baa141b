// For tests that need no build. cli.fixture.ts starts the built command instead.

import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { runProgram } from './args/program.ts';

export const REPOSITORY = join(import.meta.dirname, '../../..');

/** A command's arguments are a list, or one string that is split at its spaces. */
export const toArgs = (args) => (Array.isArray(args) ? args : args.split(' '));

/** A scratch folder that holds `files`. Call it in a test. */
export function scratchFolder(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'games-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const path = (name) => join(dir, name);
  const write = (name, data) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), data);
  };
  for (const [name, data] of Object.entries(files)) write(name, data);

  return {
    dir,
    path,
    write,
    read: (name) => readFileSync(path(name), 'utf8'),
    exists: (name) => existsSync(path(name)),
    games: (args) => runInProcess(dir, toArgs(args)),
  };
}

/** Serves any command that reads no standard input and starts no worker. */
async function runInProcess(dir, args) {
  const printed = { stdout: '', stderr: '' };
  const spies = Object.keys(printed).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((data) => {
      printed[name] += Buffer.from(data).toString();
      return true;
    }),
  );
  const home = process.cwd();
  process.chdir(dir);
  try {
    await runProgram(args);
    return { status: process.exitCode, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
