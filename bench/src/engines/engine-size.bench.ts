// What an engine adds to a page: bundled and minified by Vite, then gzipped.

import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { report } from '../measure.ts';

const IMPORTS = [
  ['*', '@games/minesweeper-core'],
  ['{ createMinesweeper }', '@games/minesweeper-core'],
  ['*', '@games/bomberman-core'],
  ['{ createBomberman }', '@games/bomberman-core'],
];

async function gzippedBytes(source: string): Promise<number> {
  const entry = `${import.meta.dirname}/entry.js`;
  const built = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === entry ? id : undefined),
        load: (id) => (id === entry ? source : undefined),
      },
    ],
    build: { lib: { entry, name: 'bundle', formats: ['iife'] }, write: false },
  });
  if (!Array.isArray(built) || !built[0]) throw new Error('Vite built nothing');
  return gzipSync(built[0].output[0].code, { level: 9 }).length;
}

for (const [names, from] of IMPORTS) {
  const bytes = await gzippedBytes(`export ${names} from '${from}';`);
  report(`${names} from ${from}`, bytes / 1000, 'kB');
}
