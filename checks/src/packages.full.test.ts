// The packages as their users get them: packed, and installed in an empty folder.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { race, startServer } from './online.fixture.ts';
import { bundle, root, run, scratchFolder, tool, withPage, writeFiles } from './tools.fixture.ts';

const LIBRARIES = ['bomberman-core', 'minesweeper-core', 'netcode'];
const FOLDERS = {
  cli: 'apps/cli',
  server: 'apps/server',
  ...Object.fromEntries(LIBRARIES.map((name) => [name, `packages/${name}`])),
};
const folder = scratchFolder();
const tarball = (name) => join(folder, `${name}.tgz`);
const checker = (name) => join(root, 'checks/node_modules/.bin', name);

beforeAll(async () => {
  for (const [name, path] of Object.entries(FOLDERS)) {
    await run(join(root, path), 'pnpm', 'pack', '--out', tarball(name));
  }
  writeFiles(folder, { 'package.json': '{ "private": true }' });
  await run(folder, 'npm', 'install', '--prefer-offline', ...Object.keys(FOLDERS).map(tarball));
});

const IMPORTS = [
  ['{ createBomberman, GameError, playGame }', '@games/bomberman-core'],
  ['{ hunter }', '@games/bomberman-core/bots'],
  ['{ createMinesweeper, definition }', '@games/minesweeper-core'],
  ['{ fast }', '@games/minesweeper-core/bots'],
  ['{ analyze }', '@games/minesweeper-core/solver'],
  ['{ parseFile }', '@games/minesweeper-core/formats'],
  ['{ PROTOCOL_VERSION }', '@games/netcode'],
  ['{ hostBomberman }', '@games/netcode/bomberman'],
  ['{ hostMinesweeper }', '@games/netcode/minesweeper'],
];
const imports = IMPORTS.map(([names, from]) => `import ${names} from '${from}';`).join('\n');
const requires = IMPORTS.map(([names, from]) => `const ${names} = require('${from}');`).join('\n');

// It mixes the two engines on purpose: each has its own copy of the kernel.
const MAIN = `
async function main() {
  const errors = [
    () => createMinesweeper({ mines: -1 }),
    () => analyze({ rows: ['8#'], mines: 1 }),
    () => parseFile(new Uint8Array(3)),
    () => hostBomberman({ settings: {}, seats: ['person'], seed: 's', startMs: 0 }),
  ].map((fail) => {
    try { return fail(); } catch (error) { return error instanceof GameError && error.code; }
  });
  const { outcome } = await playGame(definition, { options: { layout: ['...*'] }, bots: [fast] });
  return [...errors, outcome, createBomberman({ seed: 1 }).view().players[0].lives, typeof hunter, typeof hostMinesweeper, typeof PROTOCOL_VERSION].join();
}`;
const EXPECTED = 'bad-options,impossible,bad-file,bad-options,won,3,function,function,number';
const PRINT = 'main().then((text) => console.log(text));';

it.each([
  ['import', 'use.mjs', imports],
  ['require', 'use.cjs', requires],
])('the engines work through %s', async (_how, file, head) => {
  writeFiles(folder, { [file]: head + MAIN + PRINT });
  expect(await run(folder, process.execPath, file)).toBe(EXPECTED);
});

it.each([
  ['node16', 'node16', ['typed.mts', 'typed.cts']],
  ['bundler', 'esnext', ['typed.ts']],
])('their types resolve under %s', async (resolution, module, files) => {
  const misuse =
    "\n// @ts-expect-error: shows that the types are real\ncreateMinesweeper({ mines: '1' });";
  const check = (code, lib) => {
    writeFiles(folder, Object.fromEntries(files.map((file) => [file, code + misuse])));
    const flags = `--noEmit --strict --lib ${lib} --module ${module} --moduleResolution ${resolution}`;
    return run(folder, tool('tsc'), ...flags.split(' '), ...files);
  };
  // The engines need no host's types. The netcode's schema library names `Blob` and `File`.
  expect(await check(imports.replace(/.*@games\/netcode.*/g, ''), 'es2022')).toBe('');
  expect(await check(imports + MAIN, 'es2022,dom')).toBe('');
});

