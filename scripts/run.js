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
 * @param {{ env?: NodeJS.ProcessEnv, quiet?: boolean }} [options] `quiet` shows only a failure's output.
 */
export function succeeds(program, args, { env, quiet } = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: root,
    env,
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    // On Windows, npx and pnpm are batch files, which only a shell can start.
    shell: process.platform === 'win32',
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  else if (quiet && status !== 0) console.error(`${stdout}${stderr}`);
  return status === 0;
}

export const isUnderPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/') === true;

/**
 * Runs the pinned pnpm, and exits if it fails. Under npm, npx fetches it and puts it on the PATH,
 * where turbo looks for it.
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options]
 */
export function pnpm(args, options) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const done = isUnderPnpm
    ? succeeds('pnpm', args, options)
    : succeeds('npx', ['--yes', packageManager, ...args], options);
  if (!done) process.exit(1);
}

export function install() {
  // Without a terminal, pnpm would stop to ask before replacing another version's node_modules.
  pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false']);
}
