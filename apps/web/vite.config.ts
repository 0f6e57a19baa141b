import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { appIcons, DESKTOP_COLOR, manifestIcons } from './build/app-icons.ts';
import {
  contentSecurityPolicy,
  parseFolderUrl,
  policyInHeaders,
  policyInPage,
} from './build/policy.ts';
import { trimPixi } from './build/trim-pixi.ts';
import { workerChunks } from './build/worker-chunks.ts';

const fontUrl = parseFolderUrl('GAMES_FONT_URL', process.env.GAMES_FONT_URL);
const serverUrl = parseFolderUrl('GAMES_SERVER_URL', process.env.GAMES_SERVER_URL);

/** Where the `dev` script of `apps/server` listens, and its routes. The last is a room's socket. */
const DEV_SERVER = { target: 'http://127.0.0.1:4174', ws: true };
const SERVER_ROUTES = '^/(health$|matchmake/|[\\w-]+/[0-9A-Z]{8}\\?)';

export default defineConfig({
  // Relative addresses let one build run from any folder of any host.
  base: './',
  // Routes live in the hash, so a missing file is a 404, as on a static host.
  appType: 'mpa',
  define: {
    'import.meta.env.GAMES_FONT_URL': JSON.stringify(fontUrl ?? ''),
    'import.meta.env.GAMES_SERVER_URL': JSON.stringify(serverUrl ?? ''),
  },
  build: {
    // The policy allows no font from a data: address.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
  },
  server: { host: '127.0.0.1', proxy: { [SERVER_ROUTES]: DEV_SERVER } },
  // The preview stands for a static host, and would otherwise inherit the proxy.
  preview: { host: '127.0.0.1', proxy: {} },
  plugins: [
    policyInPage(contentSecurityPolicy(fontUrl, serverUrl)),
    policyInHeaders(),
    appIcons(),
    trimPixi(),
    workerChunks(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Games',
        short_name: 'Games',
        description: 'Minesweeper and Bomberman',
        display: 'standalone',
        theme_color: DESKTOP_COLOR,
        background_color: DESKTOP_COLOR,
        icons: manifestIcons,
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,png,woff2}'],
        // The game server's routes and other pages share the host, and are left to the network.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