it('they work in a Vite build, on the page and in a Web Worker', async () => {
  const site = join(folder, 'site');
  const start = "new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })";
  writeFiles(site, {
    'index.html': '<script type="module" src="./page.js"></script>',
    'worker.js': `${imports}${MAIN} main().then((text) => postMessage(text));`,
    'page.js': `${imports}${MAIN}
      const fromWorker = new Promise((resolve) => { ${start}.onmessage = ({ data }) => resolve(data); });
      window.answers = Promise.all([main(), fromWorker]);`,
  });
  await build({ root: site, configFile: false, logLevel: 'error' });
  const answers = await withPage((page) => page.evaluate('window.answers'), join(site, 'dist'));
  expect(answers).toEqual([EXPECTED, EXPECTED]);
});

it('the command works, its workers too', async () => {
  const args = 'simulate minesweeper --bot fast --games 20 --seed 1 --workers 2 --json'.split(' ');
  const summary = JSON.parse(await run(folder, join(folder, 'node_modules/.bin/games'), ...args));
  expect(summary).toMatchObject({ games: 20, outcomes: { error: 0 } });
});

it('the server serves the web app, and a round for the command', async () => {
  const url = await startServer(folder, 'node_modules/.bin/games-server');
  const [, script] = /src="(.*?)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).status).toBe(200);
  expect(await race(folder, url)).toMatchObject({ seat: 1, result: { status: 'won' } });
});

it.each([
  ['minesweeper-core', 12_000],
  ['bomberman-core', 26_000],
])("%s's root is under %i bytes gzipped, with no solver, bot or format", async (name, limit) => {
  writeFiles(folder, { [`${name}.js`]: `export * from '@games/${name}';` });
  expect(gzipSync(await bundle(join(folder, `${name}.js`)), { level: 9 }).length).toBeLessThan(
    limit,
  );

  const dist = join(folder, 'node_modules/@games', name, 'dist');
  const files = new Set(['index.js']);
  let code = '';
  for (const file of files) {
    code += readFileSync(join(dist, file), 'utf8');
    for (const [, chunk] of code.matchAll(/\.\/(chunk-\w+\.js)/g)) files.add(chunk);
  }
  // The bundler heads each module's code with its path.
  expect(code).toContain('// src/setup/options.ts');
  expect(code.match(/^\/\/ src\/(bots|solver|formats|match|env)\/.*/gm)).toBeNull();
});

it.each([
  ['createMinesweeper', 'loadMinesweeper', 'minesweeper-core'],
  ['createBomberman', 'loadBomberman', 'bomberman-core'],
])('a bundle of %s leaves out what only %s needs', async (create, load, name) => {
  const readsReplays = async (imported) => {
    writeFiles(folder, { [`${imported}.js`]: `export { ${imported} } from '@games/${name}';` });
    return (await bundle(join(folder, `${imported}.js`))).includes('replay-mismatch');
  };
  expect([await readsReplays(create), await readsReplays(load)]).toEqual([false, true]);
});

it.each(Object.keys(FOLDERS))('publint finds nothing in %s', async (name) => {
  expect(await run(folder, checker('publint'), 'run', tarball(name), '--strict')).toContain(
    'All good',
  );
});

it.each(Object.entries(FOLDERS))('%s carries the licence, however it is packed', (_name, path) => {
  const read = (...parts) => readFileSync(join(root, ...parts, 'LICENSE'), 'utf8');
  expect(read(path)).toBe(read());
});

it.each(LIBRARIES)('attw finds nothing in %s', async (name) => {
  expect(await run(folder, checker('attw'), tarball(name))).toContain('No problems found');
});
