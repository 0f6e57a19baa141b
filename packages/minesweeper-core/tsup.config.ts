import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';
import { engineBuild } from '../../tsup.base.ts';

/** The libraries inside the formats subpath. */
const BUNDLED = ['@exodus/bytes', '@noble/hashes', 'chardet'];

const notices = BUNDLED.map((name) => {
  const licence = readFileSync(`node_modules/${name}/LICENSE`, 'utf8');
  return `/*! Includes ${name}.\n\n${licence}*/\n`;
}).join('');

export default {
  ...engineBuild({
    index: 'src/index.ts',
    solver: 'src/solver/index.ts',
    bots: 'src/bots/index.ts',
    formats: 'src/formats/index.ts',
    env: 'src/env/index.ts',
  }),
  esbuildPlugins: [
    {
      // Applies chardet's own `browser` field, so that the bundle does not import `fs`.
      name: 'chardet-without-fs',
      setup: (build) =>
        build.onResolve({ filter: /^\.\/fs\/node$/ }, ({ resolveDir }) => ({
          path: join(resolveDir, 'fs/browser.js'),
        })),
    },
  ],
  esbuildOptions(options) {
    options.mainFields = ['module', 'main'];
  },
  // Bundlers keep `/*!` comments, so the notices also reach programs that bundle this package.
  plugins: [
    {
      name: 'licence-notices',
      renderChunk: (code, { path }) =>
        /formats\.c?js$/.test(path) ? { code: code + notices } : null,
    },
  ],
} satisfies Options;
