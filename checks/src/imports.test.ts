import { dirname, join, relative } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { expect, it } from 'vitest';
import ruleSet from '../../.dependency-cruiser.js';
import { scratchFolder, writeFiles } from './tools.fixture.ts';

const scratch = scratchFolder();
let repositories = 0;

/** The rules broken by the first of `files`, in a repository that holds them. */
async function brokenRules(files) {
  const baseDir = join(scratch, String(repositories++));
  writeFiles(baseDir, {
    ...files,
    'packages/x-core/package.json': JSON.stringify({
      dependencies: { installed: '1' },
      devDependencies: { bundled: '1' },
    }),
    'node_modules/installed/index.js': '',
    'node_modules/bundled/index.js': '',
  });
  const options = { ...ruleSet.options, ruleSet, validate: true, baseDir };
  const { output } = await cruise(Object.keys(files).slice(0, 1), options);
  return output.summary.violations.map(({ rule }) => rule.name);
}

const X = 'packages/x-core/src';

it.each([
  ['apps/cli/src/a.ts', 'packages/x-core/dist/index.js', []],
  [`${X}/a.ts`, 'packages/kernel/src/b.ts', []],
  [`${X}/bots/a.ts`, `${X}/b.ts`, []],
  ['packages/kernel/src/a.ts', `${X}/b.ts`, ['kernel-imports-nothing-above']],
  [`${X}/a.ts`, 'packages/y-core/src/b.ts', ['engines-import-only-the-kernel']],
  [`${X}/a.ts`, 'node:fs', ['rules-have-no-dependencies']],
  [`${X}/rules/a.ts`, 'bundled', ['rules-have-no-dependencies']],
  ['packages/kernel/src/replay/a.ts', 'bundled', ['rules-have-no-dependencies']],
  [`${X}/formats/a.ts`, 'bundled', []],
  [`${X}/formats/a.ts`, 'installed', ['subpaths-use-only-bundled-libraries']],
  [`${X}/formats/a.ts`, 'node:fs', ['subpaths-use-only-bundled-libraries']],
  [`${X}/game/a.ts`, `${X}/rules/b.ts`, []],
  [`${X}/view/a.ts`, `${X}/state/b.ts`, []],
  [`${X}/rules/a.ts`, `${X}/solver/count/b.ts`, ['rules-never-import-extras']],
  [`${X}/game/a.ts`, `${X}/match/b.ts`, ['rules-never-import-extras']],
  [`${X}/view/a.ts`, `${X}/game/b.ts`, ['view-and-rules-never-import-game']],
  [`${X}/state/a.ts`, `${X}/rules/b.ts`, ['setup-and-state-import-nothing-above']],
  [`${X}/setup/a.ts`, `${X}/view/b.ts`, ['setup-and-state-import-nothing-above']],
  ['apps/web/src/a.ts', 'packages/kernel/src/public.ts', []],
  [`${X}/a.ts`, `${X}/bots/b.ts`, ['rules-never-import-extras']],
  ['apps/web/src/a.ts', 'packages/kernel/src/b.ts', ['apps-use-only-what-engines-export']],
  ['apps/web/src/a.ts', `${X}/b.ts`, ['apps-use-only-what-engines-export']],
  ['apps/web/src/a.ts', '@games/kernel', ['packages-resolve']],
  ['apps/web/src/a.ts', 'apps/cli/src/b.ts', ['apps-stay-apart']],
  ['apps/web/src/a.ts', 'apps/web/src/b.fixture.ts', ['source-never-imports-tests']],
])('%s importing %s breaks %j', async (importer, imported, rules) => {
  const files = /^(apps|packages)\//.test(imported)
    ? { [importer]: `import './${relative(dirname(importer), imported)}';`, [imported]: '' }
    : { [importer]: `import '${imported}';` };
  expect(await brokenRules(files)).toEqual(rules);
});

it('a cycle breaks a rule, even one of types alone', async () => {
  const files = {
    'apps/web/src/a.ts': "import type { B } from './b.ts'; export type A = B[];",
    'apps/web/src/b.ts': "import type { A } from './a.ts'; export type B = { a: A };",
  };
  expect(await brokenRules(files)).toEqual(['no-cycles']);
});
