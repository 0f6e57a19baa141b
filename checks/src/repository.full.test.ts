// What can be done with a copy of the repository: install from it, and make a release.

import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { race, startServer } from './online.fixture.ts';
import { root, run, scratchFolder, tool, writeFiles } from './tools.fixture.ts';

const [copy, user, projects] = [scratchFolder(), scratchFolder(), scratchFolder()];
const PUBLISHED = [
  'packages/bomberman-core',
  'packages/minesweeper-core',
  'packages/netcode',
  'apps/cli',
  'apps/server',
];
const INSTALL_MS = 900_000;
const manifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

// A copy, so that work which is not yet committed is tested too.
beforeAll(async () => {
  const isSource = (path) =>
    !/^(node_modules|dist|\.git|\.turbo|test-results)$/.test(basename(path));
  cpSync(root, copy, { recursive: true, filter: isSource });
  const git = (...args) =>
    run(
      copy,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      ...args,
    );
  await git('init', '--initial-branch=main');
  await git('add', '--all');
  await git('commit', '--message=Copy');
});

/** Both installs build the same source, so the second may take the first one's build. */
const runBuilding = (cwd, ...command) =>
  run(cwd, 'env', `TURBO_CACHE_DIR=${join(projects, 'cache')}`, ...command);

async function expectWorkingInstall(project, scope) {
  writeFiles(project, {
    'use.mjs': `
      import { createRequire } from 'node:module';
      import { createBomberman } from '${scope}/bomberman-core';
      import { analyze } from '${scope}/minesweeper-core/solver';
      import { createEnv } from '${scope}/bomberman-core/env';
      const { createMinesweeper } = createRequire(import.meta.url)('${scope}/minesweeper-core');
      const mines = createRequire(import.meta.url)('${scope}/minesweeper-core/env').createEnv();
      console.log(createBomberman().view().width, analyze(createMinesweeper().view()).exact);
      console.log(createEnv().actionCount, mines.actionCount);`,
  });
  expect(await run(project, process.execPath, 'use.mjs')).toBe('13 true\n10 64');
  const args = 'simulate bomberman --bot hunter --games 4 --seed 1 --workers 2 --json'.split(' ');
  const summary = JSON.parse(await run(project, join(project, 'node_modules/.bin/games'), ...args));
  expect(summary).toMatchObject({ games: 4, outcomes: { error: 0 } });
  const server = await startServer(root, 'apps/server/dist/main.js');
  expect(await race(project, server)).toMatchObject({ seat: 1, result: { status: 'won' } });
}

it("the root repeats the command's dependencies, for an install from git", () => {
  expect(manifest(root).dependencies).toEqual(manifest(join(root, 'apps/cli')).dependencies);
});

it('npm installs working engines and a working command from git', {
  timeout: INSTALL_MS,
}, async () => {
  writeFiles(user, { 'package.json': '{ "private": true }' });
  await runBuilding(user, 'npm', 'install', '--prefer-offline', `git+${pathToFileURL(copy)}`);
  await expectWorkingInstall(user, 'games');
});

it("the README's way to pack and install works, and leaves the clone clean", {
  timeout: INSTALL_MS,
}, async () => {
  const [, block] = /^```sh\n(npm install && .*?)^```/ms.exec(
    readFileSync(join(root, 'README.md'), 'utf8'),
  );
  const clone = join(projects, 'games');
  await run(projects, 'git', 'clone', copy, clone);
  writeFiles(projects, { 'my-project/package.json': '{ "private": true }' });
  await runBuilding(clone, 'sh', '-ec', block);
  await expectWorkingInstall(join(projects, 'my-project'), '@games');
  expect(await run(clone, 'npm', 'pack', '--dry-run', '--json', './apps/server')).toContain(
    'dist/web/index.html',
  );
  expect(await run(clone, 'git', 'status', '--porcelain')).toBe('');
});

it('a changeset gives every published package one new version and a changelog', async () => {
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  writeFiles(copy, {
    '.changeset/trial.md': '---\n"@games/bomberman-core": major\n---\n\nA trial.\n',
  });
  await run(copy, tool('changeset'), 'version');
  const next = `${Number.parseInt(manifest(join(root, 'apps/cli')).version, 10) + 1}.0.0`;
  expect(PUBLISHED.map((path) => manifest(join(copy, path)).version)).toEqual(
    PUBLISHED.map(() => next),
  );
  expect(readFileSync(join(copy, PUBLISHED[0], 'CHANGELOG.md'), 'utf8')).toContain('A trial.');
});
