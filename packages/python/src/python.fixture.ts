import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'vitest';

export const PACKAGE = join(import.meta.dirname, '..');
export const REPOSITORY = join(PACKAGE, '../..');
export const PYTHON = process.env.GAMES_PYTHON ?? 'python3';

/** Runs a program to its end and returns what it printed. A failure throws, with its output. */
export function run(program, args, { cwd = PACKAGE, ...variables } = {}) {
  const env = { ...process.env, OMP_NUM_THREADS: '1', ...variables };
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env }, (error, stdout, stderr) =>
      error ? reject(new Error(`${args.join(' ')}\n${stdout}${stderr}`)) : resolve(stdout),
    );
  });
}

export const pytest = (...args) => run(PYTHON, ['-m', 'pytest', '--quiet', ...args]);

/** Registers tests that need Python modules, or says which are missing. In CI, that is a failure. */
export function needing(modules, register, { isRequired = process.env.GAMES_REQUIRE_TOOLS } = {}) {
  const script = `import importlib.util, sys; sys.exit(not all(map(importlib.util.find_spec, sys.argv[1:])))`;
  if (spawnSync(PYTHON, ['-c', script, ...modules]).status === 0) return register();
  const lack = `${PYTHON} lacks ${modules.join(' or ')}`;
  if (!isRequired)
    process.stderr.write(`Notice: ${lack}, so the tests that need them do not run.\n`);
  else
    test(`Python has ${modules.join(', ')}`, () => {
      throw new Error(`${lack}, and GAMES_REQUIRE_TOOLS is set`);
    });
}
