import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/** Checks a build setting, and gives it the closing slash that file names are joined to. */
export function parseFolderUrl(name: string, setting: string | undefined): string | undefined {
  if (!setting) return undefined;
  const url = URL.canParse(setting) ? new URL(setting) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new Error(`${name} must be the http(s) address of a folder, got "${setting}"`);
  }
  return url.href.endsWith('/') ? url.href : `${url.href}/`;
}

/** Nothing inline, no eval, and no host but the app's own, the fonts' and the game server's. */
export function contentSecurityPolicy(fontUrl?: string, serverUrl?: string): string {
  const server = serverUrl && new URL(serverUrl).origin;
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    fontUrl ? `font-src 'self' ${new URL(fontUrl).origin}` : "font-src 'self'",
    server ? `connect-src 'self' ${server} ${server.replace('http', 'ws')}` : "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Writes the policy into the built page, so that it holds on a host that sends no headers. */
export function policyInPage(policy: string): Plugin {
  return {
    name: 'games:policy-in-page',
    // The development server injects styles, which the policy forbids.
    apply: 'build',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: policy },
        injectTo: 'head-prepend',
      },
    ],
  };
}

/**
 * Has the preview server send the built page's policy as a header, which binds workers too. It is
 * read from the page, since the build may have had settings that the server has not.
 */
export function policyInHeaders(): Plugin {
  return {
    name: 'games:policy-in-headers',
    configurePreviewServer({ config, middlewares }) {
      const page = resolve(config.root, config.build.outDir, 'index.html');
      middlewares.use((_request, response, next) => {
        const html = existsSync(page) ? readFileSync(page, 'utf8') : '';
        const policy = /"Content-Security-Policy" content="([^"]+)"/.exec(html)?.[1];
        if (policy) response.setHeader('Content-Security-Policy', policy.replaceAll('&#39;', "'"));
        next();
      });
    },
  };
}
