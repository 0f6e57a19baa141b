import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { root, run, scratchFolder, tool, writeFiles } from './tools.fixture.ts';

const pages = [
  'README.md',
  'apps/cli/README.md',
  'packages/bomberman-core/README.md',
  'packages/minesweeper-core/README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(root, page), 'utf8');
const withoutCode = (text) => text.replace(/^```.*?^```/gms, '');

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

function anchorsOf(page) {
  const headings = withoutCode(read(page)).match(/^#+ .*/gm) ?? [];
  return headings.map((line) =>
    line
      .replace(/^#+ /, '')
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

it.each(pages)('every link in %s leads somewhere', (page) => {
  const links = [...withoutCode(read(page)).matchAll(/\]\((?!https?:)([^)]+)\)/g)];
  const broken = links
    .map(([, link]) => link)
    .filter((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});
