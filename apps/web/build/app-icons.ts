import { encode } from 'fast-png';
import type { Plugin } from 'vite';
import { appIcon } from '../src/desktop/icons.ts';
import { type PixelArt, toPixels } from '../src/shell/stage/pixel-art.ts';

export const DESKTOP_COLOR = '#008080';

/** With this margin the picture survives any shape that a launcher cuts from it. */
const onDesktop = framed(appIcon, 8, DESKTOP_COLOR);

const FILES = {
  'favicon.png': enlarged(appIcon, 2),
  'icon-192.png': enlarged(onDesktop, 6),
  'icon-512.png': enlarged(onDesktop, 16),
};

export const manifestIcons = [
  { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
  { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
  { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
];

/** Makes the icon files from the same pixel art that the start button shows. */
export function appIcons(): Plugin {
  return {
    name: 'games:app-icons',
    configureServer({ config, middlewares }) {
      for (const [fileName, art] of Object.entries(FILES)) {
        middlewares.use(config.base + fileName, (_request, response) => {
          response.setHeader('Content-Type', 'image/png').end(encode(toPixels(art)));
        });
      }
    },
    generateBundle() {
      for (const [fileName, art] of Object.entries(FILES)) {
        this.emitFile({ type: 'asset', fileName, source: encode(toPixels(art)) });
      }
    },
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'icon', href: './favicon.png' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
    ],
  };
}

function framed({ rows, palette }: PixelArt, margin: number, color: string): PixelArt {
  const side = '_'.repeat(margin);
  const middle = rows.map((row) => side + row.replaceAll('.', '_') + side);
  const edge = Array<string>(margin).fill('_'.repeat(middle[0]?.length ?? 0));
  return { rows: [...edge, ...middle, ...edge], palette: { ...palette, _: color } };
}

function enlarged({ rows, palette }: PixelArt, scale: number): PixelArt {
  const wider = rows.map((row) => row.replace(/./g, '$&'.repeat(scale)));
  return { rows: wider.flatMap((row) => Array<string>(scale).fill(row)), palette };
}
