// `pnpm games …`: the command line, built afresh if its source has changed.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './run.js';

const turbo = join(root, 'node_modules/turbo/bin/turbo');
const build = spawnSync(process.execPath, [turbo, 'run', 'build', '--filter=@games/cli'], {
  cwd: root,
  encoding: 'utf8',
});
if (build.status !== 0) {
  console.error(build.stdout, build.stderr);
  process.exit(1);
}

// pnpm starts scripts in the root, but paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(join(root, 'apps/cli/dist/main.js')).href);
