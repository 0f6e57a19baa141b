import { chmodSync, realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { findScripts, hashFiles, withImports } from './files.ts';

const FILES = {
  'my bot.ts': `import { a } from './a.js'; import 'node:fs'; import('./lazy'); import 'package';
    import type { Bot } from '@games/minesweeper-core'; import './missing.js';`,
  'a.ts': 'export * from "./lib/b.cjs"',
  'lib/b.cjs': 'require("../a.ts"); require("./weights.json")',
  'lib/weights.json': '[]',
  'lazy/index.ts': '',
  'node_modules/package/index.js': 'require("./inner.js")',
  'node_modules/package/inner.js': '',
  'py/bot.py': 'import json, helper as h\nfrom tools import (\n  paths,\n)',
  'py/helper.py': '',
  'py/tools/__init__.py': '',
  'py/tools/paths.py': 'import shared',
  'py/shared.py': '',
  'bot.log': '',
  engine: '',
};
const PYTHON = ['bot', 'helper', 'tools/__init__', 'tools/paths', 'shared'].map(
  (name) => `py/${name}.py`,
);

test.each([
  [
    'npx tsx "my bot.ts"',
    [
      'my bot.ts',
      'a.ts',
      'lazy/index.ts',
      'node_modules/package/index.js',
      'lib/b.cjs',
      'lib/weights.json',
    ],
  ],
  [`"${process.execPath}" lazy/index.ts --log bot.log`, ['lazy/index.ts']],
  ['python3 -u py/bot.py 2>>bot.log', PYTHON],
  ['cd py && python3 -m bot', PYTHON],
  ['./engine bot.log', ['engine']],
  [`python3 -c '${'x'.repeat(5000)}'`, []],
])('the files of command %# are found', async (command, files) => {
  const box = scratchFolder(FILES);
  chmodSync(box.path('engine'), 0o755);
  const dir = realpathSync(box.dir);
  const found = withImports(await findScripts(`cd "${dir}"; ${command}`));
  expect(found.map((file) => relative(dir, file))).toEqual(files);
});

test("a hash depends on every file's content, but not on a script's line ends or name", () => {
  const box = scratchFolder({ 'a.js': 'a\n', 'b.js': 'a\r\n', 'c.js': 'c\n', data: '\0\0' });
  const hash = (...names) => hashFiles(names.map(box.path));
  expect(hash('b.js', 'data')).toBe(hash('a.js', 'data'));
  expect(new Set([hash('a.js'), hash('a.js', 'c.js'), hash('a.js', 'data')]).size).toBe(3);
});
