import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { appIcons } from '../build/app-icons.ts';

test('the development server has the icon that its page names', async () => {
  const server = await createServer({
    root: fileURLToPath(new URL('..', import.meta.url)),
    configFile: false,
    logLevel: 'silent',
    plugins: [appIcons()],
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null, preTransformRequests: false },
  });
  onTestFinished(() => server.close());
  const [url] = (await server.listen()).resolvedUrls.local;
  const [, href] = /rel="icon" href="([^"]+)"/.exec(await (await fetch(url)).text());
  const icon = await fetch(new URL(href, url));
  expect(icon.headers.get('Content-Type')).toBe('image/png');
  expect((await icon.text()).slice(1, 4)).toBe('PNG');
});
