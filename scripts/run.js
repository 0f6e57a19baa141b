// These scripts run before anything is installed, so they use Node alone.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

process.env.TURBO_TELEMETRY_DISABLED = '1';

/**
 * Runs a program in the repository's root, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function succeeds(program, args, options) {
  // On Windows, npx and pnpm are batch files, which only a shell can start.
  const shell = process.platform === 'win32';
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    shell,
    ...options,
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/**
 * Runs the pinned pnpm, and exits if it fails. Under npm, npx fetches it and puts it on the PATH,
 * where turbo looks for it.
 * @param {string[]} args
 */
export function pnpm(args) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const done = process.env.npm_config_user_agent?.startsWith('pnpm/')
    ? succeeds('pnpm', args)
    : succeeds('npx', ['--yes', packageManager, ...args]);
  if (!done) process.exit(1);
}

export function install() {
  // Without a terminal, pnpm would stop to ask before replacing another version's node_modules.
  pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false']);
}
