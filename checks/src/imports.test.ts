import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { cruise } from 'dependency-cruiser';
import { expect, it } from 'vitest';
import ruleSet from '../../.dependency-cruiser.js';

/** The rules broken in a repository where one file imports another. */
async function brokenRules(importer, imported) {
  const baseDir = mkdtempSync(join(tmpdir(), 'games-imports-'));
  const write = (path, text) => {
    mkdirSync(dirname(join(baseDir, path)), { recursive: true });
    writeFileSync(join(baseDir, path), text);
  };
  const isFile = /^(apps|packages)\//.test(imported);
  if (isFile) write(imported, 'export {};');
  write(importer, `import '${isFile ? `./${relative(dirname(importer), imported)}` : imported}';`);
  const { output } = await cruise([importer], { ruleSet, validate: true, baseDir });
  rmSync(baseDir, { recursive: true });
  return output.summary.violations.map(({ rule }) => rule.name);
}

it.each([
  ['apps/cli/src/a.ts', 'packages/x-core/dist/index.js', []],
  ['packages/x-core/src/a.ts', 'packages/kernel/src/b.ts', []],
  ['packages/x-core/src/bots/a.ts', 'packages/x-core/src/b.ts', []],
  ['packages/kernel/src/a.ts', 'packages/x-core/src/b.ts', ['kernel-imports-nothing-above']],
  ['packages/x-core/src/a.ts', 'packages/y-core/src/b.ts', ['engines-import-only-the-kernel']],
  ['packages/x-core/src/a.ts', 'node:fs', ['engines-have-no-dependencies']],
  ['packages/x-core/src/a.ts', 'packages/x-core/src/bots/b.ts', ['rules-never-import-extras']],
  ['apps/web/src/a.ts', 'packages/kernel/src/b.ts', ['apps-use-only-what-engines-export']],
  ['apps/web/src/a.ts', 'packages/x-core/src/b.ts', ['apps-use-only-what-engines-export']],
  ['apps/web/src/a.ts', '@games/kernel', ['packages-resolve']],
  ['apps/web/src/a.ts', 'apps/cli/src/b.ts', ['apps-stay-apart']],
  ['apps/web/src/a.ts', 'apps/web/src/b.fixture.ts', ['source-never-imports-tests']],
])('%s importing %s breaks %j', async (importer, imported, rules) => {
  expect(await brokenRules(importer, imported)).toEqual(rules);
});
