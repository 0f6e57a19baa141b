// The listing in checks/api is what users may rely on. After a deliberate change, run `pnpm api`.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { root, run } from './tools.fixture.ts';

const { exports, bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const entries = Object.entries(exports).map(([path, targets]) => ({
  name: path.slice(2).replace('/', '-'),
  file: join(root, targets.import.types),
}));
const program = ts.createProgram(
  entries.map(({ file }) => file),
  { types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

it.each(entries)('$name exports what is listed', async ({ name, file }) => {
  const symbols = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(file)),
  );
  const listing = symbols
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .flatMap((symbol) => checker.getAliasedSymbol(symbol).declarations)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .map((text) => text.replace(/^declare /, ''));
  await expect(`${listing.join('\n')}\n`).toMatchFileSnapshot(`../api/${name}.txt`);
});

it('the command line has the commands and flags that are listed', async () => {
  const help = (...args) => run(root, process.execPath, bin.games, ...args, '--help');
  const commands = (await help())
    .split('Commands:')[1]
    .split('\n\n')[0]
    .match(/(?<=^ {2})(?!help)\w+/gm);
  const listing = await Promise.all(
    commands.toSorted().map(async (command) => {
      const text = await help(command);
      const flags = text.match(/^ {2}-\S+( (--|<|\[)\S+)*/gm);
      return [text.split('\n')[0].replace('Usage: ', ''), ...flags].join('\n');
    }),
  );
  await expect(`${listing.join('\n\n')}\n`).toMatchFileSnapshot('../api/cli.txt');
});
