// The listing in checks/api is what users may rely on. After a deliberate change, run `pnpm api`.

import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { root, run } from './tools.fixture.ts';

const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
const { exports, bin } = manifestOf('.');
const entriesOf = (folder, exported, prefix = '') =>
  Object.entries(exported)
    .filter(([, targets]) => targets.import)
    .map(([path, targets]) => ({
      name: posix.join(prefix, path).replace('/', '-'),
      file: join(root, folder, targets.import.types),
    }));
const entries = [
  ...entriesOf('.', exports),
  ...entriesOf('packages/netcode', manifestOf('packages/netcode').exports, 'netcode'),
];
const program = ts.createProgram(
  entries.map(({ file }) => file),
  { types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const original = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const exportsOf = (file) =>
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .map(original);
const exported = new Set(entries.flatMap(({ file }) => exportsOf(file)));

/** The types that these symbols are built from, and that no entry exports. Users rely on them too. */
function unnamedTypesOf(symbols) {
  const found = new Set();
  const visit = (node) => {
    const named = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const symbol = named && original(named);
    const isOurs = ({ parent }) =>
      parent &&
      ts.isSourceFile(parent) &&
      ts.isExternalModule(parent) &&
      !parent.fileName.includes('/node_modules/');
    if (symbol?.declarations?.some(isOurs) && !exported.has(symbol) && !found.has(symbol)) {
      found.add(symbol);
      symbol.declarations.forEach(visit);
    }
    ts.forEachChild(node, visit);
  };
  symbols.flatMap(({ declarations }) => declarations).forEach(visit);
  return [...found];
}

function print(symbols) {
  return symbols
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .flatMap(({ declarations }) => declarations)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .map((text) => text.replace(/^declare /, ''));
}

it.each(entries)('$name exports what is listed', async ({ name, file }) => {
  const symbols = exportsOf(file);
  const unnamed = unnamedTypesOf(symbols);
  const listing = [
    ...print(symbols),
    ...(unnamed.length > 0
      ? ['', '// Not exported, but part of the above:', ...print(unnamed)]
      : []),
  ];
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
