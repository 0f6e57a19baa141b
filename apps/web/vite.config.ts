import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { appIcons, DESKTOP_COLOR, manifestIcons } from './build/app-icons.ts';
import {
  contentSecurityPolicy,
  parseFontUrl,
  policyInHeaders,
  policyInPage,
} from './build/policy.ts';

const fontUrl = parseFontUrl(process.env.GAMES_FONT_URL);

export default defineConfig({
  // Relative addresses let one build run from any folder of any host.
  base: './',
  // Routes live in the hash, so a missing file is a 404, as on a static host.
  appType: 'mpa',
  define: { 'import.meta.env.GAMES_FONT_URL': JSON.stringify(fontUrl ?? '') },
  build: {
    // The policy allows no font from a data: address.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
  },
  worker: { format: 'es' },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  plugins: [
    policyInPage(contentSecurityPolicy(fontUrl)),
    policyInHeaders(),
    appIcons(),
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
        // Other pages may share the host, and are none of this worker's business.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
