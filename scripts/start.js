import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install, pnpm, root } from './run.js';

// npm passes SIGTERM to the shell that it runs this in, and Debian's shell dies without passing it on.
if (process.env.npm_lifecycle_event === 'start') {
  const shell = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, 500).unref();
}

install();
pnpm(['run', 'build', '--filter=@games/server', '--output-logs=errors-only']);

// The server runs in this process, so that whatever stops `npm start` stops it too.
// A relative --outDir is meant from the web app's folder, as it is for `vite build`.
process.chdir(join(root, 'apps/web'));
await import(pathToFileURL(join(root, 'apps/server/dist/main.js')).href);
