// Serves the built web app.

import { readFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import compression from 'compression';
import express, { type Router } from 'express';
import type { Options } from '../options.ts';

export async function webApp({ outDir, publicAddress }: Options): Promise<Router> {
  const folder = resolve(outDir);
  const built = await readFile(join(folder, 'index.html'), 'utf8').catch(() => {
    throw new Error(`there is no built web app in ${folder}`);
  });
  // A room's socket may then be on another process, and processes come and go.
  const page = publicAddress ? built.replace(/connect-src(?= )/, '$& ws: wss:') : built;
  // As a header, the page's policy binds workers too.
  const policy = /"Content-Security-Policy" content="([^"]+)"/.exec(page)?.[1];

  const router = express.Router();
  router.use(compression(), (_request, response, next) => {
    response.set({ 'Cache-Control': 'no-cache', 'X-Content-Type-Options': 'nosniff' });
    if (policy) response.set('Content-Security-Policy', policy.replaceAll('&#39;', "'"));
    next();
  });
  router.get(['/', '/index.html'], (request, response) => {
    // The page's addresses are relative, so its own must end as a folder's does.
    if (/(\/|\.html)$/.test(request.originalUrl.replace(/\?.*/, ''))) response.send(page);
    else response.redirect(`${request.baseUrl}/`);
  });
  const hashed = join(folder, 'assets') + sep;
  router.use(
    express.static(folder, {
      index: false,
      redirect: false,
      setHeaders(response, file) {
        if (file.startsWith(hashed)) response.set('Cache-Control', 'max-age=31536000, immutable');
      },
    }),
  );
  return router;
}
