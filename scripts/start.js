import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, pnpm, root } from './run.js';

install();
pnpm(['run', 'build', '--filter=@games/web', '--output-logs=errors-only']);

// The server runs in this process, so that whatever stops `npm start` stops it too.
process.chdir(join(root, 'apps/web'));
process.argv.splice(2, 0, 'preview');
await import(pathToFileURL(join(root, 'node_modules/vite/bin/vite.js')).href);
