// Vite bundles each worker apart, with its own copy of an engine. As entries of the app's build,
// the workers and the page share their chunks, so a browser fetches each engine once.

import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const WORKER_URL = /new URL\('([^']+\.worker\.ts)', import\.meta\.url\)/g;

export function workerChunks(): Plugin {
  return {
    name: 'games:worker-chunks',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { code: '.worker.ts' },
      handler(code, id) {
        return code.replace(WORKER_URL, (_, path: string) => {
          const chunk = this.emitFile({ type: 'chunk', id: resolve(dirname(id), path) });
          return `import.meta.ROLLUP_FILE_URL_${chunk}`;
        });
      },
    },
  };
}
