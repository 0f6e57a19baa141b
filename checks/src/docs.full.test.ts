import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pages, read } from './manual.fixture.ts';
import { root, run, scratchFolder, tool, writeFiles } from './tools.fixture.ts';

const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => ({
    file: `${page.replace(/\W/g, '-')}-${index + 1}.ts`,
    code,
  })),
);

const folder = scratchFolder();
symlinkSync(join(root, 'checks/node_modules'), join(folder, 'node_modules'), 'junction');
writeFiles(folder, {
  'package.json': '{ "type": "module" }',
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      module: 'nodenext',
      types: ['node'],
      typeRoots: [join(root, 'node_modules/@types')],
      skipLibCheck: true,
    },
  }),
  ...Object.fromEntries(blocks.map(({ file, code }) => [file, code])),
});

it("the manual's code has no type error", async () => {
  expect(await run(folder, tool('tsc'))).toBe('');
});

it.each(blocks)('$file runs, and prints what its comments say', async ({ file, code }) => {
  const printed = (await run(folder, tool('tsx'), file)).replace(/\s+/g, ' ');
  const promised = [...code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, text]) => text);
  expect(promised.filter((text) => !printed.includes(text))).toEqual([]);
});
