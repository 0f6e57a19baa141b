// `pnpm games …`: the command line, built afresh if its source has changed.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pnpm, root } from './run.js';

pnpm(['run', 'build', '--filter=@games/cli'], { quiet: true });

// Scripts start in the root, but paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(join(root, 'apps/cli/dist/main.js')).href);
